<!-- /share: what would leave the machine, and then the link. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import Sheet from "../../controls/Sheet.svelte";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import "../manage.css";
  import type { PageProps } from "../pages";
  import Problem from "../Problem.svelte";
  import Parcel from "./Parcel.svelte";

  let { session, onclose }: PageProps = $props();

  const packing = new Loaded<Schemas["JobView"]>();
  let sheet: Sheet;

  const pack = () => packing.load(() => call("POST", `/manage/outbound/share/${encodeURIComponent(session)}`));
  onMount(() => void pack());
</script>

<Sheet bind:this={sheet} title={t("outbound.share")} wide {onclose}>
  <div class="managing">
    <Problem trouble={packing.trouble} onretry={pack} />
    {#if packing.value}<Parcel packing={packing.value} onback={() => sheet.close()} />{/if}
  </div>
</Sheet>
