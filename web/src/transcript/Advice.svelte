<!-- What a failure means and what to do about it. -->
<script lang="ts">
  import type { ItemOf } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { actions } from "../shell/actions";
  import { copiedContent } from "./copied";

  type Cause = NonNullable<ItemOf<"notice">["cause"]> | "other";
  type Step = "again" | "go_on" | "model" | "compact";

  const STEPS: Partial<Record<Cause, Step[]>> = {
    bad_key: ["model", "again"],
    no_credit: ["model"],
    rate_limit: ["again", "model"],
    overloaded: ["again", "model"],
    context_full: ["compact", "model"],
    no_network: ["again"],
    interrupted: ["again"],
    unknown_model: ["model"],
    forbidden: ["model"],
    broken_history: ["compact"],
    output_limit: ["go_on"],
    other: ["again", "model"],
  };

  let { cause, framed = false }: { cause: Cause; framed?: boolean } = $props();

  const ours = !copiedContent();

  function take(step: Step) {
    if (step === "model" || step === "compact") actions.run(step);
    else actions.run("put_text", t(`advice.${step}.text`));
  }
</script>

<div class={["advice", { framed }]}>
  <p><strong>{t(`cause.${cause}`)}</strong> {t(`cause.${cause}.help`)}</p>
  {#each (ours && STEPS[cause]) || [] as step (step)}
    <button class="button outlined" onclick={() => take(step)}>{t(`advice.${step}`)}</button>
  {/each}
</div>

<style>
  .advice {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    color: var(--text-soft);
  }
  .framed {
    margin-block: var(--space-1) var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  p {
    width: 100%;
    margin: 0;
  }
  strong {
    color: var(--text);
    font-weight: 560;
  }
</style>
