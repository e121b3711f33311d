// The commands that RPC lacks, each handed to the live session.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { checkToolCalls } from "./wraps.js";

export function sessionCommands(state) {
  return {
    bound: () => state.session !== undefined,
    gated: () => state.gated === true,
    navigate_tree: ({ entryId, ...options }) => state.session.navigateTree(entryId, options),
    set_label: ({ entryId, label }) => void state.session.sessionManager.appendLabelChange(entryId, label),
    get_all_tools: () => ({ tools: state.session.getAllTools() }),
    get_active_tools: () => ({ tools: state.session.getActiveToolNames() }),
    set_active_tools: ({ names }) => void state.session.setActiveToolsByName(names),
    get_system_prompt: () => ({ text: state.session.systemPrompt }),
    get_extensions() {
      const { extensions, errors } = state.session.resourceLoader.getExtensions();
      return { paths: extensions.map(({ path }) => path), errors };
    },
    /** As `--model` reads the pattern. */
    async choose_model({ pattern }) {
      const { sdk, session } = state;
      const chosen = sdk.resolveCliModel({ cliModel: pattern, modelRuntime: session.modelRuntime });
      if (!chosen.model) throw new Error(chosen.error);
      await session.setModel(chosen.model);
      if (chosen.thinkingLevel) session.setThinkingLevel(chosen.thinkingLevel);
    },
    /** pi would write the file only with the first prompt. Once it has opened one, it appends every entry. */
    begin_file() {
      const manager = state.session.sessionManager;
      const file = manager.getSessionFile();
      if (!file || existsSync(file)) return;
      const lines = [manager.getHeader(), ...manager.getEntries()].map((entry) => `${JSON.stringify(entry)}\n`);
      try {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(`${file}.part`, lines.join(""));
        renameSync(`${file}.part`, file);
      } finally {
        rmSync(`${file}.part`, { force: true });
      }
      manager.setSessionFile(file);
    },
    change_folder: ({ path }) => void process.chdir(path),
    get_vetoes: () => state.vetoes,
    get_auto_retry: () => state.session.autoRetryEnabled,
    is_project_trusted: () => state.session.settingsManager.isProjectTrusted(),
    async refresh_models() {
      const { sdk, session } = state;
      const { modelRuntime, model } = session;
      await modelRuntime.refresh({ allowNetwork: false });
      // Its address or limits may have changed. `setModel` would add an entry to the session.
      if (model) session.agent.state.model = modelRuntime.getModel(model.provider, model.id) ?? model;
      if (!state.start) return; // A terminal's pi may have been given its own models to cycle through.
      const projectTrusted = session.settingsManager.isProjectTrusted();
      const settings = sdk.SettingsManager.create(session.sessionManager.getCwd(), sdk.getAgentDir(), {
        projectTrusted,
      });
      const scope = await sdk.resolveModelScopeWithDiagnostics(settings.getEnabledModels() ?? [], modelRuntime);
      session.setScopedModels(scope.scopedModels);
    },
    async reload() {
      await state.bindings.commandContextActions.reload();
      if (state.gated) await checkToolCalls(state.session);
    },
  };
}
