<!-- The file's text, and what the server finds wrong with it. -->
<script lang="ts">
  import { LanguageDescription } from "@codemirror/language";
  import { languages } from "@codemirror/language-data";
  import { Transaction } from "@codemirror/state";
  import { EditorView } from "@codemirror/view";
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { basics, difference, syntax } from "../../files/codemirror";
  import { t } from "../../i18n/language.svelte";
  import type { Draft, Route } from "./draft.svelte";

  let { draft, route }: { draft: Draft; route: Route } = $props();

  let parent: HTMLElement;
  let editor: EditorView;
  let remarks = $state.raw<Schemas["SettingsRemark"][]>([]);

  onMount(() => {
    const extensions = [
      basics,
      EditorView.contentAttributes.of({ "aria-label": "settings.json", tabindex: "0" }),
      EditorView.updateListener.of(({ state, docChanged, transactions }) => {
        if (docChanged && !transactions.some((step) => step.annotation(Transaction.remote))) {
          draft.type(state.doc.toString());
        }
      }),
    ];
    editor = new EditorView({ parent, doc: draft.source.text, extensions });
    LanguageDescription.matchFilename(languages, "settings.json")
      ?.load()
      .then((language) => editor.dispatch({ effects: syntax.reconfigure(language) }), console.warn);
    return () => editor.destroy();
  });

  $effect(() => {
    const [source, held] = [draft.source, editor.state.doc.toString()];
    if (source.text !== held) {
      editor.dispatch({ changes: difference(held, source.text), annotations: Transaction.remote.of(true) });
    }
    let current = true;
    const timer = setTimeout(async () => {
      // Saving checks again, and reports what kept this request from an answer.
      const found = await call<typeof remarks>("POST", route("/check"), source).catch(() => []);
      if (current) remarks = found;
    }, 200);
    return () => ((current = false), clearTimeout(timer));
  });

  function go(line: number) {
    const { doc } = editor.state;
    editor.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    editor.focus();
  }
</script>

<div class="editor" bind:this={parent}></div>
<ul aria-label={t("pisettings.remarks")} aria-live="polite">
  {#each remarks as remark (remark)}
    {const { code, name, detail, line } = $derived(remark)}
    <li class={{ blocks: remark.blocks }}>
      <button onclick={() => go(line)}>
        <span>{t("pisettings.line", { line })}</span>
        {t(`pisettings.remark.${code === "unknown" && detail ? "misspelt" : code}`, { name, detail })}
      </button>
    </li>
  {/each}
</ul>

<style>
  .editor {
    height: calc(38 * var(--vh));
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
    &:focus-within {
      border-color: var(--accent);
    }
  }
  ul {
    margin: 0;
    padding: 0;
    color: var(--text-soft);
    font-size: var(--size-small);
    list-style: none;
  }
  button {
    min-height: var(--target);
    text-align: start;
    overflow-wrap: anywhere;
  }
  span {
    margin-inline-end: var(--space-1);
    font-weight: 560;
  }
  .blocks {
    color: var(--failed);
  }
</style>
