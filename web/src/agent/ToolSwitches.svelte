<script lang="ts">
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";

  type Props = { tools: Schemas["ToolChoice"][]; onswitch: (name: string, on: boolean) => void };
  let { tools, onswitch }: Props = $props();
</script>

<div role="group" aria-label={t("setup.tools")}>
  <h3>{t("setup.tools")}</h3>
  <div class="tools">
    {#each tools as { name, description, active } (name)}
      <label class="line" title="{name}: {description}">
        <input type="checkbox" checked={active} onchange={(event) => onswitch(name, event.currentTarget.checked)} />
        <code class="clipped">{name}</code>
      </label>
    {/each}
  </div>
</div>

<style>
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(150px, 45%), 1fr));
    column-gap: var(--space-3);
  }
</style>
