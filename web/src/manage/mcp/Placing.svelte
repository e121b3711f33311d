<!-- A new server's name, the file that it goes into, and how its tools reach the model. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Exposure from "./Exposure.svelte";

  let { placing = $bindable() }: { placing: { name: string; scope: string; exposure: string } } = $props();
</script>

<div>
  <label class="labelled">
    {t("mcp.name")}
    <input class="field" required autocapitalize="off" spellcheck="false" bind:value={placing.name} />
  </label>
  <label class="labelled">
    {t("mcp.scope")}
    <select class="field" bind:value={placing.scope}>
      <option value="global">{t("mcp.scope.global")}</option>
      <option value="project">{t("mcp.scope.project")}</option>
    </select>
  </label>
  <Exposure bind:value={placing.exposure} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
    gap: var(--space-2);
  }
</style>
