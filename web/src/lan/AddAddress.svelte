<!-- Asks whoever is at a typed address to be friends. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import Asking from "./Asking.svelte";
  import { office } from "./office.svelte";
  import { lan } from "./requests";

  let { onclose }: { onclose: () => void } = $props();

  let address = $state("");
  const request = () => lan("POST", "/people", { address: address.trim() });
</script>

<Asking title={t("colleagues.add")} verb={t("colleagues.ask")} ready={!!address.trim()} {request} {onclose}>
  <label class="labelled">
    {t("colleagues.address")}
    <input class="field" placeholder="host:port" autocapitalize="off" spellcheck="false" bind:value={address} />
  </label>
  <p class="hint">{t("colleagues.address_help", { addresses: office.status?.addresses.join(", ") ?? "" })}</p>
</Asking>
