<!-- Context, tokens and cost in full, and compaction. -->
<script lang="ts">
  import { troubleOf, type Trouble } from "../api/http";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { figures } from "./figures.svelte";
  import { amount, dollars } from "./names";

  const COUNTS = ["input", "output", "cache_read", "cache_write", "prompts", "answers", "tool_results"] as const;

  let { chat, onclose, onsetup }: { chat: Chat; onclose: () => void; onsetup: () => void } = $props();

  let sheet: Sheet;
  let instructions = $state("");
  let trouble = $state.raw<Trouble>();
  const now = $derived(figures.of(chat));

  $effect(() => figures.fetch(chat));

  function compact(event: Event) {
    event.preventDefault();
    chat.call("POST", "/compaction", { instructions }).then(
      () => sheet?.close(),
      (error) => (trouble = troubleOf(error)),
    );
  }
</script>

<Sheet bind:this={sheet} title={t("figures.title")} {onclose}>
  <form class="agent-form" onsubmit={compact}>
    {#if now}
      {const used = $derived(amount(now.context ?? 0))}
      <div class="line apart">
        <h3>{t("figures.context")}</h3>
        {#if now.context === null}
          {t("figures.unknown")}
        {:else}
          {now.window ? t("figures.of", { used, window: amount(now.window) }) : t("figures.tokens", { used })}
        {/if}
      </div>
      {#if now.window && now.context !== null}
        <progress aria-label={t("figures.context")} value={now.context} max={now.window}></progress>
      {/if}
      <dl class="labelled-figures">
        {#each COUNTS as name (name)}
          <div>
            <dt>{t(`figures.${name}`)}</dt>
            <dd>{amount(now[name])}</dd>
          </div>
        {/each}
        <div>
          <dt>{t("figures.cost")}</dt>
          <dd>{dollars(now.cost)}</dd>
        </div>
      </dl>
      {#if chat.id && now.file}<p class="help">{spelled(now.file)}</p>{/if}
    {:else}
      <p class="help late">{t("common.loading")}</p>
    {/if}
    {#if chat.id}
      <label class="field">{t("compact.instructions")}<textarea rows="2" bind:value={instructions}></textarea></label>
    {/if}
    {#if trouble}<ProblemNote {trouble} />{/if}
    <div class="line apart">
      <button type="button" class="button outlined" onclick={onsetup}>{t("setup.title")}</button>
      <button class="button primary" disabled={!chat.id || chat.status !== "idle"}>{t("compact.start")}</button>
    </div>
  </form>
</Sheet>

<style>
  progress {
    height: 6px;
    margin-top: calc(-1 * var(--space-2));
    overflow: hidden;
    border-radius: 3px;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
