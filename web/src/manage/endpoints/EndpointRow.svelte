<!-- One endpoint, with its models. -->
<script lang="ts">
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";
  import Row from "../Row.svelte";
  import Sure from "../Sure.svelte";
  import { APIS } from "./choices";
  import ModelLine from "./ModelLine.svelte";

  type Props = {
    endpoint: Schemas["Endpoint"];
    session: string;
    onedit: () => void;
    onchange: () => void;
    onclose: () => void;
  };
  let { endpoint, session, onedit, onchange, onclose }: Props = $props();

  const removal = new Loaded();
  const name = $derived(endpoint.name);
  let asking = $state(false);
  let shown = $state(6);

  async function remove() {
    asking = false;
    const query = new URLSearchParams({ name, revision: endpoint.revision });
    await removal.load(() => call("DELETE", `/manage/models/endpoints?${query}`));
    onchange();
  }
</script>

<Row
  title={name}
  subtitle={endpoint.address}
  badges={[
    APIS[endpoint.api] ?? endpoint.api,
    endpoint.key !== "none" && t(`endpoints.key.${endpoint.key}`, { name: endpoint.variable }),
  ]}
>
  {#snippet actions()}
    {#if endpoint.address}
      <button class="button" aria-label={t("endpoints.edit_named", { name })} onclick={onedit}>
        {t("endpoints.edit")}
      </button>
    {/if}
    <button class="button" aria-label={t("endpoints.remove_named", { name })} onclick={() => (asking = true)}>
      {t("endpoints.remove")}
    </button>
  {/snippet}
  {#if asking}
    <Sure
      text={t("endpoints.remove_sure", { name })}
      yes={t("endpoints.remove")}
      onyes={remove}
      onno={() => (asking = false)}
    />
  {/if}
  <Problem trouble={removal.trouble} />
  {#each endpoint.models.slice(0, shown) as model (model.id)}
    <ModelLine provider={name} {model} {session} {onclose} />
  {:else}
    <p class="hint">{t("endpoints.override")}</p>
  {/each}
  {#if endpoint.models.length > shown}
    <button class="button" onclick={() => (shown = Infinity)}>
      {t("endpoints.all", { count: endpoint.models.length })}
    </button>
  {/if}
</Row>
