<!-- One installed package. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Row from "../Row.svelte";
  import Contents from "./Contents.svelte";
  import type { Extensions, Package } from "./extensions.svelte";
  import FileRow from "./FileRow.svelte";
  import Removing from "./Removing.svelte";
  import RowButtons from "./RowButtons.svelte";

  let { extensions, item }: { extensions: Extensions; item: Package } = $props();

  const name = $derived(item.name);
  const registered = $derived(extensions.registered(item.extensions));
  const newer = $derived(extensions.newer.value?.includes(item.id));
  const path = $derived(`/installed/${item.id}`);
  let removing = $state(false);
</script>

<Row
  title={name}
  subtitle={item.missing ? t("packages.missing_note") : item.description}
  badges={[
    item.version,
    item.scope === "project" && t("packages.project"),
    item.pinned && t("packages.pinned"),
    item.replaced && t("packages.replaced"),
    !item.enabled && t("packages.disabled"),
    newer && { text: t("packages.newer"), tone: "accent" },
    item.missing && { text: t("packages.missing"), tone: "failed" },
    registered.some((one) => one.errors.length) && { text: t("packages.failed"), tone: "failed" },
  ]}
>
  {#snippet actions()}
    {#if newer}
      {const title = $derived(t("packages.update_it", { name }))}
      <button
        class="button outlined"
        aria-label={title}
        disabled={extensions.busy}
        onclick={() => extensions.start(title, "POST", "/update", { id: item.id })}
      >
        {t("packages.update")}
      </button>
    {/if}
    <RowButtons
      {extensions}
      {name}
      enabled={item.enabled}
      path={item.switchable ? path : undefined}
      onremove={() => (removing = true)}
    />
  {/snippet}
  <Contents {registered} source={item.source} {item}>
    {#if item.enabled && item.extensions.length && (item.extensions.length > 1 || !item.extensions[0].enabled)}
      <ul class="rows">
        {#each item.extensions as file (file.id)}<FileRow {extensions} {file} />{/each}
      </ul>
    {/if}
  </Contents>
  {#if removing}
    <Removing
      {name}
      removal={item.kind === "local" ? "unlist" : "delete"}
      onyes={() => extensions.start(t("packages.remove_it", { name }), "DELETE", path)}
      onclose={() => (removing = false)}
    />
  {/if}
</Row>
