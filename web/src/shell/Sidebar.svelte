<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Boxes from "@lucide/svelte/icons/boxes";
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import Cpu from "@lucide/svelte/icons/cpu";
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import PanelLeft from "@lucide/svelte/icons/panel-left";
  import Search from "@lucide/svelte/icons/search";
  import Settings from "@lucide/svelte/icons/settings";
  import SquarePen from "@lucide/svelte/icons/square-pen";
  import X from "@lucide/svelte/icons/x";
  import { keepFocus } from "../controls/keys";
  import Menu from "../controls/Menu.svelte";
  import { language, t } from "../i18n/language.svelte";
  import { organising } from "../list/organising.svelte";
  import { needs } from "../needs/needs.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { listing } from "../sessions/listing.svelte";
  import SessionList from "../sessions/SessionList.svelte";
  import logo from "../style/logo.svg";
  import { actions } from "./actions";
  import { address } from "./address.svelte";
  import Preferences from "./Preferences.svelte";
  import SheetButton from "./SheetButton.svelte";

  let { onopen, onhide }: { onopen: (id: string | null) => void; onhide?: () => void } = $props();

  let search: HTMLInputElement;
  let Hits = $state.raw<typeof import("../search/Hits.svelte").default>();
  const searching = $derived(listing.query !== "");
  const grouped = $derived(listing.view?.grouped);
  const commands = $derived([
    {
      label: t(grouped ? "list.ungroup" : "list.group"),
      run: () => organising.post("/list/grouping", { grouped: !grouped }),
    },
    { label: t("list.arrange"), run: () => organising.select(true) },
    { label: t("list.section.archived"), run: () => listing.search(listing.query, true) },
    { label: t("trash.title"), run: () => (organising.panel = "trash") },
  ]);

  $effect(() => {
    if (!searching) return;
    Promise.all([import("../search/Hits.svelte"), language.later()]).then(
      ([module]) => (Hits = module.default),
      console.warn,
    );
  });

  export function focusSearch() {
    search.focus();
    search.select();
  }

  /** Matching titles grow only when asked, or the messages below them would never come into reach. */
  function scrolled({ currentTarget: list }: { currentTarget: HTMLElement }) {
    if (!listing.query.trim() && list.scrollHeight - list.scrollTop < 2.5 * list.clientHeight) listing.extend();
  }
</script>

<div class="sidebar">
  <div class="brand">
    <img src={logo} alt="" width="20" height="20" />
    <span>pidesk</span>
    <SheetButton action="batches" icon={Boxes} load={() => import("../batches/Batches.svelte")} />
    <Menu label={t("list.view")} icon={ListFilter} {commands} />
    {#if onhide}
      <button
        class="button square"
        aria-label={t("sessions.hide")}
        title={t("sessions.hide")}
        onmousedown={keepFocus}
        onclick={onhide}
      >
        <PanelLeft />
      </button>
    {/if}
  </div>
  <div class="actions">
    <button class="button outlined" onclick={() => onopen(null)}><SquarePen />{t("sessions.new")}</button>
    <label>
      <Search />
      <input
        bind:this={search}
        type="search"
        maxlength="500"
        aria-label={t("sessions.search")}
        placeholder={t("sessions.search")}
        value={listing.query}
        oninput={(event) => listing.search(event.currentTarget.value)}
      />
    </label>
  </div>
  {#if listing.archive}
    <button class="button back" onclick={() => listing.search(listing.query, false)}>
      <ArrowLeft />{t("list.back")}
    </button>
  {/if}
  <div class="found" data-scroller onscroll={scrolled}>
    <SessionList current={address.chat.id} {onopen} />
    {#if Hits}<Hits query={listing.query} onopen={() => onopen(address.chat.id)} />{/if}
  </div>
  {#if organising.trouble}
    <div class="trouble">
      <ProblemNote trouble={organising.trouble}>
        <button class="button" onclick={() => (organising.trouble = undefined)}>{t("common.close")}</button>
      </ProblemNote>
    </div>
  {/if}
  {#if organising.selecting}
    {#await import("../list/Bulk.svelte") then { default: Bulk }}<Bulk />{/await}
  {:else if organising.undoable.length}
    <div class="undo" role="status">
      <span class="clipped">{t("trash.moved", { count: organising.undoable.length })}</span>
      <button class="button" onclick={() => organising.undo()}>{t("trash.undo")}</button>
      <button class="button square" aria-label={t("common.close")} onclick={() => (organising.undoable = [])}>
        <X />
      </button>
    </div>
  {/if}
  {#if needs.guests.length}
    {#await import("../needs/Guests.svelte") then { default: Guests }}<Guests />{/await}
  {/if}
  <footer>
    <Preferences />
    <SheetButton action="usage" icon={ChartColumn} load={() => import("../search/Usage.svelte")} />
    <button
      class="button square"
      aria-label={t("processes.title")}
      title={t("processes.title")}
      onclick={() => (organising.panel = "processes")}
    >
      <Cpu />
    </button>
    <button
      class="button square"
      aria-label={t("settings.title")}
      title={t("settings.title")}
      onclick={() => actions.run("app_settings")}
    >
      <Settings />
    </button>
  </footer>
</div>

<style>
  .sidebar {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .brand {
    display: flex;
    flex: none;
    align-items: center;
    height: var(--bar-height);
    padding-inline: var(--space-4) var(--space-2);
  }
  .brand span {
    flex: 1;
    margin-left: var(--space-2);
    font-size: var(--size-reading);
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  .actions {
    display: grid;
    gap: var(--space-1);
    padding: 0 var(--space-2) var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .actions button,
  label {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 10px;
    height: max(32px, var(--target));
    padding-inline: 10px;
    border: 1px solid transparent;
    border-radius: var(--radius-small);
  }
  .actions button {
    border-color: var(--line);
    box-shadow: 0 1px 2px var(--shade);
  }
  label {
    color: var(--text-faint);
  }
  label:hover {
    background: var(--hover);
  }
  label:focus-within {
    border-color: var(--accent);
    background: var(--surface);
  }
  input {
    flex: 1;
    width: 0;
    color: var(--text);
    outline: 0;
  }
  .found {
    flex: 1;
    min-height: 0;
    padding-top: var(--space-2);
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  /* The messages that match fill at most the column, and hand their scrolling on to it. */
  .found > :global(section) {
    max-height: 100%;
  }
  .found > :global(section .list) {
    overscroll-behavior: auto !important;
  }
  .back {
    flex: none;
    justify-content: start;
    gap: 10px;
    margin: var(--space-2) var(--space-2) 0;
    padding-inline: 11px;
    font-weight: 560;
  }
  .trouble {
    padding-inline: var(--space-2);
  }
  .undo,
  footer {
    display: flex;
    flex: none;
    align-items: center;
    border-top: 1px solid var(--line);
  }
  .undo {
    padding: var(--space-1) var(--space-2) var(--space-1) 19px;
    background: var(--surface-raised);
  }
  .undo span + button {
    margin-left: auto;
    color: var(--accent);
    font-weight: 500;
  }
  footer {
    padding: var(--space-2) var(--space-2) max(var(--space-2), var(--safe-bottom));
  }
</style>
