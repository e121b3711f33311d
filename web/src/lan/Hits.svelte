<!-- The messages that hold some words. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";
  import { office } from "./office.svelte";
  import { lan, part, time } from "./requests";
  import type { Message } from "./thread.svelte";

  let { query }: { query: string } = $props();

  const PAUSE_MS = 120;
  const hits = new Loaded<Message[]>();
  const search = () => hits.load(() => lan("GET", `/search?query=${part(query)}`));

  $effect(() => {
    void query;
    const timer = setTimeout(search, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  /** A long message is shown from just before the first of the words. */
  function excerpt({ text, attachment }: Message) {
    const start = Math.max(0, text.toLowerCase().indexOf(query.toLowerCase().split(/\s+/)[0]) - 30);
    return text ? (start ? "…" : "") + text.slice(start, start + 300) : attachment?.name;
  }
</script>

<Problem trouble={hits.trouble} onretry={search} />
<ul aria-label={t("colleagues.hits")}>
  {#each hits.value ?? [] as hit (hit.place)}
    {const room = $derived(office.room(hit.room))}
    <li>
      <button onclick={() => (office.opened = { room: hit.room, place: hit.place })}>
        <bdi class="clipped">{room?.group ? room.name : office.label(hit.room, room?.name)}</bdi>
        <small>{time(hit.at)}</small>
        <span dir="auto">{excerpt(hit)}</span>
      </button>
    </li>
  {/each}
</ul>
{#if !hits.value?.length && !hits.trouble}
  <p class="nothing late">{t(hits.value ? "colleagues.no_hits" : "common.loading")}</p>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px var(--space-2);
    width: 100%;
    padding: var(--space-2);
    border-radius: var(--radius);
    text-align: start;
    &:hover {
      background: var(--hover);
    }
  }
  bdi {
    font-weight: 520;
  }
  span {
    grid-column: 1 / -1;
    max-height: 2lh;
    overflow: hidden;
    color: var(--text-soft);
    overflow-wrap: anywhere;
  }
</style>
