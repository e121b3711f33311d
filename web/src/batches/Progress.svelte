<!-- A batch's name, and how far it has got. -->
<script lang="ts">
  import { amount } from "../agent/names";
  import type { Schemas } from "../api/types";
  import { language, t } from "../i18n/language.svelte";
  import { figure } from "../search/figures";

  let { batch }: { batch: Schemas["BatchSummary"] } = $props();

  const bad = $derived(batch.failed + batch.timeout);
  const done = $derived(batch.ok + bad);
  const share = (count: number) => `${(100 * count) / (batch.total || 1)}%`;
  const started = $derived(
    new Date(batch.started * 1000).toLocaleString(language.tag, { dateStyle: "medium", timeStyle: "short" }),
  );
</script>

<span class="progress">
  <span class="line">
    <strong class="clipped">{batch.name}</strong>
    <span class={["badge", { accent: batch.state === "running" }]}>{t(`batches.state.${batch.state}`)}</span>
    {#if batch.slowed}<span class="badge">{t("batches.slowed")}</span>{/if}
  </span>
  <span class="figures faults">
    {#each ["failed", "timeout"] as const as status (status)}
      {#if batch[status]}
        <span class="bad">{t(`batches.count.${status}`, { count: amount(batch[status]) })}</span>
      {/if}
    {/each}
  </span>
  <span class="figures sums">
    <span>{t("batches.done", { done: amount(done), total: amount(batch.total) })}</span>
    <span>{figure(batch.cost, "cost")}{batch.budget === null ? "" : ` / ${figure(batch.budget, "cost")}`}</span>
  </span>
  <span class="track" aria-hidden="true">
    <span class="ok" style:width={share(batch.ok)}></span>
    <span class="bad" style:width={share(bad)}></span>
    <span class="running" style:width={share(batch.running)}></span>
  </span>
  <span class="place hint"><span class="clipped" title={batch.folder}>{batch.folder}</span><time>{started}</time></span>
</span>

<style>
  .progress {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 6px var(--space-3);
  }
  .track,
  .place {
    grid-column: 1 / -1;
  }
  .line,
  .figures,
  .place,
  .track {
    display: flex;
  }
  .line {
    flex-wrap: wrap;
    align-items: center;
    gap: 2px var(--space-2);
  }
  strong {
    font-weight: 560;
  }
  .figures {
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    color: var(--text-soft);
    font-variant-numeric: tabular-nums;
  }
  .place {
    justify-content: space-between;
    gap: var(--space-3);
  }
  time {
    flex: none;
  }
  .track {
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--selected);
  }
  .track span {
    background: currentcolor;
    transition: width 0.3s;
  }
  .ok,
  .running {
    color: var(--accent-solid);
  }
  .running {
    opacity: 0.3;
  }
  .bad {
    color: var(--failed);
  }
  @media (max-width: 760px) {
    .progress {
      grid-template-columns: minmax(0, 1fr);
    }
    .sums {
      grid-row: 2;
      justify-content: space-between;
    }
    .track {
      grid-row: 3;
    }
    .faults:not(:has(span)) {
      display: none;
    }
  }
</style>
