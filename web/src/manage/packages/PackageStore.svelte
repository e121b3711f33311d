<!-- npm's pi packages. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { language, t } from "../../i18n/language.svelte";
  import Row from "../Row.svelte";
  import Store from "../Store.svelte";
  import type { Extensions } from "./extensions.svelte";
  import Installing from "./Installing.svelte";

  let { extensions }: { extensions: Extensions } = $props();

  let asking = $state("");
</script>

<Store label={t("packages.search")} search={extensions.search}>
  {#snippet row({ name, version, description, publisher, downloads, link }: Schemas["PackageOffer"])}
    {const installed = $derived(
      extensions.listing.value?.packages.some((one) => one.kind === "npm" && one.name === name && !one.missing),
    )}
    {const counted = $derived(
      downloads !== null && t("packages.downloads", { count: downloads.toLocaleString(language.tag) }),
    )}
    <Row
      title={name}
      subtitle={description}
      badges={[version, installed && { text: t("packages.installed"), tone: "accent" }]}
    >
      {#snippet actions()}
        {#if link}<a class="button" href={link} target="_blank" rel="noopener noreferrer">{t("packages.about")}</a>{/if}
        {#if !installed}
          <button
            class="button outlined"
            aria-label={t("packages.install_it", { name })}
            disabled={extensions.busy}
            onclick={() => (asking = name)}
          >
            {t("packages.install")}
          </button>
        {/if}
      {/snippet}
      {#if counted || publisher}<p class="hint">{[counted, publisher].filter(Boolean).join(" · ")}</p>{/if}
      {#if asking === name}<Installing {extensions} {name} source={`npm:${name}`} onclose={() => (asking = "")} />{/if}
    </Row>
  {/snippet}
</Store>
