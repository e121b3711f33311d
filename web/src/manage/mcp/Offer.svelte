<!-- One server of the Registry, and the form that installs it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { spelled } from "../../i18n/spelled";
  import { Loaded } from "../loaded.svelte";
  import { managePath } from "../path";
  import Problem from "../Problem.svelte";
  import Row from "../Row.svelte";
  import Placing from "./Placing.svelte";

  let { session, offer, onadded }: { session: string; offer: Schemas["McpOffer"]; onadded: () => void } = $props();

  const saving = new Loaded();
  const usable = $derived(offer.ways.filter((each) => !each.obstacle));
  let way = $state.raw<Schemas["McpWay"]>();
  let values = $state<Record<string, string>>({});
  let placing = $state({ name: untrack(() => offer.short_name), scope: "global", exposure: "codemode" });

  const kindOf = ({ kind }: Schemas["McpWay"]) => (kind === "remote" ? t("mcp.remote") : kind);

  function choose(chosen?: Schemas["McpWay"]) {
    way = chosen;
    values = Object.fromEntries(chosen?.fields.map((field) => [field.key, field.default]) ?? []);
  }

  async function install(event: Event) {
    event.preventDefault();
    const body = { ...placing, listing: offer.name, version: offer.version, way: offer.ways.indexOf(way!), values };
    if (await saving.load(() => call("POST", managePath("mcp/store", session), body))) onadded();
  }
</script>

<Row
  title={offer.title}
  subtitle={offer.description}
  badges={[offer.version, ...new Set(usable.map(kindOf)), offer.deprecated && t("mcp.deprecated")]}
>
  {#snippet actions()}
    {#if usable.length && !way}
      <button class="button outlined" onclick={() => choose(usable[0])}>{t("mcp.install.open")}</button>
    {/if}
  {/snippet}
  <p class="hint">
    {#if offer.link}<a href={offer.link} target="_blank" rel="noopener noreferrer">{spelled(offer.name)}</a>
    {:else}{spelled(offer.name)}{/if}
    {#if !usable.length}· {t(`mcp.obstacle.${offer.ways[0]?.obstacle ?? "kind"}`)}{/if}
  </p>
  {#if way}
    <form class="stack" autocomplete="off" autocapitalize="off" spellcheck="false" onsubmit={install}>
      {#if usable.length > 1}
        <label class="labelled">
          {t("mcp.way")}
          <select class="field" bind:value={() => way, choose}>
            {#each usable as each (each)}<option value={each}>{kindOf(each)}</option>{/each}
          </select>
        </label>
      {/if}
      <code>{way.target}</code>
      {#each way.fields as field (field)}
        <label class="labelled">
          <span>{field.label} <span class="hint">{field.required ? "" : t("mcp.optional")}</span></span>
          {#if field.choices.length}
            <select class="field" required={field.required} bind:value={values[field.key]}>
              {#each ["", ...field.choices] as choice, index (index)}<option>{choice}</option>{/each}
            </select>
          {:else}
            <input
              class="field"
              type={field.secret ? "password" : "text"}
              autocomplete="off"
              required={field.required}
              placeholder={field.placeholder}
              bind:value={values[field.key]}
            />
          {/if}
          {#if field.description}<span class="hint">{field.description}</span>{/if}
        </label>
      {/each}
      {#if way.fields.some((field) => field.secret)}<p class="hint">{t("mcp.secret.help")}</p>{/if}
      <Placing bind:placing />
      <p class="warning">{t(way.kind === "remote" ? "mcp.warning.remote" : "mcp.warning.local")}</p>
      <Problem trouble={saving.trouble} />
      <div class="buttons">
        <button type="button" class="button" onclick={() => choose()}>{t("manage.cancel")}</button>
        <button class="button primary" disabled={saving.busy}>{t("mcp.install")}</button>
      </div>
    </form>
  {/if}
</Row>

<style>
  code,
  .warning {
    margin: 0;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-small);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
  }
  .warning {
    background: var(--needs-you-tint);
  }
  .buttons {
    justify-content: end;
  }
</style>
