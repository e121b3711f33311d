<!-- Enable or disable, and remove. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { t } from "../../i18n/language.svelte";
  import type { Extensions } from "./extensions.svelte";

  type Props = { extensions: Extensions; name: string; enabled: boolean; path?: string; onremove?: () => void };
  let { extensions, name, enabled, path, onremove }: Props = $props();
</script>

{#if path}
  <button
    class="button"
    aria-label={t(enabled ? "packages.disable_it" : "packages.enable_it", { name })}
    aria-disabled={extensions.busy}
    onclick={() => extensions.busy || extensions.apply("PUT", path, { enabled: !enabled })}
  >
    {t(enabled ? "packages.disable" : "packages.enable")}
  </button>
{/if}
{#if onremove}
  {const label = $derived(t("packages.remove_it", { name }))}
  <button class="button square" aria-label={label} title={label} disabled={extensions.busy} onclick={onremove}>
    <Trash />
  </button>
{/if}

<style>
  /* Unlike a disabled button, it keeps the focus while its change is saved. */
  [aria-disabled="true"] {
    opacity: 0.5;
  }
</style>
