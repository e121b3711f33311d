<!-- Writes a new note or edits one: as one line, a form or long text. -->
<script lang="ts">
  import ImagePlus from "@lucide/svelte/icons/image-plus";
  import ListChecks from "@lucide/svelte/icons/list-checks";
  import TextAlignStart from "@lucide/svelte/icons/text-align-start";
  import X from "@lucide/svelte/icons/x";
  import { isComposing } from "../controls/keys";
  import { t, type Key } from "../i18n/language.svelte";
  import Asking from "./Asking.svelte";
  import { blank, drafts, isBlank, KINDS, NEW, wordsOf, type Content, type Draft, type Kind } from "./drafts.svelte";
  import { screenshotAddress } from "./hand";
  import { inbox } from "./inbox.svelte";

  /** Without `opened`, it is the field for a new note. */
  let { opened }: { opened?: Draft } = $props();

  const SHAPES = [
    ["form", ListChecks],
    ["text", TextAlignStart],
  ] as const;
  const MOST_SCREENSHOTS = 20;
  let untouched = $state.raw(blank());
  let line: HTMLInputElement;
  let picker: HTMLInputElement;
  let asking = $state(false);
  let uploading = $state(false);
  let uploads = Promise.resolve();
  const key = $derived(opened?.id ?? NEW);
  const draft = $derived(drafts.all.get(key) ?? opened ?? untouched);
  const content = $derived(draft.content);
  const shape = $derived(opened ? "form" : draft.shape);
  const changed = $derived(drafts.all.has(key) && (!!opened || !isBlank(content)));
  /** A field with text in it is never hidden, also while that text is being replaced. */
  let held = $state<string[]>([]);
  const names = $derived.by(() => {
    const form: string[] = shape === "form" ? (inbox.list?.forms[content.kind] ?? []) : [];
    const others = Object.keys(content.fields).filter((name) => content.fields[name] || held.includes(name));
    const all = [...form, ...others].filter((name, index, all) => name !== "text" && all.indexOf(name) === index);
    return shape !== "line" || others.includes("text") ? [...all, "text"] : all;
  });

  export function focus() {
    line.focus();
  }

  function change(part: Partial<Content>) {
    const next = { ...draft, due: false, content: { ...content, ...part } };
    drafts.put(key, next);
    if (opened) inbox.editing = next;
  }

  function leave() {
    if (opened) inbox.editing = undefined;
    else focus();
  }

  async function save(event: Event) {
    event.preventDefault();
    if (uploading) await uploads;
    if (isBlank(content)) return;
    void inbox.save(draft);
    if (!opened) drafts.put(NEW, blank(content.kind));
    leave();
  }

  function discard() {
    inbox.discard(key, draft);
    untouched = blank();
    leave();
  }

  function keydown(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    if (isComposing(event)) return event.target === line && !event.isComposing ? event.preventDefault() : undefined;
    if (event.ctrlKey || event.metaKey) void save(event);
  }

  function add(event: Event, list?: FileList | null) {
    const files = [...(list ?? [])];
    if (!files.length) return;
    event.preventDefault();
    // The editor may be closed before the server answers.
    const [at, began] = [key, draft];
    if (!opened) drafts.put(at, began);
    inbox.trouble = undefined;
    uploading = true;
    for (const file of files) uploads = uploads.then(() => inbox.upload(at, began, file));
    const last = uploads;
    void last.then(() => last === uploads && (uploading = false));
  }

  function paste(event: ClipboardEvent) {
    const data = event.clipboardData;
    const text = data?.getData("text/plain") ?? "";
    // Spreadsheets and word processors add a picture of the text that was copied.
    if (!(text && data?.types.includes("text/html"))) add(event, data?.files);
    // A one-line field would flatten it.
    if (event.defaultPrevented || event.target !== line || !text.trim().includes("\n")) return;
    event.preventDefault();
    change({ fields: { ...content.fields, text: [content.fields.text, text].filter(Boolean).join("\n\n") } });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form
  class={{ opened }}
  aria-label={t(opened ? "notes.edit" : "notes.new")}
  onsubmit={save}
  onkeydown={keydown}
  onpaste={paste}
  ondrop={(event) => add(event, event.dataTransfer?.files)}
>
  <div class="fields">
    <input
      bind:this={line}
      bind:value={() => content.title, (title) => change({ title })}
      aria-label={t("notes.title")}
      placeholder={t(opened ? "notes.title" : "notes.placeholder")}
      autocomplete="off"
    />
    {#each names as name (name)}
      <label>
        <span>{t(`notes.field.${name}` as Key)}</span>
        <textarea
          class={{ long: shape === "text" && name === "text" }}
          bind:value={
            () => content.fields[name] ?? "", (text) => change({ fields: { ...content.fields, [name]: text } })
          }
          onfocus={() => (held = [name])}
          onblur={() => (held = [])}></textarea>
      </label>
    {/each}
    {#if content.screenshots.length}
      <div class="screenshots">
        {#each content.screenshots as name, index (name)}
          {const address = $derived(screenshotAddress(draft.id, name))}
          <span>
            <a href={address} target="_blank">
              <img src={address} alt={t("notes.screenshot", { number: index + 1 })} />
            </a>
            <button
              type="button"
              class="button square"
              aria-label={t("notes.remove_screenshot", { number: index + 1 })}
              onclick={() => change({ screenshots: content.screenshots.filter((other) => other !== name) })}
            >
              <X />
            </button>
          </span>
        {/each}
      </div>
    {/if}
  </div>
  <div class="row">
    <select
      class="button"
      aria-label={t("notes.kind")}
      bind:value={() => content.kind, (kind: Kind) => change({ kind })}
    >
      {#each KINDS as kind (kind)}<option value={kind}>{t(`notes.kind.${kind}`)}</option>{/each}
    </select>
    {#each opened ? [] : SHAPES as [other, Icon] (other)}
      <button
        type="button"
        class="button"
        aria-label={t(`notes.shape.${other}`)}
        aria-pressed={shape === other}
        onclick={() => drafts.put(key, { ...draft, shape: shape === other ? "line" : other })}
      >
        <Icon /><span class="shape">{t(`notes.shape.${other}`)}</span>
      </button>
    {/each}
    <input
      bind:this={picker}
      type="file"
      accept="image/png,image/jpeg,image/gif,image/webp"
      multiple
      hidden
      onchange={(event) => (add(event, picker.files), (picker.value = ""))}
    />
    <button
      type="button"
      class="button square"
      aria-label={t("notes.add_screenshot")}
      title={t("notes.add_screenshot")}
      disabled={content.screenshots.length >= MOST_SCREENSHOTS}
      onclick={() => picker.click()}
    >
      {#if uploading}<span class="pulse"></span>{:else}<ImagePlus />{/if}
    </button>
    <span class="end">
      {#if changed && (names.length || content.screenshots.length)}
        <button type="button" class="button" onclick={() => (asking = true)}>{t("notes.discard")}</button>
      {/if}
      <button class="button outlined primary" disabled={!changed || isBlank(content)}>{t("notes.save")}</button>
    </span>
  </div>
</form>

{#if asking}
  <Asking
    verb={t("notes.discard")}
    subject={wordsOf(content).slice(0, 200)}
    warning={t("notes.discard_warning")}
    onyes={discard}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  form {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 70%;
    margin: var(--space-3) var(--space-3) var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  form:has(input:focus, textarea:focus) {
    border-color: color-mix(in srgb, var(--accent) 55%, transparent);
  }
  .opened {
    flex: 0 1 auto;
    min-height: 0;
    max-height: none;
    margin-top: 0;
  }
  .fields {
    overflow-y: auto;
  }
  input,
  textarea {
    width: 100%;
    font-size: var(--size-input);
    outline: 0;
  }
  input {
    min-height: var(--target);
    padding: 10px var(--space-3);
  }
  label {
    display: block;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
  }
  label span {
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  label:focus-within span {
    color: var(--accent);
  }
  textarea {
    display: block;
    min-height: 1lh;
    resize: none;
    field-sizing: content;
  }
  .long {
    min-height: 9lh;
  }
  .screenshots {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }
  .screenshots span {
    display: flex;
    align-items: center;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
  }
  img {
    display: block;
    width: 80px;
    height: 52px;
    object-fit: cover;
  }
  .row {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: var(--space-1) 6px 6px var(--space-1);
  }
  @container (max-width: 420px) {
    .shape {
      display: none;
    }
  }
  .end {
    display: flex;
    gap: var(--space-1);
    margin-left: auto;
  }
  option {
    background: var(--surface-raised);
  }
</style>
