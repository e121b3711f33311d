<!-- Every provider that pi knows, and the way in to each. `wanted` is what followed /login or /logout. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import { managePath } from "../path";
  import type { PageProps } from "../pages";
  import Problem from "../Problem.svelte";
  import Flow from "./Flow.svelte";
  import ProviderRow from "./ProviderRow.svelte";

  type Provider = Schemas["ProviderRow"];
  let { session, wanted, onclose }: PageProps = $props();

  const list = new Loaded<Schemas["ProviderList"]>();
  const removal = new Loaded();
  let typed = $state(untrack(() => wanted));
  let flow = $state.raw<{ provider: Provider; kind: Schemas["AuthWay"]["kind"] }>();
  let removed = $state("");

  const groupOf = ({ state, ways }: Provider) =>
    state !== "none" ? "ready" : ways.some(({ kind }) => kind === "oauth") ? "account" : "key";
  const matching = $derived(
    (list.value?.providers ?? []).filter(({ id, name, ways }) => {
      const words = [id, name, ...ways.map((way) => way.name)].join(" ").toLowerCase();
      return words.includes(typed.trim().toLowerCase());
    }),
  );

  async function load() {
    const ask = (query = {}) => list.load(() => call("GET", managePath("signin/providers", session, query)));
    if (await ask()) await ask({ ask_pi: "true" });
  }

  async function signOut({ id, name }: Provider) {
    const path = managePath("signin/credentials", session, { provider: id });
    removed = (await removal.load(() => call("DELETE", path))) ? name : "";
    await load();
  }

  onMount(load);
</script>

{#if flow}
  <Flow {session} {...flow} {onclose} onback={() => ((flow = undefined), load())} />
{:else}
  <input
    class="field"
    type="search"
    aria-label={t("signin.filter")}
    placeholder={t("signin.filter")}
    bind:value={typed}
  />
  <Problem trouble={removal.trouble} />
  <Problem trouble={list.trouble} onretry={load} />
  {#if removed}<p class="hint" role="status">{t("signin.out.done", { name: removed })}</p>{/if}
  {#each ["ready", "account", "key"] as const as group (group)}
    {const providers = $derived(matching.filter((provider) => groupOf(provider) === group))}
    {#if providers.length}
      <h3>{t(`signin.group.${group}`)}</h3>
      <ul class="rows">
        {#each providers as provider (provider.id)}
          <ProviderRow
            {provider}
            onin={(kind) => ((removed = ""), (flow = { provider, kind }))}
            onout={() => signOut(provider)}
          />
        {/each}
      </ul>
    {/if}
  {/each}
  {#if list.busy && !matching.some(({ ways }) => ways.length)}
    <p class="empty late" role="status">{t("signin.loading")}</p>
  {:else if list.value && !matching.length}
    <p class="empty">{t("signin.none")}</p>
  {/if}
  {#if list.value?.warnings.length}
    <h3>{t("signin.warnings")}</h3>
    {#each list.value.warnings as warning, index (index)}<p class="hint">{warning}</p>{/each}
  {/if}
{/if}
