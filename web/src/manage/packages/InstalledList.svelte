<!-- All that pi has, and a field for a new package's source. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Problem from "../Problem.svelte";
  import type { Extensions } from "./extensions.svelte";
  import FileRow from "./FileRow.svelte";
  import Installing from "./Installing.svelte";
  import PackageRow from "./PackageRow.svelte";

  let { extensions }: { extensions: Extensions } = $props();

  const listing = $derived(extensions.listing.value);
  let source = $state("");
  let asking = $state(false);
</script>

<form onsubmit={(event) => (event.preventDefault(), (asking = true))}>
  <input
    class="field"
    aria-label={t("packages.source")}
    placeholder={t("packages.source_hint")}
    autocapitalize="off"
    spellcheck="false"
    bind:value={source}
    oninput={() => (asking = false)}
  />
  <button class="button outlined" disabled={!source.trim() || asking || extensions.busy}>
    {t("packages.install")}
  </button>
</form>
{#if asking}
  <Installing {extensions} name={source.trim()} {source} onclose={() => (asking = false)} />
{/if}

<Problem
  trouble={extensions.listing.trouble ?? extensions.registrations.trouble}
  onretry={() => extensions.refresh()}
/>
{#if listing}
  {#each Object.entries(listing.unreadable) as [subject, detail] (subject)}
    <Problem trouble={{ code: "bad_file", subject, detail }} />
  {/each}
  {#if listing.withheld}<p class="hint">{t("packages.withheld")}</p>{/if}
  <h3>{t("packages.packages")}</h3>
  {#if listing.packages.length}
    <ul class="rows">
      {#each listing.packages as item, index (`${item.id} ${index}`)}<PackageRow {extensions} {item} />{/each}
    </ul>
  {:else}
    <p class="hint">{t("packages.none")}</p>
  {/if}
  {#each ["files", "builtins"] as const as group (group)}
    {#if listing[group].length}
      <h3>{t(`packages.${group}`)}</h3>
      <ul class="rows">
        {#each listing[group] as file (file.id)}<FileRow {extensions} {file} />{/each}
      </ul>
    {/if}
  {/each}
{/if}
{#if extensions.listing.busy && !listing?.builtins.length}
  <p class="empty late" role="status">{t("packages.loading")}</p>
{/if}

<style>
  form {
    display: flex;
    gap: var(--space-2);
  }
  button {
    flex: none;
  }
</style>
