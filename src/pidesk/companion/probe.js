// Loaded by `pidesk inspect`, after the companion and before the extension: tells what is registered and called.
const keys = (map) => [...(map?.keys() ?? [])];

export function describe(extension) {
  const drawn = [...extension.tools].filter(([, { definition }]) => definition.renderCall || definition.renderResult);
  return {
    path: extension.resolvedPath,
    tools: keys(extension.tools),
    commands: keys(extension.commands),
    events: keys(extension.handlers),
    registered: {
      registerShortcut: keys(extension.shortcuts),
      registerFlag: keys(extension.flags),
      registerMessageRenderer: keys(extension.messageRenderers),
      registerEntryRenderer: keys(extension.entryRenderers),
      registerToolRenderer: [...keys(new Map(drawn)), ...(extension.toolRenderers ?? []).map(() => "")],
      registerMarkdownTransformer: extension.markdownTransformer ? [""] : [],
      getArgumentCompletions: keys(extension.commands).filter(
        (name) => extension.commands.get(name).getArgumentCompletions,
      ),
    },
  };
}

export default function probe(pi) {
  const state = globalThis[Symbol.for("pidesk.link")];
  const calls = [];
  state.peers.methods["ui.inspect"] ??= () => ({
    extensions: state.session.extensionRunner.extensions.map(describe),
    providers: [...state.session.modelRuntime.getRegisteredProviderIds()],
    calls,
  });
  // All extensions share this one object, and this handler runs before theirs.
  pi.on("session_start", (_, { ui }) => {
    for (const [method, original] of Object.entries(ui)) {
      if (typeof original !== "function") continue;
      ui[method] = (...args) => {
        calls.push({ method, types: args.map((arg) => typeof arg) });
        return original(...args);
      };
    }
  });
}
