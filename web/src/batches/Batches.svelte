<!-- The batches that were run on this machine, and the one that is open. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Schemas } from "../api/types";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import "../manage/manage.css";
  import Problem from "../manage/Problem.svelte";
  import Batch from "./Batch.svelte";
  import { Polled } from "./polled.svelte";
  import Progress from "./Progress.svelte";

  let { onclose }: { onclose: () => void } = $props();

  let chosen = $state.raw<Schemas["BatchSummary"]>();
  const batches = new Polled<Schemas["BatchSummary"][]>(() => (chosen ? undefined : "/batches"));

  async function back() {
    const { key } = chosen!;
    chosen = undefined;
    await tick();
    document.getElementById(`batch-${key}`)?.focus();
  }
</script>

<Sheet title={t("batches.title")} {onclose} wide>
  {#if chosen}
    <Batch first={chosen} onback={back} />
  {:else}
    <div class="managing">
      <Problem trouble={batches.trouble} />
      {#if batches.value?.length}
        <ul class="rows">
          {#each batches.value as batch (batch.key)}
            <li><button id="batch-{batch.key}" onclick={() => (chosen = batch)}><Progress {batch} /></button></li>
          {/each}
        </ul>
      {:else if batches.value}
        <p class="empty">{t("batches.none")}<code>pidesk batch tasks.jsonl --out results</code></p>
      {:else if !batches.trouble}
        <p class="empty late">{t("common.loading")}</p>
      {/if}
    </div>
  {/if}
</Sheet>

<style>
  ul {
    overflow: hidden;
  }
  button {
    display: block;
    width: 100%;
    padding: var(--space-3);
    outline-offset: -2px;
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  code {
    display: block;
    margin-top: var(--space-2);
    color: var(--text);
  }
</style>
