<!-- A saved model: test it, or use it in the chat in front. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { call, sessionPath } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { language, t } from "../../i18n/language.svelte";
  import Job from "../Job.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";

  type Props = { provider: string; model: Schemas["EndpointModel"]; session: string; onclose: () => void };
  let { provider, model, session, onclose }: Props = $props();

  const trial = new Loaded<Schemas["JobView"]>();
  const pick = new Loaded();
  const id = $derived(model.id);
  let result = $state.raw<{ answer: string; seconds: number }>();

  function test() {
    result = trial.value = undefined;
    void trial.load(() => call("POST", "/manage/models/trial", { name: provider, id }));
  }

  async function use() {
    if (await pick.load(() => call("PUT", `${sessionPath(session)}/model`, { provider, id }))) onclose();
  }
</script>

<div class="model stack">
  <div class="buttons">
    <span class="name">
      <code>{id}</code>
      {#if model.context_window}
        <span class="hint">{t("endpoints.tokens", { count: model.context_window.toLocaleString(language.tag) })}</span>
      {/if}
    </span>
    <button class="button outlined" aria-label={t("endpoints.test_named", { name: id })} onclick={test}>
      {t("endpoints.test")}
    </button>
    <button
      class="button outlined"
      aria-label={t("endpoints.use_named", { name: id })}
      disabled={pick.busy}
      onclick={use}
    >
      {t("endpoints.use")}
    </button>
  </div>
  <Problem trouble={trial.trouble ?? pick.trouble} />
  {#if result}
    <p class="hint" role="status">
      <span class="passed"><Check />{t("endpoints.answered", { seconds: result.seconds.toFixed(1) })}</span>
      {#if result.answer}<q>{result.answer}</q>{/if}
    </p>
  {:else if trial.value}
    <Job job={trial.value} ondone={(answer) => (result = answer)} cancelOnLeave />
  {/if}
</div>

<style>
  .model {
    gap: var(--space-1);
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
  }
  .name {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .name .hint {
    white-space: nowrap;
  }
  code,
  .passed {
    margin-right: var(--space-1);
  }
  .passed {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--added);
    vertical-align: bottom;
  }
</style>
