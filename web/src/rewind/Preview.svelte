<!-- What a rewind would change, and the button that does it. `to` is a prompt's place, or "undo". -->
<script lang="ts">
  import { onMount } from "svelte";
  import { troubleOf, type Trouble } from "../api/http";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import FileRow from "./FileRow.svelte";

  type Props = {
    chat: Chat;
    to: string;
    ondone: (undone: boolean, count: number, text: string) => void;
    oncancel: () => void;
  };
  let { chat, to, ondone, oncancel }: Props = $props();

  let preview = $state.raw<Schemas["RewindPreview"]>();
  let trouble = $state.raw<Trouble>();
  let working = $state(false);
  const undoing = $derived(to === "undo");
  let wanted = $derived(undoing);
  const conversation = $derived(wanted && !!preview?.has_conversation);

  async function look() {
    try {
      preview = await chat.call("GET", `/rewind/preview?${new URLSearchParams({ to })}`);
    } catch (error) {
      trouble = troubleOf(error);
    }
  }

  async function apply({ seen, total }: Schemas["RewindPreview"]) {
    const undone = undoing;
    working = true;
    trouble = undefined;
    try {
      const { text } = await chat.call<Schemas["Branched"]>("POST", "/rewind", { to, seen, conversation });
      ondone(undone, total, text);
    } catch (error) {
      const refusal = troubleOf(error);
      if (refusal.code === "changed_meanwhile") await look();
      trouble = refusal;
    }
    working = false;
  }

  onMount(look);
</script>

<div class="body">
  {#if preview}
    <p class="lead">
      {#if undoing}{t("rewind.undo_help")}{:else}{t("rewind.before")}
        <q class="clipped">{preview.prompt || t("rewind.wordless")}</q>{/if}
    </p>
    {#if preview.lack}
      <p class="aside">{t(`rewind.lack.${preview.lack}`)}</p>
    {:else}
      {#if !preview.exact}<p class="aside">{t("rewind.inexact")}</p>{/if}
      {#each preview.files as file, index (`${index} ${file.path} ${file.old}`)}
        <FileRow {chat} {file} unfolded={preview.total <= 3} />
      {:else}
        <p class="aside">{t("rewind.same")}</p>
      {/each}
      {#if preview.total > preview.files.length}
        <p>{t("rewind.more", { count: preview.total - preview.files.length })}</p>
      {/if}
      {#if preview.spared.length}
        <div class="aside">
          {t("rewind.spared")}
          <pre>{preview.spared.join("\n")}</pre>
        </div>
      {/if}
    {/if}
  {:else if !trouble}
    <p role="status">{t("rewind.loading")}</p>
  {/if}
</div>
<footer class="sheet-foot">
  {#if trouble}<ProblemNote {trouble} />{/if}
  <div class="button-row">
    {#if preview?.has_conversation}
      <label><input type="checkbox" bind:checked={wanted} />{t("rewind.conversation")}</label>
    {/if}
    <button class="button outlined" onclick={oncancel}>{t("rewind.cancel")}</button>
    {#if preview && !preview.lack}
      <button
        class="button primary"
        disabled={working || !(preview.total || conversation)}
        onclick={() => apply(preview!)}
      >
        {t(undoing ? "rewind.apply_undo" : "rewind.apply")}
      </button>
    {/if}
  </div>
</footer>

<style>
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }
  p {
    margin: 0;
    color: var(--text-soft);
  }
  .lead {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-1);
  }
  q {
    color: var(--text);
  }
  .aside {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-small);
    background: var(--hover);
    color: var(--text-soft);
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  footer {
    z-index: 2;
  }
  label {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
  }
  @media (width < 480px) {
    label {
      flex-basis: 100%;
    }
  }
  input {
    margin: 0;
    accent-color: var(--accent-solid);
  }
</style>
