<!-- One chat: its conversation, what stands in its way, and the message box. -->
<script lang="ts">
  import Brain from "@lucide/svelte/icons/brain";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Folder from "@lucide/svelte/icons/folder";
  import ShieldOff from "@lucide/svelte/icons/shield-off";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import { untrack, type Component } from "svelte";
  import { figures } from "../agent/figures.svelte";
  import { thinkingName } from "../agent/names";
  import { replayStart } from "../agent/start";
  import { socket } from "../api/socket.svelte";
  import Composer from "../composer/Composer.svelte";
  import Elsewhere from "../elsewhere/Elsewhere.svelte";
  import { t } from "../i18n/language.svelte";
  import { visit } from "../outside/visit.svelte";
  import { bindings } from "../keys/bindings.svelte";
  import { actions } from "../shell/actions";
  import logo from "../style/logo.svg";
  import Conversation from "../transcript/Conversation.svelte";
  import Rewinding from "../rewind/Rewinding.svelte";
  import WorktreeNote from "../worktrees/WorktreeNote.svelte";
  import Worktrees from "../worktrees/Worktrees.svelte";
  import type { Chat } from "./chat.svelte";
  import ChatDialogs from "./ChatDialogs.svelte";
  import { folderName } from "./folder";
  import { installing } from "./installing.svelte";
  import { listing } from "./listing.svelte";
  import { MODE_ICONS } from "./modes";
  import ProblemNote from "./ProblemNote.svelte";

  let { chat }: { chat: Chat } = $props();

  const ui = $derived(chat.state?.extension_ui);
  const extended = $derived(
    Boolean(ui && (ui.notes.length || ui.statuses.length || chat.screens.all.length || ui.title)),
  );
  const retry = $derived(chat.status === "idle" ? null : chat.state?.vitals.retry);
  let NeedsPanel = $state.raw<Component>();
  const fresh = $derived(chat.id === null && chat.transcript.empty && !chat.state?.pending.length);
  const trouble = $derived(chat.unavailable ?? chat.trouble ?? chat.state?.problem);
  const noted = $derived(Boolean(chat.state?.asks_trust || chat.state?.offer));
  const holder = $derived(chat.state?.holder);
  const cwd = $derived(chat.state?.cwd ?? "");
  const warmable = $derived(chat.id === null && listing.rows !== undefined && cwd !== "" && socket.connected);

  // pi's start takes a whole core, so it waits until the list is on screen.
  $effect(() => {
    if (!warmable) return;
    void cwd;
    const frame = requestAnimationFrame(() => setTimeout(() => untrack(() => chat.warm())));
    return () => cancelAnimationFrame(frame);
  });

  // Fetched after the first drawing and ahead of any request, so that neither waits for it.
  $effect(() => {
    if (!socket.connected) return;
    import("../needs/Panel.svelte").then((module) => (NeedsPanel = module.default), console.warn);
  });

  $effect(() => {
    if (socket.connected) untrack(() => replayStart(chat));
  });
</script>

