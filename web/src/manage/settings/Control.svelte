<!-- One setting. Left empty, it is not in the file. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { Draft, Field } from "./draft.svelte";
  import { titleOf, valueWords } from "./words";

  let { field, draft }: { field: Field; draft: Draft } = $props();

  const id = $props.id();
  const change = $derived(draft.changeOf(field));
  const value = $derived(change?.text ?? field.text);
  const title = $derived(titleOf(field.name));
  const placeholder = $derived(
    field.fallback
      ? t(field.inherited ? "pisettings.inherited" : "pisettings.default", { value: valueWords(field.fallback) })
      : t(field.kind === "lines" ? "pisettings.lines" : field.kind === "json" ? "pisettings.json" : "pisettings.unset"),
  );
  const shared = $derived({
    id,
    "aria-describedby": `${id}-help`,
    oninput: (event: { currentTarget: { value: string } }) => draft.set(field, event.currentTarget.value),
  });
  const typing = { class: "field", spellcheck: false, autocapitalize: "off", autocomplete: "off" } as const;
</script>

<div class={["setting", { changed: change }]}>
  <div>
    <label for={id}>
      {#if title}{title}{/if}
      <code class={{ aside: title }}>{field.name}</code>
    </label>
    <p class="hint" id="{id}-help" lang="en">{field.help}</p>
  </div>
  {#if field.kind === "choice"}
    <select {...shared} {value} class={["field", { unset: !value }]}>
      <option value="">{placeholder}</option>
      {#each field.options as option (option)}<option value={option}>{valueWords(option)}</option>{/each}
    </select>
  {:else if field.kind === "lines" || field.kind === "json"}
    <textarea
      {...shared}
      {...typing}
      {value}
      {placeholder}
      rows={Math.min((value || placeholder).split("\n").length, 8)}></textarea>
  {:else}
    <input {...shared} {...typing} {value} {placeholder} list={field.options.length ? `${id}-words` : undefined} />
    {#if field.options.length}
      <datalist id="{id}-words">
        {#each field.options as option (option)}<option value={option}></option>{/each}
      </datalist>
    {/if}
  {/if}
</div>

<style>
  .setting {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 220px;
    align-items: start;
    gap: var(--space-1) var(--space-4);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
    @media (max-width: 760px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  label {
    font-weight: 500;
  }
  .aside {
    margin-inline-start: var(--space-1);
    color: var(--text-faint);
    font-size: var(--size-tiny);
  }
  textarea {
    resize: none;
  }
  select.unset {
    color: var(--text-faint);
  }
  .changed :is(input, select, textarea) {
    border-color: var(--accent);
  }
</style>
