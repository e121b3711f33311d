<!-- One batch: its progress and a page of its results, or the task that is open. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { tick } from "svelte";
  import type { Schemas } from "../api/types";
  import { language, t } from "../i18n/language.svelte";
  import Problem from "../manage/Problem.svelte";
  import Tabs from "../manage/Tabs.svelte";
  import Back from "./Back.svelte";
  import { Polled } from "./polled.svelte";
  import Progress from "./Progress.svelte";
  import Results, { type Order } from "./Results.svelte";
  import Task from "./Task.svelte";

  let { first, onback }: { first: Schemas["BatchSummary"]; onback: () => void } = $props();

  const STATUSES = ["ok", "failed", "timeout"] as const;

  let status = $state<(typeof STATUSES)[number] | "">("");
  let text = $state("");
  let order = $state<Order>("ended");
  let chosen = $state<string>();
  let top = $state<HTMLElement>();
  const query = $derived(String(new URLSearchParams({ text, order, ...(status && { status }) })));
  // Another question starts at its first page.
  let start = $derived((void query, 0));
  const table = new Polled<Schemas["BatchTable"]>(() =>
    chosen ? undefined : `/batches/${first.key}?${query}&start=${start}`,
  );
  const batch = $derived(table.value?.batch ?? first);
  const number = (count: number) => count.toLocaleString(language.tag);
  const tabs: [typeof status, string][] = $derived([
    ["", t("batches.all")],
    ...STATUSES.map((one): [typeof status, string] => [one, `${t(`batches.status.${one}`)} ${number(batch[one])}`]),
  ]);

  function turn(to: number | null) {
    start = to ?? start;
    top?.scrollIntoView();
  }

  async function back() {
    const key = chosen;
    chosen = undefined;
    await tick();
    document.getElementById(`task-${key}`)?.focus();
  }
</script>

{#if chosen}
  <Task path="/batches/{first.key}/results/{chosen}" onback={back} />
{:else}
  <div class="managing" bind:this={top}>
    <Back label={t("batches.back")} onclick={onback} />
    <Progress {batch} />
    {#if batch.state === "running"}
      <p class="hint clipped">
        {t("batches.now", { count: number(batch.running), ids: table.value?.running.join(", ") ?? "" })}
      </p>
    {:else if batch.state !== "done"}
      <p class="hint">{t(batch.state === "budget" ? "batches.raise" : "batches.resume")}</p>
    {/if}
    <Problem trouble={table.trouble} />
    <div class="bar">
      <Tabs label={t("batches.status")} {tabs} bind:current={status} />
      <input
        class="field"
        type="search"
        maxlength="500"
        aria-label={t("batches.search")}
        placeholder={t("batches.search")}
        bind:value={text}
      />
    </div>
    {#if table.value?.rows.length}
      {const shown = $derived(table.value)}
      <Results rows={shown.rows} bind:order onchoose={(key) => (chosen = key)} />
      {#if shown.previous !== null || shown.next !== null}
        <div class="buttons">
          <span class="hint">
            {t("batches.range", {
              first: number(shown.start + 1),
              last: number(shown.start + shown.rows.length),
              total: number(shown.matching),
            })}
          </span>
          {#each [["previous", ChevronLeft], ["next", ChevronRight]] as const as [way, Icon] (way)}
            <button
              class="button square"
              aria-label={t(`batches.${way}`)}
              disabled={shown[way] === null}
              onclick={() => turn(shown[way])}
            >
              <Icon />
            </button>
          {/each}
        </div>
      {/if}
    {:else if table.value}
      <p class="empty">{t(status || text ? "batches.no_match" : "batches.no_results")}</p>
    {:else if !table.trouble}
      <p class="empty late">{t("common.loading")}</p>
    {/if}
  </div>
{/if}

<style>
  input {
    flex: 1 1 200px;
  }
  .buttons {
    position: sticky;
    bottom: 0;
    justify-content: end;
    margin-block: calc(-1 * var(--space-3)) calc(-1 * var(--space-4));
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    background: var(--surface-raised);
  }
</style>
