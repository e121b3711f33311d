<!-- Says what a package may do, and installs it if the user still wants it. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Sure from "../Sure.svelte";
  import type { Extensions } from "./extensions.svelte";

  type Props = { extensions: Extensions; name: string; source: string; onclose: () => void };
  let { extensions, name, source, onclose }: Props = $props();

  let here = $state(false);

  function install() {
    const wanted = { source, scope: here ? "project" : "user" };
    void extensions.start(t("packages.install_it", { name }), "POST", "/install", wanted);
    onclose();
  }
</script>

<Sure text={t("packages.install_ask", { name })} yes={t("packages.install")} onyes={install} onno={onclose}>
  <p>{t("packages.rights")}</p>
  {#if extensions.listing.value?.trusted}
    <label class="buttons"><input type="checkbox" bind:checked={here} />{t("packages.only_here")}</label>
  {/if}
</Sure>

<style>
  p {
    margin: 0;
    color: var(--text-soft);
  }
</style>
