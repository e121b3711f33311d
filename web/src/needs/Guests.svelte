<!-- Below the sessions: the other agents whose packages have status text. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { recall, remember } from "../api/storage";
  import { t } from "../i18n/language.svelte";
  import { folderName } from "../sessions/folder";
  import { needs } from "./needs.svelte";
  import Statuses from "./Statuses.svelte";

  let folded = $state(recall<boolean>("guests_folded") ?? false);
</script>

<section aria-label={t("guests.title")}>
  <button aria-expanded={!folded} onclick={() => remember("guests_folded", (folded = !folded))}>
    {t("guests.title")}<ChevronRight size={14} />
  </button>
  {#each folded ? [] : needs.guests as { host, cwd, statuses }, index (index)}
    <p class="clipped" title={cwd}>{host} <span>{t("needs.folder", { folder: folderName(cwd) })}</span></p>
    <Statuses {statuses} />
  {/each}
</section>

<style>
  section {
    flex: none;
    max-height: calc(25 * var(--vh));
    padding-inline: var(--space-4);
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    height: max(30px, var(--target));
    font-weight: 500;
    outline-offset: -2px;
  }
  button,
  span {
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  [aria-expanded="true"] :global(svg) {
    rotate: 90deg;
  }
  p {
    margin: 0;
  }
</style>
