<!-- What this session's pi is started with. Nothing changes until "Apply". -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import FlagFields from "./FlagFields.svelte";
  import { thinkingName } from "./names";
  import { Setup } from "./setup.svelte";
  import { applyStart } from "./start";
  import ToolSwitches from "./ToolSwitches.svelte";

  const SWITCHES = ["no_extensions", "no_context_files", "no_mcp", "offline"] as const;

  let { chat, onclose }: { chat: Chat; onclose: () => void } = $props();

  let sheet: Sheet;
  let launch = $state<Schemas["Launch"]>();
  let model = $state.raw<Schemas["ModelChoice"]>();
  let level = $state<string>();
  let applying = $state(false);
  const tools: Record<string, boolean> = {};
  const setup = new Setup(() => chat);
  const models = $derived(chat.state?.models ?? []);
  const shown = $derived(model ?? chat.state?.model);

  void setup.attempt(async () => (launch = await chat.call("GET", "/launch")));

  async function apply(event: Event) {
    event.preventDefault();
    applying = true;
    const done = await setup.attempt(async () => {
      await applyStart(chat, { launch: $state.snapshot(launch!), tools });
      if (model) await chat.call("PUT", "/model", { provider: model.provider, id: model.id });
      if (level) await chat.call("PUT", "/thinking", { level });
    });
    applying = false;
    if (done) sheet?.close();
  }
</script>

<Sheet bind:this={sheet} title={t("advanced.title")} {onclose}>
  <form class="agent-form" onsubmit={apply}>
    {#if setup.now}
      <div class="pair">
        <label class="field">
          {t("advanced.model")}
          <select
            value={models.findIndex(({ provider, id }) => provider === shown?.provider && id === shown.id)}
            onchange={(event) => (model = models[event.currentTarget.selectedIndex])}
          >
            {#each models as { name, provider }, index (index)}<option value={index}>{name} ({provider})</option>{/each}
          </select>
        </label>
        <label class="field">
          {t("thinking.choose")}
          <select
            value={level ?? chat.state?.vitals.thinking}
            onchange={(event) => (level = event.currentTarget.value)}
          >
            {#each setup.now.thinking_levels as name (name)}<option value={name}>{thinkingName(name)}</option>{/each}
          </select>
        </label>
      </div>
      <ToolSwitches tools={setup.now.tools} onswitch={(name, on) => (tools[name] = on)} />
    {:else}
      <p class="help">{setup.absence}</p>
    {/if}
    {#if launch}
      {#if launch.flags && (setup.now !== undefined || setup.trouble)}
        <FlagFields flags={setup.now?.flags ?? []} bind:values={launch.flags} />
      {/if}
      {#each ["extensions", "skills"] as const as name (name)}
        <label class="field">
          {t(`advanced.${name}`)}
          <textarea
            rows="1"
            spellcheck="false"
            autocapitalize="off"
            placeholder={t(`advanced.${name}.help`)}
            bind:value={() => launch![name]?.join("\n"), (text) => (launch![name] = text?.split("\n"))}></textarea>
        </label>
      {/each}
      <label class="field">
        {t("advanced.appended_prompt")}
        <textarea rows="2" bind:value={launch.appended_prompt}></textarea>
      </label>
      <div class="pair">
        {#each SWITCHES as name (name)}
          <label class="line"><input type="checkbox" bind:checked={launch[name]} />{t(`advanced.${name}`)}</label>
        {/each}
      </div>
    {/if}
    <footer class="sheet-foot inset">
      {#if setup.trouble}<ProblemNote trouble={setup.trouble} />{/if}
      <div class="line apart">
        <p class="help">{t(applying ? "status.starting" : "advanced.help")}</p>
        <button class="button primary" disabled={!launch || applying}>{t("advanced.apply")}</button>
      </div>
    </footer>
  </form>
</Sheet>
