<!-- One task that has ended: its result, its conversation and its diff. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../api/http";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";
  import Tabs from "../manage/Tabs.svelte";
  import { visit } from "../outside/visit.svelte";
  import { figure } from "../search/figures";
  import { duration } from "../transcript/duration";
  import ReadOnly from "../transcript/ReadOnly.svelte";
  import Back from "./Back.svelte";
  import Patch from "./Patch.svelte";

  let { path, onback }: { path: string; onback: () => void } = $props();

  let view = $state<"result" | "conversation" | "diff">("result");
  const read = new Loaded<Schemas["BatchResult"]>();
  const load = () => read.load(() => call("GET", path));
  const tabs = $derived(
    (["result", "conversation", "diff"] as const)
      .filter((name) => name !== "conversation" || read.value?.has_session)
      .filter((name) => name !== "diff" || (read.value?.has_patch && !visit.outside))
      .map((name): [typeof view, string] => [name, t(`batches.${name}`)]),
  );

  onMount(load);
</script>

<div class="managing">
  <Back label={t("batches.back_to_results")} onclick={onback} />
  <Problem trouble={read.trouble} onretry={load} />
  {#if read.value}
    {const task = $derived(read.value)}
    <div class="buttons">
      <strong>{task.id}</strong>
      <span class={["badge", { failed: task.status !== "ok" }]}>{t(`batches.status.${task.status}`)}</span>
      <span class="hint figures">
        {duration(task.seconds * 1000)} · {t("usage.count", { tokens: figure(task.tokens, "tokens") })} ·
        {figure(task.cost, "cost")}
      </span>
    </div>
    {#if tabs.length > 1}<Tabs label={t("batches.view")} {tabs} bind:current={view} />{/if}
    {#if view === "conversation"}
      <ReadOnly {path} />
    {:else if view === "diff"}
      <Patch {path} />
    {:else}
      {#if task.error}
        <h3>{t("batches.error")}</h3>
        <pre class="error">{task.error}</pre>
      {/if}
      <h3>{t("batches.answer")}</h3>
      {#if task.answer}<pre>{task.answer}</pre>{:else}<p class="hint">{t("batches.no_answer")}</p>{/if}
      {#if task.check}
        {const code = $derived(task.check.exit_code)}
        <h3>
          {t(task.check.passed ? "batches.check.passed" : "batches.check.failed")}
          {#if code}· {t("batches.exit", { code })}{/if}
        </h3>
        {#if task.check.output}<pre>{task.check.output}</pre>{/if}
      {/if}
      {#if task.denied.length}
        <h3>{t("batches.denied")}</h3>
        <ul class="rows">
          {#each task.denied as { tool, reason }, index (index)}<li><code>{tool}</code> {reason}</li>{/each}
        </ul>
      {/if}
      {#if task.cut}<p class="hint">{t("batches.cut")}</p>{/if}
    {/if}
  {:else if read.busy}
    <p class="empty late">{t("common.loading")}</p>
  {/if}
</div>

<style>
  strong {
    font-weight: 560;
    overflow-wrap: anywhere;
  }
  .figures {
    margin-left: auto;
  }
  pre,
  li {
    padding: var(--space-2) var(--space-3);
    overflow-wrap: anywhere;
  }
  pre {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    white-space: pre-wrap;
  }
  .error {
    background: var(--failed-tint);
    color: var(--failed);
  }
  code {
    margin-right: var(--space-1);
    font-weight: 600;
  }
</style>
