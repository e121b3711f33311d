<!-- One tick a turn on the right edge. Pointing at it lists the prompts, and choosing one jumps there. -->
<script lang="ts">
  import { troubleOf } from "../api/http";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import { offsetOf } from "../transcript/transcript.svelte";
  import { branchQuery, jump } from "./jump";
  import TurnList from "./TurnList.svelte";

  /** The pixels that a tick takes, and the most of them. */
  const PITCH = 8;
  const MOST_TICKS = 60;

  let { chat, log }: { chat: Chat; log: HTMLElement } = $props();

  const transcript = $derived(chat.transcript);
  let places = $state.raw<string[]>([]);
  let room = $state(0);
  let seenOffset = $state(0);
  /** The turn under the pointer or the keys. The list is open while there is one. */
  let chosen = $state<number>();
  let centre = $state(0);
  let frame: HTMLElement;
  let touched = false;

  const last = $derived(places.length - 1);
  const ticks = $derived(Math.min(places.length, MOST_TICKS, Math.max(2, Math.floor(room / PITCH))));
  const present = $derived(
    transcript.following
      ? last
      : Math.max(
          0,
          places.findLastIndex((place) => offsetOf(place) <= seenOffset),
        ),
  );
  const tickOf = (turn: number) => Math.round((turn / last) * (ticks - 1));
  const newestPrompt = $derived.by(() => {
    if (!transcript.reachesEnd) return 0;
    const stored = transcript.blocks.slice(-2).flatMap((block) => block.cells.map((cell) => cell.item));
    return offsetOf(stored.findLast((item) => item.kind === "prompt" && item.place)?.place ?? "0");
  });
  let newestSeen = $state(0);

  $effect(() => {
    if (newestPrompt > newestSeen) newestSeen = newestPrompt;
  });

  const request = $derived(`/turns?${branchQuery(transcript.elsewhere)}`);
  const idle = $derived(chat.status === "idle");
  $effect(() => {
    void [newestSeen, transcript.edition, idle];
    let wanted = true;
    const path = request;
    const fetchTurns = () => chat.call<string[]>("GET", path).then((turns) => wanted && (places = turns), troubleOf);
    const timer = setTimeout(fetchTurns, idle ? 50 : 300); // Not ahead of a first token.
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  $effect(() => {
    let pending = 0;
    function measure() {
      pending = 0;
      if (transcript.following) return;
      const line = log.getBoundingClientRect().top + 72;
      const items = [...log.querySelectorAll<HTMLElement>("[data-place]")];
      const place = (items.find((item) => item.getBoundingClientRect().bottom > line) ?? items.at(-1))?.dataset.place;
      if (place) seenOffset = offsetOf(place);
    }
    const soon = () => (pending ||= requestAnimationFrame(measure));
    void transcript.target;
    soon();
    log.addEventListener("scroll", soon, { passive: true });
    return () => {
      log.removeEventListener("scroll", soon);
      cancelAnimationFrame(pending);
    };
  });

  const choose = (turn: number) => (chosen = centre = Math.max(0, Math.min(last, turn)));

  function point(event: MouseEvent) {
    const { top, height } = (event.currentTarget as Element).getBoundingClientRect();
    choose(Math.round(((event.clientY - top - PITCH / 2) / (height - PITCH)) * last));
  }

  function go(turn: number) {
    const place = places[turn];
    if (touched) chosen = undefined;
    void chat.attempt(() => jump(chat, place, { key: place, stay: true }));
  }

  function click(event: MouseEvent) {
    if (touched && chosen !== undefined) return void (chosen = undefined);
    point(event);
    if (!touched) go(centre);
  }

  function press(event: KeyboardEvent) {
    const steps = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1, PageUp: -10, PageDown: 10 };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step) choose((chosen ?? present) + step);
    else if (event.key === "Enter" || event.key === " ") go(chosen ?? present);
    else if (event.key !== "Escape" || chosen === undefined) return;
    if (!step) chosen = undefined;
    event.preventDefault();
    event.stopPropagation();
  }

  function pressAnywhere(event: PointerEvent) {
    touched = event.pointerType === "touch";
    if (!frame.contains(event.target as Node)) chosen = undefined;
  }
</script>

<svelte:window onpointerdown={pressAnywhere} />

<div bind:this={frame} class="edge" bind:clientHeight={room}>
  {#if last > 0}
    <div class="ruler" role="presentation" onpointerleave={(e) => e.pointerType !== "touch" && (chosen = undefined)}>
      {#if chosen !== undefined}<TurnList {chat} {places} {present} {centre} bind:chosen onchoose={go} />{/if}
      <div
        class="ticks"
        role="slider"
        tabindex="0"
        aria-label={t("navigation.turns")}
        aria-orientation="vertical"
        aria-valuemin={1}
        aria-valuemax={places.length}
        aria-valuenow={(chosen ?? present) + 1}
        aria-valuetext={t("navigation.turn", { number: (chosen ?? present) + 1, count: places.length })}
        onpointermove={(event) => event.pointerType !== "touch" && point(event)}
        onclick={click}
        onkeydown={press}
        onblur={() => !touched && (chosen = undefined)}
      >
        {#each { length: ticks }, tick (tick)}
          <i
            class={{ present: tick === tickOf(present), chosen: chosen !== undefined && tick === tickOf(chosen) }}
            style:height="{PITCH}px"
          ></i>
        {/each}
      </div>
    </div>
  {/if}
</div>

<style>
  .edge {
    position: absolute;
    inset: var(--space-6) 10px;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: end;
    pointer-events: none;
  }
  .ruler {
    display: flex;
    align-items: center;
    max-width: 100%;
    height: 100%;
  }
  .ruler > :global(*) {
    pointer-events: auto;
  }
  .ticks {
    flex: none;
    width: 22px;
    border-radius: var(--radius-small);
    cursor: pointer;
  }
  i {
    display: flex;
    align-items: center;
    justify-content: end;
    padding-right: var(--space-1);
  }
  i::after {
    content: "";
    width: 7px;
    height: 2px;
    border-radius: 1px;
    background: var(--line-strong);
  }
  .chosen::after {
    width: 12px;
    background: var(--text-soft);
  }
  .present::after {
    width: 12px;
    background: var(--accent);
  }
  @media (max-width: 760px) {
    .edge {
      right: 0;
    }
    .ticks {
      width: var(--gutter);
    }
    i::after {
      max-width: 9px;
      scale: 0.7 1;
      transform-origin: right;
    }
  }
</style>
