<!-- The options above the message box. The focus stays in the box, which also handles the keys. -->
<script lang="ts">
  import File from "@lucide/svelte/icons/file";
  import Folder from "@lucide/svelte/icons/folder";
  import { t, type Key } from "../i18n/language.svelte";
  import type { Completer } from "./completer.svelte";

  let { completer, accept }: { completer: Completer; accept: (index: number) => void } = $props();

  const SOURCES = ["builtin", "extension", "prompt", "skill"];
  let list: HTMLElement;

  $effect(() => {
    if (completer.options.length) list.children[completer.index]?.scrollIntoView({ block: "nearest" });
  });
</script>

<div
  bind:this={list}
  id="completions"
  class="popup"
  role="listbox"
  tabindex="-1"
  aria-label={t("composer.completions")}
  onmousedown={(event) => event.preventDefault()}
>
  {#each completer.options as { label, source, description, origin }, index (index)}
    <button
      type="button"
      role="option"
      id="completion-{index}"
      tabindex="-1"
      aria-selected={index === completer.index}
      title={origin || label}
      onclick={() => accept(index)}
    >
      {#if source === "file" || source === "folder"}
        {const cut = $derived(label.lastIndexOf("/", label.length - 2) + 1)}
        {#if source === "file"}<File />{:else}<Folder />{/if}
        <b class="clipped">{label.slice(cut)}</b>
        <span class="clipped">{label.slice(0, cut)}</span>
      {:else}
        <b class="clipped">{label}</b>
        <span class="clipped">
          {source === "builtin" ? t(`composer.command.${label.slice(1)}` as Key) : description}
        </span>
        <small>{SOURCES.includes(source) ? t(`composer.source.${source}` as Key) : source}</small>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: auto 0 calc(100% + var(--space-2));
    z-index: 5;
    max-height: min(280px, calc(34 * var(--vh)));
    overflow-y: auto;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    height: var(--target);
    padding-inline: var(--space-3);
    border-radius: var(--radius-small);
    color: var(--text-faint);
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-selected="true"] {
    background: var(--selected);
  }
  b {
    color: var(--text);
    font-weight: 500;
  }
  span {
    flex: 1;
  }
  small {
    flex: none;
    font-size: var(--size-small);
  }
</style>
