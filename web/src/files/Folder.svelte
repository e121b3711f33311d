<!-- One folder's entries, of which only those in sight are drawn. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Copy from "@lucide/svelte/icons/copy";
  import FileIcon from "@lucide/svelte/icons/file";
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import FolderIcon from "@lucide/svelte/icons/folder";
  import FolderPlus from "@lucide/svelte/icons/folder-plus";
  import HardDrive from "@lucide/svelte/icons/hard-drive";
  import Search from "@lucide/svelte/icons/search";
  import Upload from "@lucide/svelte/icons/upload";
  import type { Component } from "svelte";
  import { VList } from "virtua/svelte";
  import Menu from "../controls/Menu.svelte";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { copyText } from "../transcript/copy";
  import { commands } from "./commands.svelte";
  import { desk } from "./desk.svelte";

  let filter = $state("");
  let typed = $derived(desk.folder);
  let picker: HTMLInputElement;
  let dropping = $state(false);

  const entries = $derived(
    (["folders", "files", "unusable"] as const).flatMap((kind) =>
      (desk.listing?.[kind] ?? []).map((name, index) => ({ name, kind, key: kind === "unusable" ? index : name })),
    ),
  );
  const rows = $derived.by(() => {
    const wanted = filter.toLowerCase();
    return wanted ? entries.filter(({ name }) => name.toLowerCase().includes(wanted)) : entries;
  });
  const starts = $derived([
    { label: t("files.project"), icon: FolderIcon, run: () => desk.browse(desk.project) },
    ...(desk.places?.roots ?? []).map((root) => ({ label: root, icon: HardDrive, run: () => desk.browse(root) })),
  ]);

  function open({ name, kind }: (typeof rows)[number]) {
    if (kind === "folders") desk.browse(desk.listing!.prefix + name);
    else if (kind === "files") desk.open(desk.listing!.prefix + name);
  }

  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    dropping = event.type === "dragover";
    if (event.type === "drop") commands.upload([...event.dataTransfer.files]);
  }

  function step(event: KeyboardEvent, index: number) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(`.files-panel [data-row="${index + by}"]`)?.focus();
  }

  function filterKey(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "Enter" && rows[0]) open(rows[0]);
    else step(event, -1);
  }
</script>

{#snippet tool(label: string, Icon: Component, onclick: () => unknown, disabled = !desk.listing)}
  <button class="button square" aria-label={label} title={label} {onclick} {disabled}><Icon /></button>
{/snippet}

<div class="tools">
  {@render tool(t("files.up"), ArrowUp, () => desk.attempt(() => desk.go("..")), desk.listing?.parent === null)}
  <form onsubmit={(event) => (event.preventDefault(), desk.attempt(() => desk.go(typed)))}>
    <input bind:value={typed} aria-label={t("files.path")} spellcheck="false" autocapitalize="off" />
  </form>
  {@render tool(t("files.copy_path"), Copy, () => copyText(desk.folder))}
  <Menu label={t("files.places")} icon={HardDrive} commands={starts} />
</div>
<div class="tools">
  <label>
    <Search />
    <input
      bind:value={filter}
      aria-label={t("files.filter")}
      placeholder={t("files.filter")}
      spellcheck="false"
      onkeydown={filterKey}
    />
  </label>
  {#if desk.listing}<span class="total">{rows.length.toLocaleString()}</span>{/if}
  {@render tool(t("files.new_file"), FilePlus, () => commands.create(false))}
  {@render tool(t("files.new_folder"), FolderPlus, () => commands.create(true))}
  {@render tool(t("files.upload"), Upload, () => picker.click())}
  <input
    bind:this={picker}
    type="file"
    multiple
    hidden
    onchange={() => (commands.upload([...picker.files!]), (picker.value = ""))}
  />
</div>
{#if commands.uploading}<p class="remark late" role="status">
    {t("files.uploading", { name: commands.uploading })}
  </p>{/if}
<div
  class={["entries", { dropping }]}
  role="group"
  aria-label={t("files.entries")}
  ondragover={drag}
  ondragleave={drag}
  ondrop={drag}
>
  {#if desk.unlistable}
    <div class="trouble">
      <ProblemNote trouble={desk.unlistable}>
        <button class="button outlined" onclick={() => desk.list()}>{t("common.retry")}</button>
      </ProblemNote>
    </div>
  {:else if !desk.listing}
    <p class="nothing late">{t("common.loading")}</p>
  {:else if !rows.length}
    <p class="nothing">{t(filter ? "files.no_match" : "files.empty")}</p>
  {:else}
    {const prefix = $derived(desk.listing.prefix)}
    {#key filter}
      <VList data={rows} getKey={(row) => row.key} style="flex: 1">
        {#snippet children(row, index)}
          <div class="row">
            <button
              class="button entry"
              data-row={index}
              disabled={row.kind === "unusable"}
              onclick={() => open(row)}
              onkeydown={(event) => step(event, index)}
            >
              {#if row.kind === "folders"}<FolderIcon class="folder" />{:else}<FileIcon />{/if}
              <span class="clipped">{spelled(row.name)}</span>
            </button>
            {#if row.kind === "unusable"}
              <span class="total">{t("files.unusable")}</span>
            {:else}
              <Menu
                label={t("files.actions", { name: row.name })}
                commands={commands.for(prefix + row.name, row.kind === "folders")}
              />
            {/if}
          </div>
        {/snippet}
      </VList>
    {/key}
  {/if}
</div>

<style>
  form,
  label {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }
  label {
    gap: 2px;
    padding-left: var(--space-2);
    color: var(--text-faint);
  }
  input {
    width: 100%;
    height: var(--target);
    padding-inline: 6px;
    border-radius: var(--radius-small);
    color: var(--text);
    text-overflow: ellipsis;
  }
  .tools button:disabled {
    opacity: 0.4;
  }
  .total {
    flex: none;
    padding-inline: var(--space-2);
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  .entries {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding-top: var(--space-1);
  }
  .dropping {
    background: var(--accent-tint);
  }
  .row {
    display: flex;
    align-items: center;
    margin-inline: var(--space-2);
  }
  .entry {
    flex: 1;
    justify-content: start;
    gap: var(--space-2);
  }
  .entry:enabled span {
    color: var(--text);
  }
  .entry :global(.folder) {
    color: var(--accent);
  }
  @media (hover: hover) {
    .row:not(:hover, :focus-within) > :global([aria-haspopup]) {
      opacity: 0;
    }
  }
</style>
