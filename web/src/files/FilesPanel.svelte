<!-- A folder, and a tab for each open file. -->
<script lang="ts">
  import FolderIcon from "@lucide/svelte/icons/folder";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { socket } from "../api/socket.svelte";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { panel } from "../shell/panel.svelte";
  import Asking from "./Asking.svelte";
  import { commands } from "./commands.svelte";
  import { desk } from "./desk.svelte";
  import "./files.css";
  import FileTab from "./FileTab.svelte";
  import Folder from "./Folder.svelte";
  import { nameOf, places } from "./requests";

  let { chat }: { chat: Chat } = $props();

  const cwd = $derived(chat.state?.cwd ?? "");
  const followed = $derived(desk.shown?.path ?? desk.folder);

  $effect(() => desk.setProject(cwd));

  $effect(() => {
    const wanted = panel.wanted;
    if (wanted) untrack(() => desk.attempt(() => desk.go(wanted.argument, desk.project)));
  });

  // The first news comes at once, and is what loads the file or folder.
  $effect(() => {
    if (!socket.connected || !followed) return;
    socket.send({ type: "watch_files", paths: [followed] });
    return () => socket.send({ type: "watch_files", paths: [] });
  });

  $effect(() => {
    if (socket.connected) untrack(() => desk.attempt(async () => (desk.places = await places())));
  });

  function answered() {
    commands.question?.onclose?.();
    commands.question = undefined;
  }
</script>

<div class="files-panel">
  {#if desk.tabs.length}
    <div class="tabs" role="group" aria-label={t("files.tabs")}>
      <div class={["tab", { shown: !desk.shown }]}>
        <button class="button" aria-current={!desk.shown} onclick={() => desk.show()}>
          <FolderIcon />{t("files.browse")}
        </button>
      </div>
      {#each desk.tabs as tab (tab)}
        {const shown = $derived(tab === desk.shown)}
        {const name = $derived(nameOf(tab.path))}
        <div class={["tab", { shown }]} {@attach (node) => void (shown && node.scrollIntoView({ block: "nearest" }))}>
          <button class="button" title={tab.path} aria-current={shown} onclick={() => desk.show(tab)}>
            <span class="clipped">{spelled(name)}</span>
          </button>
          {#if tab.draft}<span class="dot" role="img" aria-label={t("files.unsaved")}></span>{/if}
          <button class="button square" aria-label={t("files.close", { name })} onclick={() => commands.close(tab)}>
            <X />
          </button>
        </div>
      {/each}
    </div>
  {/if}
  {#if desk.trouble && !desk.shown?.conflict}<div class="trouble"><ProblemNote trouble={desk.trouble} /></div>{/if}
  {#if desk.shown}
    {#each [desk.shown] as file (file)}<FileTab {file} />{/each}
  {:else}
    {#key desk.folder}<Folder />{/key}
  {/if}
</div>
{#each commands.question ? [commands.question] : [] as question (question)}
  <Asking {question} onclose={answered} />
{/each}

<style>
  .tabs {
    display: flex;
    flex: none;
    gap: 2px;
    padding: var(--space-1) var(--space-2);
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
  }
  .tab {
    display: flex;
    flex: none;
    align-items: center;
    border-radius: var(--radius-small);
  }
  .tab > button {
    max-width: 180px;
  }
  .shown {
    background: var(--selected);
  }
  .shown > button:first-child {
    color: var(--text);
  }
  .dot {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
