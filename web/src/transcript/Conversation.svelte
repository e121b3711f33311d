<!-- The scrolling log. It follows the end while the reader is there, and grows both ways ahead of them. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import CirclePause from "@lucide/svelte/icons/circle-pause";
  import { flushSync, onMount, untrack, type Component } from "svelte";
  import { t } from "../i18n/language.svelte";
  import { elementOf, jump, pageAfter } from "../navigation/jump";
  import type { Chat } from "../sessions/chat.svelte";
  import { actions } from "../shell/actions";
  import { address } from "../shell/address.svelte";
  import BlockView from "./BlockView.svelte";
  import Prompt from "./Prompt.svelte";
  import type { Cell } from "./transcript.svelte";

  /** How close to the end still counts as being there, and how much is kept drawn beyond the view, in pixels. */
  const AT_END = 6;
  const AHEAD = 1500;
  /** How far below the top a jump puts its message. */
  const LEAD = 56;

  let { chat }: { chat: Chat } = $props();

  const transcript = $derived(chat.transcript);
  const waiting = $derived(chat.status === "waiting");
  const working = $derived(chat.state?.extension_ui.working);
  const opened = $derived(transcript.edition > 0 && chat.id !== null);
  let Ruler = $state.raw<Component<{ chat: Chat; log: HTMLElement }>>();
  let log: HTMLElement = $state()!;
  let content: HTMLElement;
  let lastTop = 0;
  let growing = 0;
  let mounted = true;

  const below = () => log.scrollHeight - log.scrollTop - log.clientHeight;
  const wantsNewer = () => !transcript.reachesEnd && below() < AHEAD;

  function notePlace() {
    const top = log.scrollTop;
    if (transcript.reachesEnd && below() < AT_END) transcript.following = true;
    else if (top < lastTop - 1) transcript.following = false;
    lastTop = top;
  }

  function settle() {
    // The reader may have moved since the last scroll event.
    notePlace();
    if (transcript.following) log.scrollTop = log.scrollHeight;
    lastTop = log.scrollTop;
    growSoon();
  }

  /** One block a frame, so that no task is long. */
  function growSoon() {
    if (mounted && !growing && (lastTop < AHEAD || wantsNewer())) growing = requestAnimationFrame(grow);
  }

  function grow() {
    growing = 0;
    if (wantsNewer()) {
      if (transcript.revealNewer()) growSoon();
      void transcript.fetchNewer((place) => pageAfter(chat, place)).then((news) => news && growSoon());
    }
    if (log.scrollTop >= AHEAD) return;
    notePlace();
    // Its lower edge, since folded work at its top may join the new block's.
    const anchor = content.querySelector(".block");
    const before = anchor?.getBoundingClientRect().bottom ?? 0;
    if (transcript.revealOlder()) {
      flushSync();
      // What is left after the browser's own anchoring, which is off at the very top and missing in Safari.
      const shift = (anchor?.getBoundingClientRect().bottom ?? 0) - before;
      if (Math.abs(shift) >= 1) log.scrollTop += shift;
      lastTop = log.scrollTop;
      settle();
    }
    void transcript.fetchOlder().then((news) => news && growSoon());
  }

  function scrolled() {
    if (!mounted) return; // A scroll is reported a frame late.
    notePlace();
    growSoon();
  }

  function toEnd() {
    transcript.following = true;
    flushSync();
    log.scrollTop = log.scrollHeight;
    settle();
  }

  function retry() {
    transcript.pageFailed = false;
    growSoon();
  }

  function bringIntoSight(cell: Cell, quiet: boolean) {
    flushSync();
    const element = elementOf(log, cell);
    if (!element) return;
    const distance = () => element.getBoundingClientRect().top - log.getBoundingClientRect().top - LEAD;
    while (below() < distance() + AT_END && transcript.revealNewer()) flushSync();
    log.scrollTop += distance();
    lastTop = log.scrollTop;
    if (!quiet) {
      element.classList.add("arrived");
      setTimeout(() => element.classList.remove("arrived"), 2000);
    }
    settle();
  }

  $effect(() => {
    const { target } = transcript;
    // Drawing at once is not allowed inside an effect.
    if (target) queueMicrotask(() => mounted && bringIntoSight(target.cell, target.quiet));
  });

  $effect(() => {
    const { wanted } = address;
    if (wanted && opened) untrack(() => chat.attempt(() => jump(chat, wanted.place, { unfold: true })));
  });

  // A send returns to the end from outside, with other blocks than those that were measured.
  let hasLeft = false;
  $effect(() => {
    if (transcript.following && hasLeft) {
      log.scrollTop = log.scrollHeight;
      lastTop = log.scrollTop;
      if (!untrack(() => transcript.target)) address.forgetPlace();
    }
    hasLeft = !transcript.following;
  });

  $effect(() => {
    if (!opened) return;
    const load = () => import("../navigation/Ruler.svelte").then((module) => (Ruler = module.default), console.warn);
    const timer = setTimeout(load, 300);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    const shown = transcript;
    const resizes = new ResizeObserver(settle);
    resizes.observe(log);
    resizes.observe(content);
    shown.ondrawn = settle;
    shown.isDrawn = (cell) => !!elementOf(log, cell);
    // What the reader unfolds stays under their pointer, even at the end.
    content.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("details:not([open]) > summary")) shown.following = false;
    });
    return () => {
      mounted = false;
      shown.ondrawn = shown.isDrawn = undefined;
      resizes.disconnect();
      cancelAnimationFrame(growing);
    };
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={log}
  class={["log", { following: transcript.following, waiting, starting: chat.status === "starting" }]}
  role="log"
  aria-label={t("transcript.title")}
  aria-busy={chat.status !== "idle" && !waiting}
  tabindex="0"
  onscroll={scrolled}
