<!-- One sign-in, from pi's first question to its end. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import Job from "../Job.svelte";
  import { Loaded } from "../loaded.svelte";
  import { managePath } from "../path";
  import Problem from "../Problem.svelte";

  type Props = {
    session: string;
    provider: Schemas["ProviderRow"];
    kind: Schemas["AuthWay"]["kind"];
    onback: () => void;
    onclose: () => void;
  };
  let { session, provider, kind, onback, onclose }: Props = $props();

  const job = new Loaded<Schemas["JobView"]>();
  let result = $state.raw<{ models: number; refreshed: boolean }>();
  let failed = $state(false);

  async function start() {
    failed = false;
    await job.load(() => call("POST", managePath("signin/credentials", session), { provider: provider.id, kind }));
  }

  onMount(start);
</script>

<div class="buttons">
  <button class="button square" aria-label={t("signin.back")} title={t("signin.back")} onclick={onback}>
    <ArrowLeft />
  </button>
  <strong>{t("signin.title", { name: provider.name })}</strong>
</div>
{#if result}
  <p role="status">
    {t(result.models ? "signin.done" : "signin.done.no_models", { name: provider.name, count: result.models })}
    {#if !result.refreshed}{t("signin.done.stale")}{/if}
  </p>
  {#if result.models}
    <div class="buttons">
      <button class="button primary" onclick={onclose} {@attach (button) => button.focus()}>{t("signin.chat")}</button>
    </div>
  {/if}
{:else}
  <Problem trouble={job.trouble} onretry={start} />
  {#if job.value}
    {#key job.value.id}
      <Job
        job={job.value}
        cancelOnLeave
        ondone={(done) => (result = done)}
        onend={(state) => (state === "cancelled" ? onback() : (failed = state === "failed"))}
      />
    {/key}
  {/if}
  {#if failed}
    <div class="buttons"><button class="button outlined" onclick={start}>{t("common.retry")}</button></div>
  {:else}
    {#if kind === "oauth"}<p class="hint">{t("signin.elsewhere")}</p>{/if}
    {#if provider.stored}<p class="hint">{t("signin.replaces")}</p>{/if}
  {/if}
{/if}

<style>
  strong {
    font-weight: 560;
  }
  p {
    margin: 0;
  }
</style>