<div class={["chat", { fresh }]}>
  {#each chat.screens.of("header") as screen (screen)}
    {#await import("../extension_ui/Header.svelte") then { default: Header }}<Header {screen} />{/await}
  {/each}
  <div class="above">
    <Conversation {chat} />
    {#if fresh}
      <div class="welcome">
        <img src={logo} alt="" width="40" height="40" />
        <h2>{t("welcome.title")}</h2>
      </div>
    {/if}
  </div>
  <div class="column below">
    <Elsewhere {chat} />
    <WorktreeNote {chat} />
    <Worktrees {chat} />
    <Rewinding {chat} />
    {#if installing.active || trouble?.code === "no_pi"}
      {#await import("./InstallNote.svelte") then { default: InstallNote }}<InstallNote {chat} {trouble} />{/await}
    {:else if trouble?.code === "no_model"}
      {#await import("./FirstRun.svelte") then { default: FirstRun }}<FirstRun {chat} />{/await}
    {:else if trouble}
      <ProblemNote {trouble}>
        {#if trouble.code === "broken_extension"}
          <button class="button outlined" onclick={() => chat.startWithoutExtensions()}>
            {t("problem.without_extensions")}
          </button>
          <button class="button outlined" onclick={() => actions.run("advanced")}>{t("advanced.title")}</button>
        {:else if trouble === chat.state?.problem && ["no_addition", "python_extension"].includes(trouble.code)}
          <button class="button outlined" onclick={() => actions.run("advanced")}>{t("advanced.title")}</button>
        {:else if trouble.code === "folder_gone" || trouble.code === "no_folder"}
          <button class="button outlined" onclick={() => actions.run("folder")}>{t("folder.choose")}</button>
        {/if}
      </ProblemNote>
    {/if}
    {#if noted}
      {#await import("../manage/trust/Notes.svelte") then { default: Notes }}<Notes {chat} />{/await}
    {/if}
    {#if retry}
      {#await import("../agent/RetryNote.svelte") then { default: RetryNote }}<RetryNote {chat} {retry} />{/await}
    {/if}
    {#if ui && extended}
      {#await import("../extension_ui/Above.svelte") then { default: Above }}<Above {chat} {ui} />{/await}
    {/if}
    {#if chat.screens.of("panel").length}
      {#await import("../screens/Panels.svelte") then { default: Panels }}<Panels {chat} />{/await}
    {/if}
    {#if NeedsPanel}<NeedsPanel />{/if}
    {#if holder}
      {#await import("../sharing/Holder.svelte") then { default: Holder }}<Holder {holder} />{/await}
    {/if}
    {#if holder?.kind !== "program"}
      <Composer {chat}>
        {#if chat.state}
          {const name = $derived(chat.state.model?.name ?? t("model.default"))}
          <button
            type="button"
            class="button"
            aria-label="{t('model.choose')}: {name}"
            title={bindings.hint(t("model.choose"), "cycle_model")}
            onclick={() => actions.run("model")}
          >
            <span class="clipped">{name}</span><ChevronDown />
          </button>
          {const level = $derived(thinkingName(chat.state.vitals.thinking ?? figures.of(chat)?.thinking))}
          <button
            type="button"
            class="button brief"
            aria-label="{t('thinking.choose')}: {level}"
            title={bindings.hint(t("thinking.choose"), "cycle_thinking")}
            onclick={() => actions.run("thinking")}
          >
            <Brain /><span class="clipped">{level}</span><ChevronDown />
          </button>
          {const mode = $derived(t(`mode.${chat.mode ?? "ungated"}`))}
          {const Icon = $derived(chat.mode ? MODE_ICONS[chat.mode] : ShieldOff)}
          <button
            type="button"
            class={["button", chat.mode ? "brief" : "ungated"]}
            aria-label="{t('mode.title')}: {mode}"
            onclick={() => actions.run("mode")}
          >
            <Icon /><span class="clipped">{mode}</span><ChevronDown />
          </button>
        {/if}
      </Composer>
    {/if}
    {#if fresh && cwd}
      {const name = $derived(folderName(cwd))}
      <div class="start">
        <button
          class="button"
          aria-label="{t('folder.choose')}: {name}"
          title={cwd}
          onclick={() => actions.run("folder")}
        >
          <Folder /><span class="clipped">{name}</span><ChevronDown />
        </button>
        {#if !visit.outside}<button class="button" onclick={() => actions.run("advanced")}>
            <SlidersHorizontal />{t("advanced.title")}
          </button>{/if}
      </div>
    {/if}
    {#if ui && extended}
      {#await import("../extension_ui/Below.svelte") then { default: Below }}<Below {chat} {ui} />{/await}
    {/if}
  </div>
</div>

<ChatDialogs {chat} />

<style>
  .chat {
    display: flex;
    flex-direction: column;
    grid-area: chat;
    min-width: 0;
    min-height: 0;
  }
  .above {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .above::after {
    content: "";
    position: absolute;
    inset: auto var(--space-3) 0;
    height: var(--space-3);
    background: linear-gradient(transparent, var(--surface));
    pointer-events: none;
  }
  .below {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding-bottom: max(var(--space-4), var(--safe-bottom));
  }
  .start {
    display: flex;
    justify-content: space-between;
    padding: var(--space-1) var(--space-2) 0;
  }
  .ungated,
  .start > :last-child {
    flex: none;
  }
  @container composer (max-width: 448px) {
    .brief {
      flex: none;
    }
    .brief span {
      display: none;
    }
  }
  .welcome {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-6) var(--gutter);
  }
  h2 {
    margin: 0;
    font-size: var(--size-title);
    font-weight: 560;
    letter-spacing: -0.02em;
  }
  @media (max-width: 760px) {
    .below {
      padding-inline: var(--space-2);
      padding-bottom: var(--space-2);
    }
  }
  @media (min-width: 761px) {
    .fresh {
      --column-width: 680px;
    }
    .fresh .above:first-child {
      flex: 0 1 42%;
    }
    .fresh .above:not(:first-child) {
      flex: 0 1 160px;
    }
    .welcome {
      align-content: end;
    }
  }
</style>
