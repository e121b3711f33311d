<!-- The frame of the page: the sidebar and the workspace, which on a phone are tabs beside a third for requests. -->
<script lang="ts">
  import { tick } from "svelte";
  import SignIn from "../access/SignIn.svelte";
  import { socket } from "../api/socket.svelte";
  import Divider from "../controls/Divider.svelte";
  import { language, t } from "../i18n/language.svelte";
  import Keys from "../keys/Keys.svelte";
  import { alone } from "../lan/news.svelte";
  import Panels from "../list/Panels.svelte";
  import Notifying from "../notify/Notifying.svelte";
  import Unlocking from "../outside/Unlocking.svelte";
  import { followKeyboard, touch } from "../phone/keyboard";
  import Tabs from "../phone/Tabs.svelte";
  import { listing } from "../sessions/listing.svelte";
  import { actions } from "./actions";
  import { address } from "./address.svelte";
  import { opening } from "./opening.svelte";
  import { arrange, layout, narrow, panel } from "./panel.svelte";
  import Floating from "../terminals/Floating.svelte";
  import Sidebar from "./Sidebar.svelte";

  let frame = $state<HTMLElement>();
  let swiping = $state(false);
  let settings = $state.raw<{ page: string }>();
  let sidebar = $state<Sidebar>();
  const pins = $derived(listing.view?.pins ?? []);
  const pinned = $derived(pins.length > 0);
  const listed = $derived(narrow.current ? address.tab === "sessions" : !layout.collapsed);

  function open(id: string | null) {
    if (id === null || narrow.current) panel.uncover();
    address.go(id);
  }

  function showList(shown: boolean) {
    if (narrow.current) address.turn(shown ? "sessions" : "chat");
    else arrange({ collapsed: !shown });
  }

  async function resume(query: string) {
    showList(true);
    if (query) listing.search(query);
    await tick();
    sidebar?.focusSearch();
  }

  $effect(() => (touch.current ? followKeyboard() : undefined));
  $effect(() => {
    if (!narrow.current || !frame) return;
    const [panes, listening] = [frame, new AbortController()];
    import("../phone/swipe").then(
      ({ swipe }) => swipe(panes, listening.signal, (now) => (swiping = now)),
      console.warn,
    );
    return () => listening.abort();
  });

  $effect(() => actions.on("new", () => open(null)));
  $effect(() => actions.on("open_session", open));
  $effect(() => actions.on("sidebar", () => showList(!listed)));
  $effect(() => actions.on("resume", resume));
  $effect(() => actions.on("app_settings", () => (settings = { page: "" })));
  $effect(() => actions.on("manage", (page) => (settings = { page })));
</script>

{#if socket.status === "signed_out"}
  <SignIn />
{:else if alone}
  {#await Promise.all([import("../lan/Alone.svelte"), language.later()]) then [{ default: Alone }]}<Alone />{/await}
  <Unlocking />
  <Notifying />
{:else}
  <div bind:this={frame} class="frame">
    <aside
      data-pane="sessions"
      class={{ away: address.tab !== "sessions", collapsed: layout.collapsed }}
      style:--sidebar-width={layout.sidebar && `${layout.sidebar}px`}
    >
      <Sidebar bind:this={sidebar} onopen={open} onhide={narrow.current ? undefined : () => showList(false)} />
      {#if !narrow.current}
        <Divider
          label={t("sidebar.width")}
          edge="right"
          min={240}
          max={480}
          onsize={(sidebar) => arrange({ sidebar })}
        />
      {/if}
    </aside>
    <main data-pane="chat" class={{ away: !address.inFront }}>
      {#if pinned}
        {#await import("../list/Pins.svelte") then { default: Pins }}
          <Pins {pins} current={address.chat.id} onopen={open} />
        {/await}
      {/if}
      {#if opening.Workspace && (opening.done || address.inFront)}
        <opening.Workspace onmenu={!narrow.current && !listed ? () => showList(true) : undefined} />
      {/if}
    </main>
    {#if narrow.current}
      <div data-pane="needs" class={["requests", { away: address.tab !== "needs" }]}>
        {#if opening.done || address.tab === "needs"}
          {#await import("../needs/Everything.svelte") then { default: Everything }}
            <Everything near={swiping} />
          {/await}
        {/if}
      </div>
      {#if socket.status === "gone" && !address.inFront}<p class="gone" role="alert">{t("shell.gone")}</p>{/if}
      <Tabs />
    {/if}
  </div>
  <Keys />
  <Notifying />
  <Unlocking />
  <Panels />
  <Floating />
  {#if settings}
    {#await Promise.all( [import("../settings/SettingsSheet.svelte"), language.later()] ) then [{ default: SettingsSheet }]}
      {#if settings}<SettingsSheet asked={settings} onclose={() => (settings = undefined)} />{/if}
    {/await}
  {/if}
{/if}

<style>
  .frame {
    display: flex;
    height: 100%;
  }
  aside {
    position: relative;
    flex: none;
    width: min(var(--sidebar-width), 32vw);
    border-right: 1px solid var(--line);
    background: var(--surface-side);
  }
  main,
  .requests {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  @media (min-width: 761px) {
    /* Out of the flow but laid out, so that the list keeps its scroll place. */
    .collapsed {
      position: fixed;
      height: 100%;
      visibility: hidden;
    }
  }
  .gone {
    grid-area: note;
    margin: 0;
    padding: var(--space-2) var(--gutter);
    background: var(--failed-tint);
    color: var(--failed);
    font-size: var(--size-small);
  }
  @media (max-width: 760px) {
    .frame {
      display: grid;
      grid-template: "pane" minmax(0, 1fr) "note" auto "tabs" auto / minmax(0, 1fr);
      overflow: clip;
    }
    [data-pane] {
      grid-area: pane;
      width: auto;
      min-height: 0;
      border: 0;
      /* The tabs keep clear of the home indicator. */
      --safe-bottom: 0px;
    }
    /* It keeps its layout, and so its scroll place. */
    .away {
      visibility: hidden;
    }
  }
</style>
