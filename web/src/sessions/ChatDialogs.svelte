<!-- Does the actions that are about one chat, most of which open a dialog. Each loads on first use. -->
<script lang="ts">
  import { actions } from "../shell/actions";
  import type { Chat } from "./chat.svelte";

  let { chat }: { chat: Chat } = $props();

  let picking = $state<"model" | "folder" | "mode" | "thinking" | "session" | "setup" | "advanced" | "name">();
  let handing = $state(false);
  let trusting = $state(false);
  let leaving = $state<"share" | "bug">();
  let typed = $state("");
  const onclose = () => (picking = undefined);

  function pick(what: typeof picking, filter = "") {
    if (what === "model") chat.warm(true);
    typed = filter;
    picking = what;
  }

  function leave(what: typeof leaving, wanted: string) {
    typed = wanted;
    leaving = what;
  }

  $effect(() => {
    const post = (path: string, body?: object) => void chat.attempt(() => chat.call("POST", path, body));
    const stops = [
      actions.on("model", (filter) => pick("model", filter)),
      actions.on("thinking", (filter) => pick("thinking", filter)),
      actions.on("settings", () => pick("setup")),
      actions.on("session", () => pick("session")),
      actions.on("folder", () => pick("folder")),
      actions.on("mode", () => pick("mode")),
      actions.on("advanced", () => pick("advanced")),
      actions.on("rename", () => pick("name")),
      actions.on("stop", () => chat.stop()),
      actions.on("handover", () => (handing = true)),
      actions.on("compact", (instructions) => post("/compaction", { instructions })),
      actions.on("cycle_model", () => post("/model/next")),
      actions.on("cycle_thinking", () => post("/thinking/next")),
      actions.on("login", (provider) => actions.run("manage", `providers ${provider}`.trim())),
      actions.on("logout", (provider) => actions.run("login", provider)),
      actions.on("scoped-models", () => actions.run("manage", "models cycle")),
      actions.on("changelog", () => actions.run("manage", "pi")),
      actions.on("trust", () => (trusting = true)),
      actions.on("share", (wanted) => leave("share", wanted)),
      actions.on("bug", (wanted) => leave("bug", wanted)),
    ];
    return () => stops.forEach((stop) => stop());
  });
</script>

{#if handing}
  {#await import("../sharing/HandoverSheet.svelte") then { default: HandoverSheet }}
    <HandoverSheet {chat} onclose={() => (handing = false)} />
  {/await}
{/if}
{#if trusting}
  {#await import("../manage/trust/TrustSheet.svelte") then { default: TrustSheet }}
    <TrustSheet {chat} onclose={() => (trusting = false)} />
  {/await}
{/if}
{#if leaving}
  {#await leaving === "share" ? import("../manage/outbound/Share.svelte") : import("../manage/outbound/Bug.svelte") then { default: Outbound }}
    <Outbound session={chat.id ?? chat.handle} wanted={typed} onclose={() => (leaving = undefined)} />
  {/await}
{/if}
{#if picking}
  {#await import("../agent/dialogs") then dialogs}
    {#if picking === "model"}
      <dialogs.ModelPicker {chat} {typed} {onclose} />
    {:else if picking === "mode"}
      <dialogs.ModePicker {chat} {onclose} />
    {:else if picking === "folder"}
      <dialogs.FolderPicker {chat} {onclose} />
    {:else if picking === "name"}
      <dialogs.RenameSheet {chat} {onclose} />
    {:else if picking === "thinking"}
      <dialogs.ThinkingPicker {chat} {typed} {onclose} />
    {:else if picking === "session"}
      <dialogs.FiguresSheet {chat} {onclose} onsetup={() => pick("setup")} />
    {:else if picking === "setup"}
      <dialogs.SetupSheet {chat} {onclose} onadvanced={() => pick("advanced")} />
    {:else}
      <dialogs.AdvancedSheet {chat} {onclose} />
    {/if}
  {/await}
{/if}
