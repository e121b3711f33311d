<!-- One extension. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Row from "../Row.svelte";
  import Contents from "./Contents.svelte";
  import type { Extensions, File } from "./extensions.svelte";
  import Removing from "./Removing.svelte";
  import RowButtons from "./RowButtons.svelte";

  let { extensions, file }: { extensions: Extensions; file: File } = $props();

  const registered = $derived(extensions.registered([file]));
  const path = $derived(`/extensions/${file.id}`);
  let removing = $state(false);
</script>

<Row
  title={file.name}
  badges={[
    file.scope === "project" && t("packages.project"),
    !file.enabled && t("packages.disabled"),
    registered.some((one) => one.errors.length) && { text: t("packages.failed"), tone: "failed" },
  ]}
>
  {#snippet actions()}
    {const onremove = $derived(file.removal ? () => (removing = true) : undefined)}
    <RowButtons {extensions} name={file.name} enabled={file.enabled} {path} {onremove} />
  {/snippet}
  <Contents {registered} source={file.path} />
  {#if removing && file.removal}
    <Removing
      name={file.name}
      removal={file.removal}
      onyes={() => extensions.apply("DELETE", path)}
      onclose={() => (removing = false)}
    />
  {/if}
</Row>
