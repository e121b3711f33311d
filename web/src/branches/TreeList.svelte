<!-- The rows of the tree. All have one height, so only those in view are drawn. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Dot from "@lucide/svelte/icons/dot";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import ScrollText from "@lucide/svelte/icons/scroll-text";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import Terminal from "@lucide/svelte/icons/terminal";
  import User from "@lucide/svelte/icons/user";
  import Wrench from "@lucide/svelte/icons/wrench";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../i18n/language.svelte";
  import type { Rows } from "./rows.svelte";

  type Props = { id: string; rows: Rows; onpick: () => void; onkeydown: (event: KeyboardEvent) => void };
  let { id, rows, onpick, onkeydown }: Props = $props();

  const ICONS = {
    prompt: User,
    answer: Bot,
    result: Wrench,
    shell: Terminal,
    summary: ScrollText,
    extension: Puzzle,
    setting: Sliders,
    other: Dot,
  };
  const DEEPEST = 8;
  const touch = new MediaQuery("(max-width: 760px), (pointer: coarse)");

  let list: HTMLElement;
  let top = $state(0);
  let height = $state(0);
  const step = $derived(touch.current ? 44 : 28);
  const total = $derived(rows.window?.total ?? 0);
  const first = $derived(Math.max(0, Math.floor(top / step) - 4));
  const last = $derived(Math.min(total - 1, first + Math.min(70, Math.ceil(height / step) + 8)));
  const drawn = $derived(Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index));

  // The mark stays in view; after a jump it stands in the middle.
  $effect(() => {
    if (rows.filtering || !height) return;
    const at = rows.marked * step;
    const now = list.scrollTop;
    const near = Math.max(at + step - height, Math.min(at, now));
    list.scrollTop = Math.abs(near - now) > 2 * step ? at - height / 2 : near;
    top = list.scrollTop;
  });

  $effect(() => {
    const [from, to] = [first, last];
    if (!rows.filtering) untrack(() => void rows.cover(from, to));
  });
</script>

<div
  bind:this={list}
  bind:clientHeight={height}
  {id}
  class="list"
  role="tree"
  tabindex="0"
  aria-label={t("tree.title")}
  aria-busy={rows.filtering}
  aria-activedescendant={total ? `${id}-${rows.marked}` : undefined}
  onscroll={(event) => (top = event.currentTarget.scrollTop)}
  {onkeydown}
>
  <div class="all" role="none" style:height="{total * step}px">
    {#each drawn as index (index)}
      {const row = $derived(rows.at(index))}
      {#if row}
        {const Icon = $derived(ICONS[row.kind])}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <div
          id="{id}-{index}"
          class={["row", row.kind, { current: row.current, opens: row.opens }]}
          role="treeitem"
          aria-level={row.depth + 1}
          aria-selected={index === rows.marked}
          style:top="{index * step}px"
          style:height="{step}px"
          onclick={() => rows.mark(index)}
          ondblclick={onpick}
        >
          <span class="rails" style:--depth={Math.min(row.depth, DEEPEST)}></span>
          <Icon role="img" aria-label={t(`tree.kind.${row.kind}`)} />
          {#if row.label}<span class="label clipped">{row.label}</span>{/if}
          <span class="text clipped">{row.text || t(`tree.kind.${row.kind}`)}</span>
          {#if row.leaf}<span class="here">{t("tree.here")}</span>{/if}
        </div>
      {/if}
    {/each}
  </div>
  {#if !rows.window}
    {#if !rows.trouble}<p class="late">{t("common.loading")}</p>{/if}
  {:else if !total}
    <p>{t("tree.empty")}</p>
  {/if}
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    margin-block: 6px;
    padding-inline: 6px;
    overflow-y: auto;
    outline: 0;
  }
  .all {
    position: relative;
  }
  .row {
    position: absolute;
    inset-inline: 0;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-right: 10px;
    border-radius: var(--radius-small);
    color: var(--text-faint);
    cursor: default;
    user-select: none;
  }
  .row:hover {
    background: var(--hover);
  }
  .row[aria-selected="true"] {
    background: var(--selected);
  }
  .list:focus-visible [aria-selected="true"] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .rails {
    position: relative;
    flex: none;
    align-self: stretch;
    width: calc(var(--depth) * 22px);
    margin-left: 2px;
    background: linear-gradient(90deg, transparent 15px, var(--line-strong) 0 16px, transparent 0) 0 0 / 22px;
  }
  .opens .rails::after {
    content: "";
    position: absolute;
    top: 50%;
    right: -5px;
    width: 11px;
    border-top: 1px solid var(--line-strong);
  }
  .current .text {
    color: var(--text-soft);
  }
  .prompt .text {
    font-weight: 560;
  }
  .current.prompt .text {
    color: var(--text);
  }
  .current > :global(svg) {
    color: var(--accent);
  }
  .label {
    flex: none;
    max-width: 35%;
    padding-inline: 6px;
    border-radius: var(--radius-small);
    background: var(--accent-tint);
  }
  .label,
  .here {
    color: var(--accent);
    font-size: var(--size-small);
  }
  .here {
    flex: none;
    margin-left: auto;
  }
  p {
    margin: var(--space-6);
    color: var(--text-faint);
    text-align: center;
  }
</style>
