<!-- The runtime panel: each pi with its session, state and memory. It asks again only while it is open. -->
<script lang="ts">
  import Coffee from "@lucide/svelte/icons/coffee";
  import { call, troubleOf, type Trouble } from "../api/http";
  import type { Schemas } from "../api/types";
  import Sheet from "../controls/Sheet.svelte";
  import { language, t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import { organising } from "./organising.svelte";
  import "./panel.css";
  import Refusals from "./Refusals.svelte";

  let table = $state.raw<Schemas["ProcessTable"]>();
  let trouble = $state.raw<Trouble>();

  const amount = (value: number, unit: string) =>
    value.toLocaleString(language.tag, { style: "unit", unit, maximumFractionDigits: 0 });
  const size = (bytes: number) => amount(bytes / 1e6, "megabyte");
  const span = (seconds: number) => (seconds < 120 ? amount(seconds, "second") : amount(seconds / 60, "minute"));

  async function load(before?: Promise<void>) {
    try {
      await before;
      table = await call("GET", "/processes");
      trouble = undefined;
    } catch (error) {
      trouble = troubleOf(error);
    }
  }

  $effect(() => {
    void load();
    const clock = setInterval(() => document.hidden || load(), 1500);
    return () => clearInterval(clock);
  });
</script>

<Sheet title={t("processes.title")} onclose={() => (organising.panel = undefined)}>
  <Refusals refused={trouble ? [{ problem: trouble }] : []} />
  {#if table}
    <ul class="lines">
      {#each table.rows as row (row.pid)}
        <li>
          <span class="what">
            <span class="clipped">{row.session ? row.title || t("sessions.untitled") : t("processes.spare")}</span>
            <small class="clipped">
              <span class={row.state}>{t(`processes.${row.state}`, { time: span(row.idle_seconds) })}</span>
              · {spelled(row.folder)} · {row.pid}
            </small>
          </span>
          <span class="memory">{size(row.memory)}</span>
          <button
            class="button square"
            aria-label={t("list.keep_awake")}
            title={t("list.keep_awake")}
            aria-pressed={row.awake}
            disabled={!row.session}
            onclick={() => load(call("POST", "/list/marks", { ids: [row.session], awake: !row.awake }))}
          >
            <Coffee />
          </button>
          <button class="button outlined" onclick={() => load(call("DELETE", `/processes/${row.pid}`))}>
            {t("processes.stop")}
          </button>
        </li>
      {:else}
        <li>{t("processes.none")}</li>
      {/each}
    </ul>
    <footer>
      <meter value={table.memory} max={table.memory_cap} aria-label={t("processes.memory")}></meter>
      {t("processes.rule", { used: size(table.memory), cap: size(table.memory_cap), time: span(table.idle_seconds) })}
    </footer>
  {:else if !trouble}
    <p class="lines-note late">{t("common.loading")}</p>
  {/if}
</Sheet>

<style>
  .memory {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .waiting {
    color: var(--needs-you);
  }
  .running,
  [aria-pressed="true"] {
    background: var(--accent-tint);
    color: var(--accent);
  }
  button:disabled {
    visibility: hidden;
  }
  footer {
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  meter {
    display: block;
    width: 100%;
    height: 10px;
    margin-bottom: var(--space-2);
  }
  meter::-webkit-meter-bar {
    border: 0;
    background: var(--selected);
  }
  meter::-webkit-meter-optimum-value {
    background: var(--accent-solid);
  }
  meter::-moz-meter-bar {
    background: var(--accent-solid);
  }
</style>
