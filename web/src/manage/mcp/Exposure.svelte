<!-- How a server's tools reach the model. -->
<script lang="ts" module>
  const EXPOSURES = ["codemode", "deferred", "direct", "hidden"] as const;
</script>

<script lang="ts">
  import { t } from "../../i18n/language.svelte";

  let { value = $bindable() }: { value: string } = $props();
</script>

<label class="labelled">
  {t("mcp.exposure")}
  <select class="field" bind:value>
    {#each EXPOSURES as exposure (exposure)}<option value={exposure}>{t(`mcp.exposure.${exposure}`)}</option>{/each}
  </select>
</label>
