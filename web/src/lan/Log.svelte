<!-- A room's messages. It follows the end while the reader is there, and only then counts them as read. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { scrollable } from "../controls/scrolling";
  import { t } from "../i18n/language.svelte";
  import Problem from "../manage/Problem.svelte";
  import { address } from "../shell/address.svelte";
  import { alone } from "./news.svelte";
  import { office } from "./office.svelte";
  import Said from "./Said.svelte";
  import { Thread } from "./thread.svelte";

  let { room, name }: { room: string; name: string } = $props();

  const PROGRESS_MS = 500;
  const thread = new Thread(untrack(() => room));
  let scroller: HTMLElement;
  let following = $state(true);
  let visibility = $state(document.visibilityState);
  let height = $state(0);
  let frame = $state(0);
  const messages = $derived(thread.messages ?? []);
  const place = $derived(office.opened?.place);
  const unread = $derived(office.unread(room) > 0);
  const last = $derived(messages.at(-1)?.place);
  const seen = $derived(following && !thread.past && visibility === "visible" && (alone || address.inFront));

  export function toEnd() {
    following = true;
    thread.toEnd();
  }

  $effect(() => untrack(() => (thread.refresh(), office.onChange(room, () => thread.refresh()))));

  $effect(() => {
    if (place === undefined) return;
    following = false;
    void untrack(() => thread.reach(place))
      .then(tick)
      .then(() => scroller?.querySelector(`[data-place="${place}"]`)?.scrollIntoView({ block: "center" }))
      .then(scrolled);
  });

  $effect(() => {
    void [height, frame, messages];
    if (following) scroller.scrollTop = scroller.scrollHeight;
  });

  $effect(() => {
    if (seen && unread && last !== undefined) untrack(() => thread.markRead());
  });

  $effect(() => {
    if (![...thread.transfers.values()].some(({ state }) => state === "moving")) return;
    const timer = setTimeout(() => thread.followTransfers(), PROGRESS_MS);
    return () => clearTimeout(timer);
  });

  let top = 0;
  /** Only a move upwards leaves the end: the end itself moves when something arrives. */
  function scrolled() {
    if (!scroller) return; // A scroll is reported a frame late, so also once the room has gone.
    if (scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24) following = !thread.past;
    else if (scroller.scrollTop < top) following = false;
    top = scroller.scrollTop;
  }

  async function earlier() {
    const below = scroller.scrollHeight - scroller.scrollTop;
    following = false;
    await thread.earlier();
    await tick();
    if (scroller) scroller.scrollTop = scroller.scrollHeight - below;
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<div bind:this={scroller} bind:clientHeight={frame} class="scroller" onscroll={scrolled} {@attach scrollable}>
  <div bind:clientHeight={height} class="said">
    {#if thread.before !== null}<button class="button" onclick={earlier}>{t("colleagues.earlier")}</button>{/if}
    <div role="log" aria-label={t("colleagues.log", { name })}>
      {#each messages as message, index (message.place)}
        <Said
          {message}
          {thread}
          previous={messages[index - 1]}
          next={messages[index + 1]}
          marked={message.place === place}
        />
      {:else}
        {#if !thread.trouble}
          <p class="nothing late">{t(thread.messages ? "colleagues.no_messages" : "common.loading")}</p>
        {/if}
      {/each}
    </div>
    <Problem trouble={thread.trouble} onretry={() => thread.refresh()} />
    {#if thread.past || (unread && !following)}
      <button class="button outlined latest" onclick={toEnd}>{t("colleagues.latest")}</button>
    {/if}
  </div>
</div>

<style>
  .scroller {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .said {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    max-width: var(--column-width);
    min-height: 100%;
    margin-inline: auto;
    padding: var(--space-2) var(--space-4) var(--space-3);
  }
  button {
    justify-self: center;
  }
  .latest {
    position: sticky;
    bottom: var(--space-2);
    background: var(--surface-raised);
  }
</style>
