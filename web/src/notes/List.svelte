<!-- The notes of one place, with the filters. Drafts that wait to be saved stand first. -->
<script lang="ts">
  import { base } from "../api/base";
  import Download from "@lucide/svelte/icons/download";
  import Search from "@lucide/svelte/icons/search";
  import { untrack } from "svelte";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import Commands from "./Commands.svelte";
  import { drafts, KINDS, NEW, wordsOf } from "./drafts.svelte";
  import { inbox, PAGE, PLACES } from "./inbox.svelte";
  import Row from "./Row.svelte";

  let { chat }: { chat: Chat } = $props();

  let scroller: HTMLElement;
  const list = $derived(inbox.list);
  const unsaved = $derived(
    [...drafts.all]
      .filter(([key]) => key !== NEW && !list?.rows.some((row) => row.id === key))
      .map(([id, { content }]) => {
        const title = (content.title || wordsOf(content)).slice(0, 200);
        return { id, kind: content.kind, title, excerpt: "", screenshots: content.screenshots.length, created: 0 };
      })
      .reverse(),
  );

  $effect(() => {
    void [inbox.place, inbox.kind, inbox.text];
    inbox.limit = PAGE;
    scroller.scrollTop = 0;
    untrack(() => void inbox.refresh());
  });

  function more() {
    inbox.limit += 2 * PAGE;
    void inbox.refresh();
  }
</script>

<div class="bar">
  {#each PLACES as place (place)}
    <button class="button" aria-pressed={inbox.place === place} onclick={() => (inbox.place = place)}>
      {t(`notes.place.${place}`)}
      {#if list?.counts[place]}<small>{list.counts[place]}</small>{/if}
    </button>
  {/each}
  <a
    class="button square"
    href="{base}/api/notes/export"
    download
    aria-label={t("notes.export")}
    title={t("notes.export")}
  >
    <Download />
  </a>
</div>
<div class="bar filters">
  <Search />
  <input
    type="search"
    maxlength="1000"
    bind:value={inbox.text}
    aria-label={t("notes.filter")}
    placeholder={t("notes.filter")}
  />
  <select class="button" aria-label={t("notes.filter_kind")} bind:value={inbox.kind}>
    <option value="">{t("notes.all_kinds")}</option>
    {#each KINDS as kind (kind)}<option value={kind}>{t(`notes.kind.${kind}`)}</option>{/each}
  </select>
</div>
<div class="rows" bind:this={scroller}>
  {#if inbox.unlisted && !inbox.trouble}
    <ProblemNote trouble={inbox.unlisted}>
      <button class="button outlined" onclick={() => inbox.flush()}>{t("common.retry")}</button>
    </ProblemNote>
  {/if}
  <ul aria-label={t(`notes.place.${inbox.shown}`)}>
    {#each unsaved as row (row.id)}<Row {row} />{/each}
    {#each list?.rows ?? [] as row (row.id)}
      <Row {row}><Commands {chat} id={row.id} title={row.title} /></Row>
    {/each}
  </ul>
  {#if !list}
    {#if !inbox.unlisted}<p class="late">{t("common.loading")}</p>{/if}
  {:else if list.matches > list.rows.length}
    <button class="button more" onclick={more}>{t("notes.more", { count: list.matches - list.rows.length })}</button>
  {:else if !list.matches && !unsaved.length}
    <p>{t(inbox.text || inbox.kind ? "notes.no_match" : `notes.empty.${inbox.shown}`)}</p>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    padding-inline: var(--space-3);
  }
  .filters {
    gap: 10px;
    padding: var(--space-1) var(--space-3) var(--space-1) calc(var(--space-3) + var(--space-2));
    border-bottom: 1px solid var(--line);
    color: var(--text-faint);
  }
  .filters:has(input:focus) {
    border-color: var(--accent);
  }
  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    color: var(--text);
    outline: 0;
  }
  option {
    background: var(--surface-raised);
  }
  a {
    margin-left: auto;
  }
  small,
  p {
    color: var(--text-faint);
  }
  .rows {
    flex: 1;
    min-height: 0;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    overflow-y: auto;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  p {
    margin: var(--space-6) var(--space-4);
    text-align: center;
  }
  .more {
    width: 100%;
  }
</style>
