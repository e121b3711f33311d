<!-- The message box, with the choices that apply to the next message. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Camera from "@lucide/svelte/icons/camera";
  import Images from "@lucide/svelte/icons/images";
  import Paperclip from "@lucide/svelte/icons/paperclip";
  import Square from "@lucide/svelte/icons/square";
  import { tick, type Snippet } from "svelte";
  import { troubleOf } from "../api/http";
  import { socket } from "../api/socket.svelte";
  import { isComposing } from "../controls/keys";
  import Menu from "../controls/Menu.svelte";
  import { t, type Key } from "../i18n/language.svelte";
  import { loadMending } from "../markdown/mending.svelte";
  import { touch } from "../phone/keyboard";
  import type { Chat } from "../sessions/chat.svelte";
  import { actions } from "../shell/actions";
  import { address } from "../shell/address.svelte";
  import { panel } from "../shell/panel.svelte";
  import { copyText } from "../transcript/copy";
  import { Completer } from "./completer.svelte";
  import { Recall } from "./recall";

  let { chat, children }: { chat: Chat; children: Snippet } = $props();

  let box = $state<HTMLTextAreaElement>()!;
  let picker: HTMLInputElement;
  let camera = $state<HTMLInputElement>();
  let album = $state<HTMLInputElement>();
  let warmed = false;
  let dragging = $state(false);
  let showingKeys = $state(false);
  let queueUsed = $state(false);
  let extended = $state(false);
  let extension = $state<{ focus(): void }>();
  let outcome = $state<Key>();
  const completer = new Completer(() => chat);
  const recall = new Recall(() => chat);
  const draft = $derived(chat.draft);
  const busy = $derived(chat.status !== "idle");
  const editing = $derived(chat.state?.editing);
  const custom = $derived(draft.mirror?.custom ?? false);
  const sendable = $derived(
    (custom || draft.text.trim() !== "" || draft.images.length > 0) && !draft.uploading && socket.status !== "gone",
  );

  $effect(() => {
    // On a touch screen the focus would raise the keyboard over what the reader came to see.
    if (matchMedia("(pointer: fine)").matches && !document.activeElement?.matches("input")) box.focus();
  });

  // Once loaded, the queue stays: it may hold an edit of a message that has just left. It loads with the run,
  // since a part that is asked for while the server is away never loads.
  $effect(() => {
    if (chat.status === "running" || chat.state?.queue.messages.length) queueUsed = true;
  });

  $effect(() => void (busy && loadMending()));

  $effect(() => {
    if (editing?.listening || editing?.edits || editing?.shortcuts.length || draft.replaced) extended = true;
  });

  $effect(() => actions.on("hotkeys", () => (showingKeys = true)));
  $effect(() => actions.on("copy", copy));
  $effect(() => actions.on("focus_box", reveal));
  $effect(() => actions.on("attach", () => picker.click()));
  $effect(() =>
    actions.on("put_text", (text) => {
      draft.putBack(text);
      void reveal();
    }),
  );

  $effect(() =>
    actions.on("add_text", (text) => {
      draft.putAfter(text, []);
      void reveal();
    }),
  );

  async function copy(answer: string) {
    if (!answer) outcome = "composer.no_answer";
    else outcome = (await copyText(answer)) ? "composer.copied" : "item.copy_failed";
    setTimeout(() => (outcome = undefined), 4000);
  }

  function focus() {
    (custom ? extension : box)?.focus();
  }

  async function reveal() {
    if (panel.covers || !address.inFront) {
      if (panel.covers) panel.uncover();
      address.turn("chat");
      await tick();
    }
    focus();
  }

  function warm() {
    if (warmed) return;
    warmed = true;
    chat.warm();
    // What a run needs, which would otherwise load ahead of its first token.
    import("./Queue.svelte").catch(console.warn);
    loadMending();
  }

  function complete(force = false) {
    completer.ask(box.value.slice(0, box.selectionEnd), box.value.slice(box.selectionEnd), force);
  }

  function input() {
    // The files are listed while the first words are typed, so that `@` need not wait.
    if (box.value.length === 1) chat.call("POST", "/completions").catch(troubleOf);
    warm();
    complete();
  }

  async function show(text: string, caret = text.length) {
    draft.text = text;
    await tick();
    box.setSelectionRange(caret, caret);
  }

  async function accept(index: number) {
    const { text } = draft;
    const { source } = completer.options[index]!;
    const { before, after } = await completer.completed(index, text.slice(box.selectionEnd));
    if (draft.text !== text) return; // The reader typed on while an extension was at it.
    await show(before + after, before.length);
    if (source) complete();
  }

  /** Enter sends what is already complete, and Tab only ever completes. */
  async function choose(event: KeyboardEvent) {
    await completer.answered;
    if (completer.options.length && (event.key === "Tab" || !completer.exact)) await accept(completer.index);
    else if (event.key === "Enter") send(event);
  }

  async function attach(event: Event, list?: FileList | null) {
    dragging = false;
    const files = [...(list ?? [])];
    if (!files.length) return;
    event.preventDefault();
    const target = chat;
    target.draft.uploading++;
    try {
      await target.attempt(async () => (await import("./attach")).attach(target, files));
    } finally {
      target.draft.uploading--;
    }
  }

  function picked(event: Event & { currentTarget: HTMLInputElement }) {
    const input = event.currentTarget;
    void attach(event, input.files).then(() => (input.value = ""));
  }

  function paste(event: ClipboardEvent) {
    // Spreadsheets and word processors add a picture of the text that was copied.
    const data = event.clipboardData;
    if (!(data?.types.includes("text/html") && data.getData("text/plain"))) void attach(event, data?.files);
  }

  function drag(event: DragEvent) {
    dragging = !!event.dataTransfer?.types.includes("Files");
    if (dragging) event.preventDefault();
  }

  function send(event: Event, later = false) {
    event.preventDefault();
    if (!sendable) return;
    warmed = false;
    completer.close();
    recall.forget();
    // A custom editor has the newest text, and hands it back to be sent.
    void (custom ? chat.attempt(() => chat.call("POST", "/editor/submission")) : chat.send(later));
    focus();
  }

  function keydown(event: KeyboardEvent) {
    const { key, altKey } = event;
    if (isComposing(event) || event.shiftKey) return;
    const step = altKey || event.ctrlKey || event.metaKey ? 0 : { ArrowUp: -1, ArrowDown: 1 }[key];
    const open = completer.options.length > 0;
    if (key === "Escape") return completer.close();
    // A touch keyboard has no Shift+Enter, so there Enter makes the new line.
    if (key === "Enter" && touch.current && !(altKey || event.ctrlKey || event.metaKey)) return;
    if (open && step) completer.move(step);
    else if (open && !altKey && (key === "Enter" || key === "Tab")) void choose(event);
    else if (key === "Enter") send(event, altKey);
    else if (key === "Tab" && editing?.triggers.length && /\S/.test(box.value[box.selectionEnd - 1] ?? ""))
      complete(true);
    else if (step && recall.applies(box, step)) void recall.step(step, show);
    else return /^(Arrow|Home|End|Page)/.test(key) ? completer.close() : undefined;
    event.preventDefault();
  }

  function fit() {
    void draft.text;
    // The wrapper keeps its height while the box is measured, or the conversation above would be nudged.
    const wrapper = box.parentElement!;
    box.style.height = "0";
    box.style.height = `${box.scrollHeight}px`;
    wrapper.style.height = `${box.offsetHeight}px`;
  }

  // Browsers with `field-sizing` grow the box themselves.
  if (!CSS.supports("field-sizing", "content")) $effect(fit);
