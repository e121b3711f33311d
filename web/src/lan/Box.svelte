<!-- Where a message is written. Files that were dropped or pasted wait above it until they are sent. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import MessagesSquare from "@lucide/svelte/icons/messages-square";
  import Paperclip from "@lucide/svelte/icons/paperclip";
  import X from "@lucide/svelte/icons/x";
  import { isComposing, keepFocus } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import Problem from "../manage/Problem.svelte";
  import { touch } from "../phone/keyboard";
  import type { draftFor } from "./draft.svelte";
  import { size } from "./requests";
  import SendSession from "./SendSession.svelte";

  type Props = { draft: ReturnType<typeof draftFor>; name: string; session?: string | null; onsend: () => void };
  let { draft, name, session, onsend }: Props = $props();

  let chooser: HTMLInputElement;
  let field: HTMLTextAreaElement;
  let sharing = $state(false);
  const ready = $derived(!!draft.text.trim() || draft.uploads.some(({ sent }) => sent === undefined));

  $effect(() => {
    if (!touch.current && !document.activeElement?.matches(":read-write")) field.focus();
  });
  $effect(() => {
    void draft.text;
    field.style.height = "0";
    field.style.height = `${field.scrollHeight}px`;
  });

  function send() {
    if (!ready) return;
    draft.send();
    onsend();
  }

  function keydown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
    // A touch keyboard has no Shift+Enter, so there Enter makes the new line.
    if (touch.current && !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    send();
  }

  function paste(event: ClipboardEvent) {
    const { clipboardData: data } = event;
    // Office programs put a picture of the copied text beside it.
    if (!data?.files.length || (data.types.includes("text/html") && data.types.includes("text/plain"))) return;
    event.preventDefault();
    draft.add(data.files);
  }
</script>

{#snippet tool(label: string, Icon: typeof X, onclick: () => void)}
  <button class="button square" aria-label={label} title={label} {onclick}><Icon /></button>
{/snippet}

<div class="place">
  <Problem trouble={draft.trouble} />
  <div class="box">
    {#if draft.uploads.length}
      <ul>
        {#each draft.uploads as upload (upload)}
          <li>
            <bdi class="clipped">{upload.file.name}</bdi>
            <small>{size(upload.file.size)}</small>
            {#if upload.sent !== undefined}
              <progress aria-label={upload.file.name} value={upload.sent} max={upload.file.size || 1}></progress>
            {/if}
            {@render tool(t("colleagues.unstage", { name: upload.file.name }), X, () => draft.drop(upload))}
          </li>
        {/each}
      </ul>
    {/if}
    <textarea
      bind:this={field}
      bind:value={draft.text}
      rows="1"
      dir="auto"
      aria-label={t("colleagues.write", { name })}
      placeholder={t("colleagues.write", { name })}
      onkeydown={keydown}
      onpaste={paste}></textarea>
    <div class="tools">
      {@render tool(t("colleagues.attach"), Paperclip, () => chooser.click())}
      {@render tool(t("colleagues.send_session"), MessagesSquare, () => (sharing = true))}
      <button
        class="button square primary"
        aria-label={t("colleagues.send_to", { name })}
        disabled={!ready}
        onmousedown={keepFocus}
        onclick={send}
      >
        <ArrowUp />
      </button>
    </div>
  </div>
</div>
<input
  bind:this={chooser}
  type="file"
  multiple
  hidden
  onchange={() => (draft.add(chooser.files ?? []), (chooser.value = ""), touch.current || field.focus())}
/>
{#if sharing}<SendSession room={draft.room} {name} {session} onsent={onsend} onclose={() => (sharing = false)} />{/if}

<style>
  .place {
    flex: none;
    width: 100%;
    max-width: var(--column-width);
    margin-inline: auto;
    padding: 0 var(--space-3) var(--space-3);
  }
  .box {
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
    &:has(textarea:focus) {
      border-color: var(--accent);
    }
  }
  textarea {
    display: block;
    width: 100%;
    min-height: max(var(--target), 40px);
    max-height: calc(30 * var(--vh));
    padding: 10px var(--space-3) var(--space-1);
    outline: 0;
    font-size: var(--size-reading);
    resize: none;
  }
  .tools {
    display: flex;
    padding: 0 6px 6px;
  }
  .primary {
    margin-left: auto;
    border-radius: var(--radius);
  }
  ul {
    max-height: calc(22 * var(--vh));
    margin: 0;
    padding: var(--space-1) 6px var(--space-1) var(--space-3);
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  small {
    flex: 1 0 auto;
  }
  progress {
    flex: 0 0 25%;
  }
</style>
