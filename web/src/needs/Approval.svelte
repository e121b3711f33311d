<!-- A tool call at the gate. Confirm takes the place of the note, so that no button moves and a double click cannot pass. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { AskedOf } from "../api/types";
  import { isComposing, isRepeatClick } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import { needs, type Request } from "./needs.svelte";
  import Segments from "./Segments.svelte";

  const SIGNS = { added: "+", removed: "−", same: "", gap: "⋯" };

  let { request, asked }: { request: Request; asked: AskedOf<"approval"> } = $props();

  const armed = $derived(needs.armed?.request === request ? needs.armed : undefined);
  const risks = $derived(asked.reasons.map(({ risk }) => risk).filter((risk, at, all) => all.indexOf(risk) === at));
  const subjects = (risk: string) =>
    asked.reasons
      .filter((reason) => reason.risk === risk)
      .map(({ subject }) => subject)
      .filter((subject, at, all) => subject && all.indexOf(subject) === at)
      .join(", ");
  const reasons = $derived(risks.map((risk) => ({ risk, words: t(`risk.${risk}`), subject: subjects(risk) })));

  const deny = () => request.answer({ type: "deny", note: request.text });
  const disarm = () => (needs.armed = undefined);

  function confirm(event: MouseEvent) {
    if (!armed || needs.settling || isRepeatClick(event)) return;
    void request.answer({ type: "approve", for_session: armed.forSession });
  }
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && armed && disarm()} />

<p class="reasons">
  {#each reasons as { risk, words, subject } (risk)}
    <span>{words} <bdi>{subject}</bdi></span>
  {/each}
</p>
<div class="call">
  <pre><Segments segments={asked.text} /></pre>
  {#if asked.diff}
    <div class="diff">
      {#each asked.diff as { change, segments }, index (index)}
        <div class={change}><span>{SIGNS[change]}</span><code><Segments {segments} /></code></div>
      {/each}
    </div>
  {/if}
</div>
<div class="actions">
  {#if !armed}
    <input
      class="field slot"
      aria-label={t("needs.note")}
      placeholder={t("needs.note")}
      bind:value={request.text}
      onkeydown={(event) => event.key === "Enter" && !isComposing(event) && deny()}
    />
  {/if}
  <button class="button outlined" onclick={(event) => isRepeatClick(event) || deny()}>{t("needs.deny")}</button>
  {#if asked.allowable}
    <button
      class="button outlined allow"
      aria-pressed={armed?.forSession === true}
      onclick={() => needs.arm(request, true)}
    >
      {t("needs.allow", { kind: asked.allowable })}
    </button>
  {/if}
  <button class="button outlined" aria-pressed={armed?.forSession === false} onclick={() => needs.arm(request, false)}>
    {t("needs.approve")}
  </button>
  {#if armed}
    <div class="slot armed">
      <button class="button primary" aria-disabled={needs.settling} onclick={confirm}>{t("needs.confirm")}</button>
      <span class="clipped" role="status">{t(armed.forSession ? "needs.for_session" : "needs.once")}</span>
      <button class="button square" aria-label={t("needs.back")} title={t("needs.back")} onclick={disarm}><X /></button>
    </div>
  {/if}
</div>

<style>
  .reasons {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    margin: 0 0 var(--space-2);
    overflow-wrap: anywhere;
    font-weight: 500;
  }
  bdi {
    margin-left: 2px;
    color: var(--text-faint);
    font: var(--size-small) var(--font-code);
  }
  .call {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  pre,
  code {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    /* In the order in which it runs, whatever script it is written in. */
    unicode-bidi: bidi-override;
  }
  pre {
    padding: var(--space-2) var(--space-3);
  }
  .diff {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    color: var(--text-soft);
    font: var(--size-code) / 1.6 var(--font-code);
  }
  .diff > div {
    display: grid;
    grid-template-columns: 2ch 1fr;
    min-height: 1lh;
    padding-inline: var(--space-3);
  }
  .added {
    background: var(--added-tint);
    color: var(--added);
  }
  .removed {
    background: var(--removed-tint);
    color: var(--removed);
  }
  .slot {
    flex: 1 0 220px;
    order: -1;
    min-width: 0;
  }
  .armed {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--text-soft);
  }
  .actions > button {
    flex: none;
  }
  .actions > .allow {
    flex: 0 1 auto;
    height: auto;
    min-height: var(--target);
    overflow-wrap: anywhere;
    line-height: 1.2;
    white-space: normal;
  }
  .actions > [aria-pressed="true"] {
    border-color: var(--accent);
    background-color: var(--accent-tint);
    color: var(--accent);
  }
  /* By the card's width, which a panel beside the chat can halve. */
  @container (width < 660px) {
    .actions {
      flex-wrap: wrap;
    }
    .slot {
      flex-basis: 100%;
    }
    .armed span {
      flex: 1;
    }
    .actions > button {
      flex: 1 0 0;
    }
    .actions > .allow {
      flex: 2 1 0;
      font-size: var(--size-small);
    }
    .actions > button.outlined:not(.allow) {
      min-width: fit-content;
    }
  }
</style>
