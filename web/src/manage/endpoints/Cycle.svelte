<!-- The models to cycle through. A change shows at once, and changes are saved in their order. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";
  import Row from "../Row.svelte";
  import { fits, MOST_SHOWN } from "./choices";
  import Finder from "./Finder.svelte";
  import Tick from "./Tick.svelte";

  const PATH = "/manage/models/cycle";
  const cycle = new Loaded<Schemas["ModelCycle"]>();
  let typed = $state("");
  let unsaved = $state.raw<string[]>();
  const stored = $derived(cycle.value?.entries.map(({ pattern }) => pattern) ?? []);
  const patterns = $derived(unsaved ?? stored);
  const found = $derived(cycle.value?.available?.filter((name) => fits(name, typed)) ?? []);
  const matchesOf = (pattern: string) => cycle.value?.entries.find((entry) => entry.pattern === pattern)?.matches;

  async function read() {
    await cycle.load(() => call("GET", PATH));
    if (!cycle.trouble && !unsaved) await cycle.load(() => call("GET", `${PATH}?ask_pi=true`));
  }
  $effect(() => void untrack(read));

  async function choose(wanted: string[]) {
    const saving = unsaved;
    unsaved = [...new Set(wanted)];
    if (saving) return;
    for (let sent; sent !== unsaved && (!sent || !cycle.trouble);) {
      const body = { patterns: (sent = unsaved), seen: stored };
      await cycle.load(() => call("PUT", PATH, body));
    }
    unsaved = undefined;
  }

  const drop = (pattern: string) => choose(patterns.filter((other) => other !== pattern));
  const raise = (index: number) => choose(patterns.toSpliced(index - 1, 2, patterns[index]!, patterns[index - 1]!));

  function badge(pattern: string) {
    const matches = matchesOf(pattern);
    if (!matches || (matches.length === 1 && matches[0] === pattern)) return null;
    return matches.length ? t("cycle.matches", { count: matches.length }) : t("cycle.no_match");
  }
</script>

<p class="hint">{t("cycle.about")}</p>
<Problem trouble={cycle.trouble} onretry={read} />
{#if cycle.value}
  <h3>{t("cycle.available")}</h3>
  <Finder label={t("cycle.find")} add={t("cycle.add")} onadd={(text) => choose([...patterns, text])} bind:typed />
  {#if found.length}
    <ul class="rows available" aria-label={t("cycle.available")}>
      {#each found.slice(0, MOST_SHOWN) as name (name)}
        {const own = $derived(patterns.includes(name))}
        {const pattern = $derived(own ? undefined : patterns.find((pattern) => matchesOf(pattern)?.includes(name)))}
        <li>
          <Tick
            {name}
            checked={own || !!pattern}
            fixedBy={pattern && t("cycle.through", { pattern })}
            onchange={(on) => (on ? choose([...patterns, name]) : drop(name))}
          />
        </li>
      {/each}
    </ul>
    {#if found.length > MOST_SHOWN}<p class="hint">{t("endpoints.more", { count: found.length - MOST_SHOWN })}</p>{/if}
  {:else if cycle.value.available?.length === 0}
    <p class="empty">{t("cycle.no_models")}</p>
  {:else if !cycle.value.available && cycle.busy}
    <p class="empty late">{t("endpoints.loading")}</p>
  {/if}
  <h3>{t("cycle.chosen")}</h3>
  {#if patterns.length}
    <ol class="rows" aria-label={t("cycle.chosen")} aria-busy={!!unsaved}>
      {#each patterns as name, index (name)}
        <Row title={name} badges={[badge(name)]}>
          {#snippet actions()}
            <button
              class="button square"
              aria-label={t("cycle.up", { name })}
              disabled={!index}
              onclick={() => raise(index)}
            >
              <ArrowUp />
            </button>
            <button class="button square" aria-label={t("endpoints.remove_named", { name })} onclick={() => drop(name)}>
              <X />
            </button>
          {/snippet}
        </Row>
      {/each}
    </ol>
  {:else}
    <p class="hint">{t("cycle.all")}</p>
  {/if}
{:else if !cycle.trouble}
  <p class="empty late">{t("endpoints.loading")}</p>
{/if}

<style>
  .available {
    max-height: 240px;
    overflow-y: auto;
  }
</style>
