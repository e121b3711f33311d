<!-- The user's own endpoints, and the models to cycle through. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import type { PageProps } from "../pages";
  import Problem from "../Problem.svelte";
  import Tabs from "../Tabs.svelte";
  import Cycle from "./Cycle.svelte";
  import EndpointForm from "./EndpointForm.svelte";
  import EndpointRow from "./EndpointRow.svelte";

  let { session, wanted, onclose }: PageProps = $props();

  const file = new Loaded<Schemas["Endpoints"]>();
  const complaint = new Loaded<string>();
  let tab = $derived(wanted === "cycle" ? "cycle" : "endpoints");
  let form = $derived<{ saved?: Schemas["Endpoint"] } | undefined>(wanted === "add" ? {} : undefined);

  async function read() {
    if (await file.load(() => call("GET", "/manage/models/endpoints")))
      void complaint.load(() => call("GET", "/manage/models/complaint"));
  }
  $effect(() => void untrack(read));
</script>

{#if form}
  <EndpointForm saved={form.saved} onend={() => read().then(() => (form = undefined))} />
{:else}
  <div class="bar">
    <Tabs
      label={t("endpoints.tabs")}
      tabs={[
        ["endpoints", t("endpoints.tab")],
        ["cycle", t("cycle.tab")],
      ]}
      bind:current={tab}
    />
    {#if tab === "endpoints"}
      <button class="button primary" onclick={() => (form = {})}>{t("endpoints.add")}</button>
    {/if}
  </div>
  {#if tab === "cycle"}
    <Cycle />
  {:else}
    <p class="hint">{t("endpoints.about")}</p>
    <Problem trouble={file.trouble ?? complaint.trouble} onretry={read} />
    {#if file.value?.endpoints.length}
      <ul class="rows">
        {#each file.value.endpoints as endpoint (endpoint.name)}
          <EndpointRow {endpoint} {session} onedit={() => (form = { saved: endpoint })} onchange={read} {onclose} />
        {/each}
      </ul>
    {:else if file.value}
      <p class="empty">{t("endpoints.none")}</p>
    {:else if !file.trouble}
      <p class="empty late">{t("endpoints.loading")}</p>
    {/if}
    {#if complaint.value && file.value}
      <div class="complaint" role="alert">
        {t("endpoints.complaint", { path: file.value.path })}
        <pre>{complaint.value}</pre>
      </div>
    {/if}
  {/if}
{/if}

<style>
  .complaint {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--failed-tint);
    color: var(--failed);
    overflow-wrap: anywhere;
  }
  pre {
    white-space: pre-wrap;
  }
</style>
