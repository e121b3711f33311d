<!-- The code that two people compare. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import type { Person } from "./office.svelte";

  let { person }: { person: Person } = $props();
</script>

{#if person.namesake}<p class="warning">{t("colleagues.namesake_help")}</p>{/if}
<div role="group" aria-label={t("colleagues.code")}><code>{person.code}</code></div>
<small>{t("colleagues.code_help")}</small>

<style>
  div {
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--surface);
  }
  /* Four groups a line on every screen, so that two screens look alike. */
  code {
    display: block;
    width: 24ch;
    margin-inline: auto;
    font-size: var(--size-reading);
    text-align: center;
  }
  .warning {
    margin: 0;
    color: var(--needs-you);
    font-size: var(--size-small);
  }
</style>