>
  <div bind:this={content} class={["column", { noted: transcript.elsewhere }]}>
    {#each transcript.blocks as block, index (block)}
      <BlockView
        {block}
        blocks={transcript.blocks}
        {log}
        handle={chat.id ?? chat.handle}
        last={index === transcript.blocks.length - 1}
      />
    {/each}
    {#each (transcript.reachesEnd && chat.state?.pending) || [] as text, index (index)}
      <Prompt {text} pending />
    {/each}
    {#if chat.id !== null && transcript.empty && !chat.unavailable && chat.status === "idle"}
      <p class="empty late">{t(chat.state ? "transcript.empty" : "common.loading")}</p>
    {/if}
    <div class="status">
      {#if transcript.reachesEnd && chat.status !== "idle" && (chat.id !== null || chat.state?.pending.length)}
        {#if working && chat.status === "running"}
          {#await import("../extension_ui/Working.svelte") then { default: Working }}<Working {working} />{/await}
        {:else}
          {#if waiting}<CirclePause />{:else}<span class="pulse"></span>{/if}{t(`status.${chat.status}`)}
        {/if}
      {/if}
    </div>
  </div>
</div>
{#if Ruler}<Ruler {chat} {log} />{/if}
{#if transcript.elsewhere}
  <div class="floating elsewhere" role="status">
    <span>{t("navigation.elsewhere")}</span>
    <button class="button" onclick={() => actions.run("tree")}>{t("navigation.tree")}</button>
    <button class="button" onclick={toEnd}>{t("navigation.back")}</button>
  </div>
{/if}
{#if transcript.pageFailed}
  <button class="button outlined floating older" onclick={retry}>
    {t("transcript.older_failed")}
    {t("common.retry")}
  </button>
{/if}
{#if !transcript.following && !transcript.elsewhere}
  <button
    class="button outlined square floating latest"
    aria-label={t("transcript.latest")}
    title={t("transcript.latest")}
    onclick={toEnd}
  >
    <ArrowDown />
  </button>
{/if}

<style>
  .log {
    height: 100%;
    overflow: hidden auto;
    overscroll-behavior: contain;
    contain: strict;
  }
  .log:focus-visible {
    outline-offset: -2px;
  }
  @media (min-width: 761px) {
    .log {
      scrollbar-gutter: stable both-edges;
    }
  }
  .following {
    overflow-anchor: none;
  }
  .column {
    padding-top: var(--space-3);
  }
  /* Room for the note about another branch, which must not hide that branch's end. */
  .noted {
    padding-bottom: calc(2 * var(--target));
  }
  .status {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 44px;
    padding: 0 var(--space-1) var(--space-2);
    color: var(--text-faint);
  }
  .waiting .status {
    gap: var(--space-2);
    padding-left: 0;
    color: var(--needs-you);
  }
  /* A call that waits for the reader is not at work. */
  .waiting :global(.pulse) {
    display: none;
  }
  /* While anything moves, the first token would have to wait for its turn among the frames. */
  .starting .pulse {
    animation: none;
  }
  .empty {
    margin-top: 20dvh;
    color: var(--text-faint);
    text-align: center;
  }
  .floating {
    position: absolute;
    left: 50%;
    border-radius: var(--target);
    box-shadow: var(--shadow);
    translate: -50%;
  }
  .floating:hover:enabled {
    background: var(--surface-side);
  }
  .older {
    top: var(--space-3);
  }
  .elsewhere {
    bottom: var(--space-3);
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    width: max-content;
    max-width: calc(100% - 2 * var(--gutter));
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  .elsewhere span {
    padding: var(--space-1) var(--space-2);
  }
  .elsewhere .button {
    color: var(--accent);
    font-weight: 500;
  }
  .log :global(.arrived) {
    border-radius: var(--radius-small);
    outline: 2px solid var(--accent);
    outline-offset: 2px;
    animation: arrived 0.6s 1.4s forwards;
  }
  @keyframes arrived {
    to {
      outline-color: transparent;
    }
  }
  .latest {
    bottom: var(--space-3);
  }
</style>
