<!-- The changed files, with their counts and, against HEAD, whether they are staged. -->
<script lang="ts">
  import { Virtualizer } from "virtua/svelte";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";

  type File = Schemas["Review"]["files"][number];
  type Props = {
    files: File[];
    chosen: File;
    onchoose: (file: File) => void;
    onstage?: (files: File[], staged: boolean) => Promise<void>;
  };
  let { files, chosen, onchoose, onstage }: Props = $props();

  const ALL_DRAWN = 100;

  async function stage(box: HTMLInputElement, file: File) {
    await onstage?.([file], file.staged !== "all");
    // A refusal leaves the file as it was, which Svelte takes for nothing to draw.
    const staged = files.find((other) => other.name === file.name)?.staged;
    Object.assign(box, { checked: staged === "all", indeterminate: staged === "part" });
  }
</script>

{#snippet row(file: File)}
  {const status = $derived(t(`review.status.${file.status}`))}
  <div class={["file", { chosen: file.name === chosen.name }]}>
    {#if onstage}
      <label>
        <input
          type="checkbox"
          aria-label={t("review.stage", { path: file.path })}
          checked={file.staged === "all"}
          indeterminate={file.staged === "part"}
          onchange={(event) => stage(event.currentTarget, file)}
        />
      </label>
    {/if}
    <button aria-current={file.name === chosen.name} title={file.path} onclick={() => onchoose(file)}>
      <span class={["status", file.status]} role="img" aria-label={status} title={status}>
        {file.status[0].toUpperCase()}
      </span>
      <span class="clipped grows path">
        <bdi>{spelled(file.old_path ? `${file.old_path} → ${file.path}` : file.path)}</bdi>
      </span>
      {#if file.staged !== "no"}<span class="remark">{t(`review.staged.${file.staged}`)}</span>{/if}
      {#if file.kind !== "text"}<span class="remark">{t(`review.kind.${file.kind}`)}</span>{/if}
      {#if file.added}<span class="number added">+{file.added}</span>{/if}
      {#if file.removed}<span class="number deleted">−{file.removed}</span>{/if}
    </button>
  </div>
{/snippet}

<div class={["files", { long: files.length > ALL_DRAWN }]} role="group" aria-label={t("review.list")}>
  {#if files.length > ALL_DRAWN}
    <Virtualizer data={files} getKey={(file) => file.name}>
      {#snippet children(file)}{@render row(file)}{/snippet}
    </Virtualizer>
  {:else}
    {#each files as file (file.name)}{@render row(file)}{/each}
  {/if}
</div>

<style>
  .files {
    flex: none;
    max-height: calc(26 * var(--vh));
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
  .long {
    height: calc(26 * var(--vh));
  }
  .file {
    display: flex;
    height: var(--target);
    border-radius: var(--radius-small);
  }
  .file:hover {
    background: var(--hover);
  }
  .file.chosen {
    background: var(--selected);
  }
  label {
    display: grid;
    width: var(--target);
    place-items: center;
    accent-color: var(--accent-solid);
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding-inline: var(--space-2);
  }
  label + button {
    padding-left: 0;
  }
  /* A long path loses its start, not the file's name. */
  .path {
    direction: rtl;
    text-align: left;
  }
  .status,
  .number {
    color: var(--text-faint);
    font: var(--size-small) var(--font-code);
  }
  .added {
    color: var(--added);
  }
  .deleted {
    color: var(--removed);
  }
</style>
