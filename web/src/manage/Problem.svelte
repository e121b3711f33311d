<!-- A request's failure, if there is one. -->
<script lang="ts">
  import type { Trouble } from "../api/http";
  import { t } from "../i18n/language.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";

  let { trouble, onretry }: { trouble?: Trouble | null; onretry?: () => void } = $props();
</script>

{#if trouble}
  <ProblemNote {trouble}>
    {#if onretry}<button class="button outlined" onclick={() => onretry()}>{t("common.retry")}</button>{/if}
  </ProblemNote>
{/if}
