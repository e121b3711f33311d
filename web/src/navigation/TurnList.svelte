<!-- The prompts beside the ruler. Only the rows in sight are drawn, and only their texts are fetched. -->
<script lang="ts">
  import { MediaQuery, SvelteMap } from "svelte/reactivity";
  import { troubleOf } from "../api/http";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";

  const ROWS = 13;
  const SPARE = 10;

  type Props = {
    chat: Chat;
    places: string[];
    present: number;
    /** The turn to keep in the middle. */
    centre: number;
    chosen: number | undefined;
    onchoose: (turn: number) => void;
  };
  let { chat, places, present, centre, chosen = $bindable(), onchoose }: Props = $props();

  const coarse = new MediaQuery("(max-width: 760px), (pointer: coarse)");
  const texts = new SvelteMap<string, string>();
  let list: HTMLElement;
  let top = $state(0);
  let fetching = $state(false);

  const row = $derived(coarse.current ? 44 : 28);
  const first = $derived(Math.max(0, Math.floor(top / row) - SPARE));
  const shown = $derived(places.slice(first, first + ROWS + 2 * SPARE));

  $effect(() => {
    list.scrollTop = (centre + 0.5) * row - list.clientHeight / 2;
    top = list.scrollTop;
  });

  // One request at a time, so that a sweep along the ruler asks only for where it has got to.
  $effect(() => {
    const missing = shown.filter((place) => !texts.has(place));
    if (fetching || !missing.length) return;
    fetching = true;
    const query = missing.map((place) => `place=${place}`).join("&");
    chat.call<Schemas["Opening"][]>("GET", `/openings?${query}`).then(
      (openings) => {
        for (const place of missing) texts.set(place, openings.find((one) => one.place === place)?.text ?? "");
        fetching = false;
      },
      (error) => (chat.trouble = troubleOf(error)),
    );
  });
</script>

<div
  bind:this={list}
  class="list popup"
  role="listbox"
  tabindex="-1"
  aria-label={t("navigation.turns")}
  style:max-height="min(100%, {ROWS * row}px)"
  onscroll={(event) => (top = event.currentTarget.scrollTop)}
  onmousedown={(event) => event.preventDefault()}
>
  <div style:height="{places.length * row}px" style:padding-top="{first * row}px">
    {#each shown as place, index (place)}
      {const turn = $derived(first + index)}
      <button
        role="option"
        tabindex="-1"
        class={{ present: turn === present }}
        style:height="{row}px"
        aria-selected={turn === chosen}
        onpointermove={() => (chosen = turn)}
        onclick={() => onchoose(turn)}
      >
        <span class="number" style:min-width="{String(places.length).length}ch">{turn + 1}</span>
        <span class="clipped" dir="auto">{texts.get(place) === "" ? t("navigation.no_text") : texts.get(place)}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .list {
    width: 340px;
    min-width: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding-inline: var(--space-2);
    border-radius: var(--radius-small);
    color: var(--text-soft);
  }
  [aria-selected="true"] {
    background: var(--selected);
    color: var(--text);
  }
  .number {
    flex: none;
    color: var(--text-faint);
    font-size: var(--size-small);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .present,
  .present .number {
    color: var(--accent);
  }
</style>
