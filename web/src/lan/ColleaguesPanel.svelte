<!-- Colleagues: the list and one room, side by side where there is space, and else one at a time. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { t } from "../i18n/language.svelte";
  import "../manage/manage.css";
  import Problem from "../manage/Problem.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import { address } from "../shell/address.svelte";
  import { narrow, panel } from "../shell/panel.svelte";
  import Directory from "./Directory.svelte";
  import "./lan.css";
  import { alone } from "./news.svelte";
  import Off from "./Off.svelte";
  import { office } from "./office.svelte";
  import RoomView from "./RoomView.svelte";

  let { chat }: { chat?: Chat } = $props();

  const room = $derived(office.opened?.room);
  const inRoom = $derived(!!room && office.status?.on);

  $effect(() => untrack(() => (void office.readRooms(), office.onChange(undefined, () => office.readRooms()))));

  // A notification names a room: to an open page, or in the address of a new one.
  $effect(() => {
    const wanted = alone ? (panel.wanted?.argument ?? address.wanted?.place) : panel.wanted?.argument;
    if (!wanted || (!alone && panel.open !== "colleagues")) return;
    office.opened = { room: wanted };
    if (alone) untrack(() => address.forgetPlace());
    // Later, so that the workspace sees the request too and comes to the front.
    void tick().then(() => (panel.wanted = undefined));
  });

  $effect(() => {
    if (narrow.current && inRoom && (alone || address.inFront))
      return address.catchBack(() => (office.opened = undefined), "within");
  });
</script>

<div class="lan">
  {#if !office.status}
    <p class="nothing late">{t("common.loading")}</p>
  {:else if !office.status.on}
    <Off status={office.status} />
  {:else}
    <div class={["panes", { open: room }]}>
      <div class="list"><Directory status={office.status} /></div>
      <div class="room">
        {#if room}
          {#key room}<RoomView id={room} session={chat?.id} />{/key}
        {:else}
          <p class="nothing">{t("colleagues.choose")}</p>
        {/if}
      </div>
    </div>
    {#if office.request.trouble}
      <div class="trouble">
        <Problem trouble={office.request.trouble} />
        <button class="button" onclick={() => (office.request.trouble = undefined)}>{t("common.close")}</button>
      </div>
    {/if}
  {/if}
</div>

<style>
  .lan,
  .panes,
  .list,
  .room {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .panes {
    flex-direction: row;
  }
  .trouble {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) 0;
  }
  @container (width < 720px) {
    .open .list,
    .panes:not(.open) .room {
      display: none;
    }
  }
  @container (width >= 720px) {
    .list {
      flex: 0 0 300px;
      border-right: 1px solid var(--line);
      background: var(--surface-side);
    }
  }
</style>
