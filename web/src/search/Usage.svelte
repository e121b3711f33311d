<!-- Cost and tokens by day, project and model. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import { folderName } from "../sessions/folder";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { Asking } from "./asking.svelte";
  import DayChart from "./DayChart.svelte";
  import { DAY, dayOf, figure, type Measure, today } from "./figures";
  import Indexing from "./Indexing.svelte";
  import Ranking from "./Ranking.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const asking = new Asking();
  let range = $state(30);
  let measure = $state<Measure>("cost");
  let shown = $state.raw<Schemas["UsagePage"] & { first: number; last: number }>();

  function load() {
    const start = range ? today() - (range - 1) * DAY : undefined;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    asking.ask<Schemas["UsagePage"]>(
      "/usage",
      () => ({ zone, ...(start && { since: dayOf(start) }) }),
      (page) => {
        const used = page.report.days.map((day) => Date.parse(day.name));
        shown = { ...page, first: start ?? used[0] ?? today(), last: Math.max(start ? today() : 0, used.at(-1) ?? 0) };
      },
    );
  }

  $effect(() => {
    load();
    return () => asking.drop();
  });

  /** Two projects with one name are told apart by their paths. */
  function project(path: string) {
    const twin = shown?.report.projects.some(({ name }) => name !== path && folderName(name) === folderName(path));
    return (twin ? path : folderName(path)) || t("usage.no_project");
  }
</script>

<Sheet title={t("usage.title")} {onclose} wide>
  <div class="usage" aria-busy={asking.busy}>
    <div class="choices">
      <div role="group" aria-label={t("usage.range")}>
        {#each [7, 30, 90, 0] as count (count)}
          <button class="button" aria-pressed={range === count} onclick={() => (range = count)}>
            {count ? t("usage.days", { count }) : t("usage.all")}
          </button>
        {/each}
      </div>
      <div role="group" aria-label={t("usage.measure")}>
        {#each ["cost", "tokens"] as const as one (one)}
          <button class="button" aria-pressed={measure === one} onclick={() => (measure = one)}>
            {t(`usage.${one}`)}
          </button>
        {/each}
      </div>
    </div>
    {#if asking.trouble}
      <ProblemNote trouble={asking.trouble}>
        <button class="button outlined" onclick={load}>{t("search.again")}</button>
      </ProblemNote>
    {:else if !shown}
      <p class="late">{t("common.loading")}</p>
    {:else}
      {const report = $derived(shown.report)}
      {#if shown.indexed !== null}<Indexing share={shown.indexed} />{/if}
      {#if report.days.length}
        <dl class="labelled-figures">
          {#each ["cost", "tokens", "input", "output", "cache_read", "cache_write"] as const as name (name)}
            <div>
              <dt>{t(`usage.${name}`)}</dt>
              <dd>{figure(report.total[name], name === "cost" ? name : "tokens")}</dd>
            </div>
          {/each}
        </dl>
        <div><DayChart amounts={report.days} {measure} first={shown.first} last={shown.last} /></div>
        <div class="rankings">
          <Ranking title={t("usage.by_project")} amounts={report.projects} {measure} label={project} />
          <Ranking
            title={t("usage.by_model")}
            amounts={report.models}
            {measure}
            label={(name) => name || t("usage.no_model")}
          />
        </div>
      {:else if shown.indexed === null}
        <p>{t("usage.none")}</p>
      {/if}
    {/if}
  </div>
</Sheet>

<style>
  .usage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-2);
  }
  [role="group"] {
    display: flex;
    gap: 2px;
  }
  dd {
    font-size: calc(18px * var(--scale));
    font-weight: 560;
  }
  .rankings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
  }
  p {
    margin: var(--space-6) 0;
    color: var(--text-faint);
    text-align: center;
  }
</style>