</script>

<svelte:window
  ondragover={drag}
  ondragleave={() => (dragging = false)}
  ondrop={(event) => attach(event, event.defaultPrevented ? null : event.dataTransfer?.files)}
/>

{#if queueUsed}
  {#await import("./Queue.svelte") then { default: Queue }}<Queue {chat} />{/await}
{/if}
{#if showingKeys}
  {#await import("./Hotkeys.svelte") then { default: Hotkeys }}<Hotkeys
      {chat}
      onclose={() => (showingKeys = false)}
    />{/await}
{/if}

<form class={{ dragging }} onsubmit={send}>
  {#if completer.options.length}
    {#await import("./Completions.svelte") then { default: Completions }}<Completions {completer} {accept} />{/await}
  {/if}
  {#if draft.images.length}
    {#await import("./Thumbnails.svelte") then { default: Thumbnails }}
      <Thumbnails
        {chat}
        images={draft.images}
        onremove={(image) => (draft.images = draft.images.filter((other) => other !== image))}
      />
    {/await}
  {/if}
  {#if extended && editing}
    {#await import("./Extended.svelte") then { default: Extended }}
      <Extended
        bind:this={extension}
        {chat}
        {editing}
        {box}
        onlisten={() => document.activeElement === box && complete()}
      />
    {/await}
  {/if}
  <div hidden={custom}>
    <textarea
      bind:this={box}
      bind:value={draft.text}
      rows="1"
      aria-label={t("composer.message")}
      placeholder={t(chat.status === "running" ? "composer.steer" : "composer.placeholder")}
      onkeydown={keydown}
      aria-autocomplete="list"
      aria-controls={completer.options.length ? "completions" : undefined}
      aria-activedescendant={completer.options.length ? `completion-${completer.index}` : undefined}
      oninput={input}
      onpaste={paste}
      onblur={() => completer.close()}
      onclick={() => completer.close()}
      onpointerdown={warm}></textarea>
  </div>
  {#if draft.uploading || draft.warned === draft.text}
    <p role="status">{t(draft.uploading ? "composer.uploading" : "composer.anyway")}</p>
  {:else if outcome}
    <p role="status">{t(outcome)}</p>
  {/if}
  <div class="row">
    <input bind:this={picker} type="file" multiple hidden onchange={picked} />
    {#if touch.current}
      <input bind:this={camera} type="file" accept="image/*" capture="environment" hidden onchange={picked} />
      <input bind:this={album} type="file" accept="image/*" multiple hidden onchange={picked} />
      <Menu
        label={t("composer.attach")}
        icon={Paperclip}
        commands={[
          { label: t("phone.camera"), icon: Camera, run: () => camera?.click() },
          { label: t("phone.album"), icon: Images, run: () => album?.click() },
          { label: t("phone.file"), icon: Paperclip, run: () => picker.click() },
        ]}
      />
    {:else}
      <button
        type="button"
        class="button square"
        aria-label={t("composer.attach")}
        title={t("composer.attach")}
        onclick={() => picker.click()}
      >
        <Paperclip />
      </button>
    {/if}
    <div class="choices">{@render children()}</div>
    {#if busy}
      <button
        type="button"
        class="button outlined square stop"
        aria-label={t("composer.stop")}
        title={t("composer.stop")}
        onclick={() => chat.stop()}
      >
        <Square />
      </button>
    {/if}
    <button
      class="button primary square"
      aria-label={t("composer.send")}
      title={t("composer.send")}
      disabled={!sendable}
    >
      <ArrowUp />
    </button>
  </div>
</form>

<style>
  form {
    position: relative;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }
  form:has(textarea:focus) {
    border-color: color-mix(in srgb, var(--accent) 55%, transparent);
  }
  .dragging {
    outline: 2px dashed var(--accent);
    outline-offset: -1px;
  }
  p {
    margin: 0;
    padding: 0 var(--space-4) var(--space-1);
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  textarea {
    display: block;
    width: 100%;
    min-height: 50px;
    max-height: calc(40 * var(--vh));
    padding: var(--space-3) var(--space-4) var(--space-1);
    font-size: var(--size-reading);
    line-height: 1.55;
    outline: 0;
    resize: none;
    field-sizing: content;
  }
  .row {
    container: composer / inline-size;
    display: flex;
    gap: 6px;
    padding: 0 var(--space-2) var(--space-2);
  }
  .choices {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  @container composer (max-width: 448px) {
    .choices :global(.lucide-chevron-down) {
      display: none;
    }
  }
  .row > button {
    border-radius: var(--radius);
  }
  .stop :global(svg) {
    width: 11px;
    fill: currentColor;
  }
</style>
