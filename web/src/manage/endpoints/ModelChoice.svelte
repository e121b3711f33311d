<!-- Which of an endpoint's models pi gets, and what it is told about each. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { fits, MOST_SHOWN } from "./choices";
  import Finder from "./Finder.svelte";
  import Tick from "./Tick.svelte";

  type Model = Schemas["EndpointModel"];
  let { saved, offered, chosen = $bindable() }: { saved: Model[]; offered: Model[]; chosen: Model[] } = $props();

  /** pi's default for `compaction.reserveTokens`. */
  const SMALL_CONTEXT = 16_384;
  let typed = $state("");
  const known = $derived([...saved, ...offered, ...chosen]);
  const ids = $derived([...new Set(known.map(({ id }) => id))].filter((id) => fits(id, typed)));

  function tick(id: string, on: boolean) {
    const others = chosen.filter((model) => model.id !== id);
    const unknown = { id, reasoning: false, images: false };
    chosen = on ? [...others, { ...([...chosen, ...known].find((model) => model.id === id) ?? unknown) }] : others;
  }
</script>

<Finder label={t("endpoints.find")} add={t("endpoints.add_id")} onadd={(id) => tick(id, true)} bind:typed />
{#if ids.length}
  <ul class="rows">
    {#each ids.slice(0, MOST_SHOWN) as id (id)}
      {const model = $derived(chosen.find((model) => model.id === id))}
      <li aria-label={id}>
        <Tick name={id} checked={!!model} onchange={(on) => tick(id, on)} />
        {#if model}
          <div class="buttons facts">
            <label>
              {t("endpoints.context")}
              <input class="field" type="number" min="1" placeholder="128000" bind:value={model.context_window} />
            </label>
            <label>
              {t("endpoints.output")}
              <input class="field" type="number" min="1" placeholder="16384" bind:value={model.max_tokens} />
            </label>
            <label><input type="checkbox" bind:checked={model.reasoning} />{t("endpoints.reasoning")}</label>
            <label><input type="checkbox" bind:checked={model.images} />{t("endpoints.images")}</label>
            {#if model.context_window && model.context_window <= SMALL_CONTEXT}
              <p class="hint">{t("endpoints.small")}</p>
            {/if}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
{/if}
{#if ids.length > MOST_SHOWN}<p class="hint">{t("endpoints.more", { count: ids.length - MOST_SHOWN })}</p>{/if}

<style>
  .facts {
    gap: var(--space-1) var(--space-3);
    padding: 0 var(--space-3) var(--space-2);
    color: var(--text-soft);
    font-size: var(--size-small);
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--target);
  }
  label .field {
    width: 6.5em;
  }
  p {
    width: 100%;
  }
</style>
