<!-- pi's MCP servers: the configured ones, a form for another, and the Registry. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import { managePath } from "../path";
  import type { PageProps } from "../pages";
  import Problem from "../Problem.svelte";
  import Store from "../Store.svelte";
  import Tabs from "../Tabs.svelte";
  import AddServer from "./AddServer.svelte";
  import Offer from "./Offer.svelte";
  import Server from "./Server.svelte";

  let { session }: PageProps = $props();

  const SCOPES = ["global", "project"] as const;
  const listed = new Loaded<Schemas["McpServers"]>();
  const checked = new Loaded();
  let tab = $state<"servers" | "add" | "store">("servers");
  const servers = $derived(listed.value?.servers ?? []);

  const list = () => listed.load(() => call("GET", managePath("mcp/servers", session)));
  const check = () => checked.load(() => call("POST", managePath("mcp/check", session)).then(list));

  /** A check starts every server, so after a change there is one only if a state is unknown. */
  async function changed() {
    await list();
    if (servers.some((server) => server.state === "unchecked")) void check();
  }

  function added() {
    tab = "servers";
    void changed();
  }

  const search = (text: string, cursor: string) =>
    call<Schemas["McpOffers"]>("GET", managePath("mcp/store", session, { text, cursor }));

  onMount(async () => {
    if ((await list()) && servers.length) await check();
  });
</script>

<div class="bar">
  <Tabs
    label={t("mcp.views")}
    tabs={[
      ["servers", t("mcp.servers")],
      ["store", t("mcp.store")],
      ["add", t("mcp.add")],
    ]}
    bind:current={tab}
  />
  {#if tab === "servers" && servers.length}
    <button class="button outlined" disabled={checked.busy} onclick={check}>
      {t(checked.busy ? "mcp.checking" : "mcp.check")}
    </button>
  {/if}
</div>

{#if tab === "add"}
  <AddServer {session} onadded={added} />
{:else if tab === "store"}
  <Store label={t("mcp.search")} {search}>
    {#snippet row(offer)}<Offer {session} {offer} onadded={added} />{/snippet}
  </Store>
{:else}
  <Problem trouble={listed.trouble} onretry={changed} />
  <Problem trouble={checked.trouble} onretry={check} />
  {#each listed.value?.problems ?? [] as detail (detail)}
    <Problem trouble={{ code: "bad_file", subject: "mcp.json", detail }} />
  {/each}
  {#each SCOPES as scope (scope)}
    {const own = $derived(servers.filter((server) => server.scope === scope))}
    {#if own.length}
      <h3>{t(`mcp.scope.${scope}`)}</h3>
      {#if scope === "project" && !listed.value?.trusted}<p class="hint">{t("mcp.untrusted")}</p>{/if}
      <ul class="rows">
        {#each own as server (server.name)}
          <Server {session} {server} trusted={!!listed.value?.trusted} checking={checked.busy} onchange={changed} />
        {/each}
      </ul>
    {/if}
  {/each}
  {#if listed.value && !servers.length}
    <p class="empty">{t("mcp.none")}</p>
  {:else if !listed.value && listed.busy}
    <p class="empty late" role="status">{t("common.loading")}</p>
  {/if}
{/if}
