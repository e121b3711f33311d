<!-- What the feature is, and what turning it on means. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { visit } from "../outside/visit.svelte";
  import Identity from "./Identity.svelte";

  let { status }: { status: Schemas["LanStatus"] } = $props();
</script>

<div class="managing">
  <h2><Users />{t("colleagues.off")}</h2>
  <p>{t("colleagues.intro")}</p>
  {#if !visit.outside}<Identity {status} />{/if}
  <p class="hint">{t(visit.outside ? "colleagues.inside" : "colleagues.intro_port")}</p>
</div>

<style>
  div {
    max-width: 400px;
    margin: auto;
    overflow-y: auto;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin: 0;
    font-size: var(--size-reading);
    font-weight: 600;
  }
  p:not(.hint) {
    margin: 0;
    color: var(--text-soft);
  }
</style>
