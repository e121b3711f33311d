<!-- The pi that runs, the newest one, and the upgrade. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import Job from "../Job.svelte";
  import { Loaded } from "../loaded.svelte";
  import type { PageProps } from "../pages";
  import Problem from "../Problem.svelte";
  import Row from "../Row.svelte";
  import Sure from "../Sure.svelte";
  import Releases from "./Releases.svelte";

  // eslint-disable-next-line no-empty-pattern -- Every page is given these, and this one needs none.
  let {}: PageProps = $props();

  const installed = new Loaded<Schemas["InstalledPi"]>();
  const newest = new Loaded<Schemas["NewestPi"]>();
  const upgrade = new Loaded<Schemas["JobView"]>();

  let step = $state<"asking" | "running" | "done">();

  const look = () => installed.load(() => call("GET", "/manage/pi"));
  const check = () => newest.load(() => call("GET", "/manage/pi/newest"));
  onMount(() => void Promise.all([look(), check()]));

  async function start(version: string) {
    step = "running";
    if (await upgrade.load(() => call("POST", "/manage/pi/upgrade", { version }))) return;
    step = undefined;
    await check();
  }

  async function ended(state: string) {
    if (state === "done") await Promise.all([look(), check()]);
    step = state === "done" ? "done" : undefined;
  }
</script>

<div class="stack">
  <Problem trouble={installed.trouble} onretry={look} />
  {#if installed.value}
    {const pi = $derived(installed.value)}
    {const next = $derived(newest.value?.newer ? newest.value : undefined)}
    <ul class="rows">
      <Row title="pi {pi.version}" subtitle={pi.path} badges={[t(`upgrade.kind.${pi.kind}`)]} />
      <li class="stack newest">
        <div class="bar">
          {#if next}
            <strong>{t("upgrade.available", { version: next.version })}</strong>
            {#if pi.kind !== "other"}
              <button class="button primary" disabled={!!step} onclick={() => (step = "asking")}>
                {t("upgrade.upgrade")}
              </button>
            {/if}
          {:else if !newest.trouble}
            <span class="hint">{t(newest.value ? "upgrade.current" : "upgrade.checking")}</span>
          {/if}
        </div>
        {#if next && pi.kind === "other"}<p class="hint">{t("problem.not_upgradable")}</p>{/if}
        <Problem trouble={newest.trouble} onretry={check} />
        {#if next && step === "asking"}
          <Sure
            text={t("upgrade.sure", { old: pi.version, version: next.version })}
            yes={t("upgrade.yes", { version: next.version })}
            onyes={() => start(next.version)}
            onno={() => (step = undefined)}
          >
            {#if pi.kind === "npm"}<span>{t("upgrade.terminal_too")}</span>{/if}
            {#if next.untested}<span>{t("upgrade.untested", { tested: pi.tested })}</span>{/if}
          </Sure>
        {/if}
        <Problem trouble={upgrade.trouble} />
        {#if step === "done"}
          <span role="status">{t("upgrade.done", { version: pi.version })}</span>
        {:else if upgrade.value}
          <Job job={upgrade.value} onend={ended} />
        {/if}
      </li>
    </ul>
    {#key pi.version}
      {#if next}<Releases title={t("upgrade.news", { version: pi.version })} path="/manage/pi/news" />{/if}
      <Releases title={t("upgrade.changelog")} path="/manage/pi/changelog" />
    {/key}
  {:else if installed.busy}
    <p class="empty late">{t("common.loading")}</p>
  {/if}
</div>

<style>
  .newest {
    padding: var(--space-2) var(--space-3);
  }
  .bar:not(:has(*)) {
    display: none;
  }
  strong {
    font-weight: 540;
  }
</style>
