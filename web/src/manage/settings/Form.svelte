<!-- The common settings, and under pi's own headings the rest, which are drawn when they are opened or found. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Control from "./Control.svelte";
  import type { Draft } from "./draft.svelte";
  import { groupTitle, titleOf } from "./words";

  let { draft }: { draft: Draft } = $props();

  let query = $state("");
  const opened = $state<Record<string, boolean>>({ common: true });

  const words = $derived(query.toLowerCase().split(/\s+/).filter(Boolean));
  const found = $derived(
    draft.file.fields.filter(({ name, help }) =>
      words.every((word) => `${name} ${titleOf(name) ?? ""} ${help}`.toLowerCase().includes(word)),
    ),
  );
  const groups = $derived([...new Set(found.map((field) => field.group))]);
</script>

<input
  class="field"
  type="search"
  aria-label={t("pisettings.find")}
  placeholder={t("pisettings.find")}
  bind:value={query}
/>
<div>
  {#if words.length}
    {#each found as field (field.name)}
      <Control {field} {draft} />
    {:else}
      <p>{t("pisettings.nothing")}</p>
    {/each}
  {:else}
    {#each groups as group (group)}
      {const fields = $derived(found.filter((field) => field.group === group))}
      {const count = $derived(fields.filter((field) => field.stored !== null).length)}
      <details bind:open={opened[group]}>
        <summary>
          {groupTitle(group)}
          {#if count}<span>{t("pisettings.count", { count })}</span>{/if}
        </summary>
        {#if opened[group]}
          {#each fields as field (field.name)}<Control {field} {draft} />{/each}
        {/if}
      </details>
    {/each}
  {/if}
</div>

<style>
  summary {
    align-content: center;
    min-height: var(--target);
    color: var(--text-soft);
    font-weight: 560;
  }
  span,
  p {
    margin-inline: var(--space-1);
    color: var(--text-faint);
    font-size: var(--size-small);
    font-weight: 400;
  }
</style>
