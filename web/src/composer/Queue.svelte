<!-- The messages that wait for the run, in the order in which it will take them. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onDestroy, tick, untrack } from "svelte";
  import { troubleOf } from "../api/http";
  import { socket } from "../api/socket.svelte";
  import { isComposing, isRepeatClick } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import { takeBack } from "./receipts";
  import Thumbnails from "./Thumbnails.svelte";

  /** The head start of the window that the reader is in. */
  const UNFOCUSED_MS = 300;

  let { chat }: { chat: Chat } = $props();

  const { draft } = untrack(() => chat);
  let editing = $state<{ id: string; text: string; was: string }>();
  let late = $state(false);
  const messages = $derived(chat.state?.queue.messages ?? []);
  let visibility = $state(document.visibilityState);
  const strays = $derived(messages.flatMap(({ id, stranded }) => (stranded ? [id] : [])).join());

  // What pi left behind goes to the box of the first window that asks.
  $effect(() => {
    if (!strays || !socket.connected || visibility !== "visible") return;
    const take = () => takeBack(chat, "POST", "/stranded", append).catch(troubleOf);
    const timer = setTimeout(take, document.hasFocus() ? 0 : UNFOCUSED_MS);
    return () => clearTimeout(timer);
  });

  // The run may take a message while it is being edited. The new wording then goes to the box.
  $effect(() => {
    if (editing && !messages.some(({ id }) => id === editing?.id)) untrack(rescue);
  });
  $effect(() => {
    if (!late) return;
    const timer = setTimeout(() => (late = false), 6000);
    return () => clearTimeout(timer);
  });
  onDestroy(rescue);

  async function append(text: string, images: string[]) {
    // Someone who is typing goes on where they were.
    const box =
      document.activeElement instanceof HTMLTextAreaElement && draft.text ? document.activeElement : undefined;
    const selection = [box?.selectionStart ?? 0, box?.selectionEnd ?? 0] as const;
    draft.putAfter(text, images);
    await tick();
    box?.setSelectionRange(...selection);
  }

  function rescue() {
    if (editing && editing.text !== editing.was) {
      draft.putBack(editing.text);
      late = true;
    }
    editing = undefined;
  }

  function request(work: () => Promise<unknown>) {
    return chat.attempt(() =>
      work().catch((error) => {
        if (troubleOf(error).code !== "no_entry") throw error;
        late = true;
      }),
    );
  }

  const change = (id: string, body: object) => request(() => chat.call("PATCH", `/queue/${id}`, body));

  function save() {
    const { id, text, was } = editing!;
    editing = undefined;
    if (text === was || !text.trim()) return;
    void request(() =>
      chat.call("PATCH", `/queue/${id}`, { text }).catch((error) => {
        draft.putBack(text);
        throw error;
      }),
    );
  }

  function pullBack(id: string) {
    void request(() => takeBack(chat, "DELETE", `/queue/${id}`));
  }

  function keydown(event: KeyboardEvent) {
    if (isComposing(event)) return;
    if (event.key === "Escape") editing = undefined;
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    save();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

{#if late}<p role="status">{t("composer.queue.taken")}</p>{/if}
{#if messages.length}
  <ol aria-label={t("composer.queue")}>
    {#each messages as { id, text, images, later, stranded }, index (id)}
      <li>
        {#if editing?.id === id}
          <textarea
            bind:value={editing.text}
            aria-label={t("composer.queue.edit")}
            onkeydown={keydown}
            {@attach (box) => box.focus()}></textarea>
          <button class="button" onclick={() => (editing = undefined)}>{t("composer.queue.cancel")}</button>
          <button class="button outlined" onclick={save}>{t("composer.queue.save")}</button>
        {:else}
          <button
            class="button kind"
            disabled={stranded}
            title={t("composer.queue.switch")}
            onclick={() => change(id, { later: !later })}
          >
            {t(`composer.queue.${stranded ? "stranded" : later ? "later" : "steer"}`)}
          </button>
          {#if images.length}<Thumbnails {chat} {images} />{/if}
          <button
            class="button text"
            disabled={stranded}
            aria-label={t("composer.queue.edit")}
            title={t("composer.queue.edit")}
            onclick={() => {
              if (editing) save();
              editing = { id, text, was: text };
            }}
          >
            <span class="clipped">{text.slice(0, 300)}</span>
          </button>
          {#each [["up", -1, ArrowUp], ["down", 1, ArrowDown]] as const as [name, step, Icon] (name)}
            {#if !stranded && messages[index + step]?.later === later}
              <button
                class="button square"
                aria-label={t(`composer.queue.${name}`)}
                title={t(`composer.queue.${name}`)}
                onclick={() => change(id, { step })}
              >
                <Icon />
              </button>
            {/if}
          {/each}
          <button
            class="button square"
            aria-label={t("composer.queue.back")}
            title={t("composer.queue.back")}
            onclick={(event) => isRepeatClick(event) || pullBack(id)}
          >
            <Undo />
          </button>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    flex: none;
    max-height: calc(28 * var(--vh));
    margin: 0 var(--space-3);
    padding: var(--space-1);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-bottom: 0;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--surface-side);
  }
  li {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .kind {
    flex: none;
    justify-content: start;
    min-width: 60px;
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  .text {
    flex: 1;
    justify-content: start;
    color: var(--text);
    cursor: text;
  }
  textarea {
    flex: 1;
    min-width: 0;
    max-height: calc(20 * var(--vh));
    padding: 6px var(--space-2);
    border-radius: var(--radius-small);
    background: var(--surface-raised);
    font-size: var(--size-input);
    resize: none;
    field-sizing: content;
  }
  p {
    margin: 0 var(--space-4) var(--space-1);
    color: var(--text-faint);
    font-size: var(--size-small);
  }
</style>
