<!-- Find-in-session. The server counts the matches; this steps through them, from the newest. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import X from "@lucide/svelte/icons/x";
  import { onDestroy, untrack } from "svelte";
  import type { Schemas } from "../api/types";
  import { isComposing } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import type { Cell } from "../transcript/transcript.svelte";
  import { paint, rangesIn, reveal } from "./highlights";
  import { branchQuery, elementOf, jump } from "./jump";

  type Found = Schemas["Found"];

  let { chat, asked, onclose }: { chat: Chat; asked: { text: string }; onclose: () => void } = $props();

  const log = document.querySelector<HTMLElement>("main [role=log]")!;
  const focusBefore = document.activeElement as HTMLElement | null;
  let input: HTMLInputElement;
  let text = $state("");
  let answer = $state.raw<Schemas["Findings"] & { text: string }>();
  let number = $state(0);
  let current: { cell: Cell; found: Found; nth: number; revealUntil: number } | undefined;
  let asking: Promise<unknown> = Promise.resolve();
  let painting = 0;

  const total = $derived(answer?.found.reduce((sum, found) => sum + found.count, 0) ?? 0);
  const idle = $derived(chat.status === "idle");

  $effect(() => {
    if (asked.text) text = asked.text;
    input.focus();
    input.select();
  });

  // Also when the conversation has changed. A search waits for the one before, and is dropped if overtaken by then.
  $effect(() => {
    void [idle, chat.transcript.edition];
    const sought = text;
    const path = `/find?${new URLSearchParams({ text: sought })}&${branchQuery(chat.transcript.elsewhere)}`;
    let wanted = true;
    async function search() {
      if (!wanted) return;
      const findings = await chat.call<Schemas["Findings"]>("GET", path);
      if (!wanted) return;
      const again = answer?.text === sought;
      answer = { ...findings, text: sought };
      if (again) number = Math.max(0, Math.min(number, total - 1));
      else await show(total - 1);
    }
    if (!sought) return void (answer = undefined);
    const timer = setTimeout(() => (asking = asking.then(() => chat.attempt(search))), 120);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  $effect(() => {
    void answer;
    const changes = new MutationObserver(paintSoon);
    changes.observe(log, { childList: true, characterData: true, subtree: true });
    untrack(paintSoon);
    return () => changes.disconnect();
  });

  onDestroy(() => {
    cancelAnimationFrame(painting);
    paint("found", []);
    paint("found-current", []);
  });

  async function show(wanted: number) {
    current = undefined;
    if (!answer || !total) return;
    let nth = (number = (wanted + total) % total);
    const found = answer.found.find(({ count }) => nth < count || void (nth -= count))!;
    const key = found.result ? undefined : found.key;
    const cell = await jump(chat, found.place, { key, stay: true, unfold: true, quiet: true });
    // Code and diffs are drawn a moment after their card.
    if (cell) current = { cell, found, nth, revealUntil: performance.now() + 500 };
    paintSoon();
  }

  function paintSoon() {
    painting ||= requestAnimationFrame(() => {
      painting = 0;
      const sought = answer?.text;
      const blocks = sought ? [...log.querySelectorAll(".block")] : [];
      paint(
        "found",
        blocks.flatMap((block) => rangesIn(block, sought!)),
      );
      const range = sought && currentRange(sought);
      paint("found-current", range ? [range] : []);
      if (range && performance.now() < current!.revealUntil) reveal(range, log);
    });
  }

  /** What is drawn can differ from what is stored, as with a link's address, so the nearest match stands in. */
  function currentRange(sought: string) {
    const element = current && elementOf(log, current.cell);
    if (!current || !element) return;
    const all = rangesIn(element, sought);
    const body = all.filter((range) => !range.startContainer.parentElement?.closest("summary"));
    const ranges = body.length ? body : all;
    const skipped = current.found.result ? Math.max(0, ranges.length - current.found.count) : 0;
    return ranges[skipped + current.nth] ?? ranges.at(-1);
  }

  const step = (by: number) => chat.attempt(() => show(number + by));

  function close() {
    (focusBefore?.isConnected ? focusBefore : log).focus({ preventScroll: true });
    onclose();
  }

  function press(event: KeyboardEvent) {
    if (isComposing(event)) return;
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && event.target === input) void step(event.shiftKey ? -1 : 1);
    else if (event.key === "ArrowUp" || event.key === "ArrowDown") void step(event.key === "ArrowUp" ? -1 : 1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="bar popup" role="search" onkeydown={press}>
  <input
    bind:this={input}
    bind:value={text}
    maxlength="500"
    spellcheck="false"
    aria-label={t("navigation.find")}
    placeholder={t("navigation.find")}
  />
  <span class="tally" role="status">
    {#if text && answer?.text !== text}
      <span class="late">{t("common.loading")}</span>
    {:else if total}
      {t("navigation.count", { number: number + 1, count: `${total}${answer?.more ? "+" : ""}` })}
    {:else if text}
      {t("navigation.none")}
    {/if}
  </span>
  <button class="button square" aria-label={t("navigation.previous")} disabled={!total} onclick={() => step(-1)}>
    <ChevronUp />
  </button>
  <button class="button square" aria-label={t("navigation.next")} disabled={!total} onclick={() => step(1)}>
    <ChevronDown />
  </button>
  <button class="button square" aria-label={t("navigation.close")} onclick={close}><X /></button>
</div>

<style>
  .bar {
    position: absolute;
    top: calc(var(--bar-height) + var(--space-2));
    right: var(--gutter);
    z-index: 2;
    display: flex;
    align-items: center;
    width: min(380px, 100% - 2 * var(--gutter));
    padding: 2px 2px 2px var(--space-3);
  }
  .bar:has(input:focus) {
    border-color: var(--accent);
  }
  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    outline: none;
  }
  .tally {
    padding-inline: var(--space-2);
    color: var(--text-faint);
    font-size: var(--size-small);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  button:disabled {
    opacity: 0.4;
  }
  :global(::highlight(found)) {
    background-color: color-mix(in srgb, var(--accent) 28%, transparent);
  }
  :global(::highlight(found-current)) {
    background-color: var(--accent-solid);
    color: var(--on-accent);
  }
</style>
