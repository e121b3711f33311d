<!-- A page of results. On a phone, a row's answer goes below its figures. -->
<script lang="ts" module>
  export type Order = "ended" | "seconds" | "cost";
</script>

<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { figure } from "../search/figures";
  import { duration } from "../transcript/duration";

  type Props = { rows: Schemas["BatchRow"][]; order: Order; onchoose: (key: string) => void };
  let { rows, order = $bindable(), onchoose }: Props = $props();
</script>

<div role="table" aria-label={t("batches.back_to_results")}>
  <div role="row" class="head">
    <span role="columnheader">{t("batches.task")}</span>
    <span role="columnheader">{t("batches.status")}</span>
    <span role="columnheader" class="answer">{t("batches.answer")}</span>
    {#each ["seconds", "cost"] as const as name (name)}
      <span role="columnheader" class="figure" aria-sort={order === name ? "descending" : "none"}>
        <button onclick={() => (order = order === name ? "ended" : name)}>
          {#if order === name}<ArrowDown />{/if}{t(`batches.${name}`)}
        </button>
      </span>
    {/each}
  </div>
  {#each rows as row (row.key)}
    <div role="row" class="result">
      <span role="cell">
        <button id="task-{row.key}" class="clipped" title={row.id} onclick={() => onchoose(row.key)}>{row.id}</button>
      </span>
      <span role="cell">
        <span class={["badge", { failed: row.status !== "ok" }]}>{t(`batches.status.${row.status}`)}</span>
      </span>
      <span role="cell" class="answer clipped">
        {#if row.denied}<span class="badge">{t("batches.denials", { count: row.denied })}</span>{/if}
        {row.gist}
      </span>
      <span role="cell" class="figure">{duration(row.seconds * 1000)}</span>
      <span role="cell" class="figure">{figure(row.cost, "cost")}</span>
    </div>
  {/each}
</div>

<style>
  [role="row"] {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.6em minmax(0, 2.4fr) 5em 4.6em;
    align-items: center;
    column-gap: var(--space-2);
    min-height: max(32px, var(--target));
    padding-inline: var(--space-2);
    white-space: nowrap;
  }
  .head {
    color: var(--text-faint);
  }
  .head > span {
    font-size: var(--size-small);
  }
  .head button {
    display: inline-flex;
    align-items: center;
    justify-content: end;
    gap: 2px;
    width: 100%;
    height: var(--target);
  }
  .result {
    border-top: 1px solid var(--line);
    color: var(--text-soft);
  }
  .result:hover {
    background: var(--hover);
  }
  .result button {
    display: block;
    width: 100%;
    color: var(--text);
    font-weight: 500;
    text-align: start;
  }
  /* The whole row is its target. */
  .result button::after {
    position: absolute;
    inset: 0;
    content: "";
  }
  .badge {
    display: inline-block;
  }
  .figure {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  @media (max-width: 760px) {
    [role="row"] {
      grid-template-columns: minmax(0, 1fr) 5.2em 4em 4em;
      column-gap: var(--space-1);
      padding-inline: 0;
    }
    .result {
      padding-block: 6px;
    }
    .answer {
      grid-area: 2 / 1 / auto / -1;
      color: var(--text-faint);
    }
    .head .answer {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
