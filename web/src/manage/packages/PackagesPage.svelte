<!-- pi's packages and extensions, and the store. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../i18n/language.svelte";
  import Job from "../Job.svelte";
  import type { PageProps } from "../pages";
  import Problem from "../Problem.svelte";
  import Tabs from "../Tabs.svelte";
  import { Extensions } from "./extensions.svelte";
  import InstalledList from "./InstalledList.svelte";
  import PackageStore from "./PackageStore.svelte";

  let { session }: PageProps = $props();

  const extensions = $derived(new Extensions(session));
  const job = $derived(extensions.work?.job);
  const newer = $derived(extensions.newer.value?.length ?? 0);
  let tab = $state<"installed" | "store">("installed");
  let top = $state<HTMLElement>();

  $effect(() => {
    const opened = extensions;
    void untrack(() => opened.open());
  });
  // Output and failures stand at the top, and the row that was pressed may be far below.
  $effect(() => void (job && top?.scrollIntoView({ block: "center" })));
  $effect(() => void (extensions.change.trouble && top?.scrollIntoView({ block: "center" })));
</script>

<div class="bar" bind:this={top}>
  <Tabs
    label={t("packages.views")}
    tabs={[
      ["installed", t("packages.installed")],
      ["store", t("packages.store")],
    ]}
    bind:current={tab}
  />
  <div class="buttons">
    {#if newer}
      <span class="badge accent">{t("packages.newer_count", { count: newer })}</span>
      <button
        class="button outlined"
        disabled={extensions.busy}
        onclick={() => extensions.start(t("packages.update_all"), "POST", "/update", { id: null })}
      >
        {t("packages.update_all")}
      </button>
    {:else if extensions.listing.value?.packages.length}
      {#if extensions.newer.value && !extensions.newer.busy}<span class="hint">{t("packages.no_newer")}</span>{/if}
      <button class="button" disabled={extensions.newer.busy} onclick={extensions.check}>
        {t(extensions.newer.busy ? "packages.checking" : "packages.check")}
      </button>
    {/if}
  </div>
</div>

{#if extensions.work && job}
  <section class="stack" aria-label={extensions.work.title}>
    <div class="bar">
      <h3>{extensions.work.title}</h3>
      {#if !extensions.work.running}
        <button class="button" onclick={() => (extensions.work = undefined)}>{t("packages.close")}</button>
      {/if}
    </div>
    <Job {job} onend={(state) => extensions.ended(state === "done")} />
  </section>
{/if}
<Problem trouble={extensions.change.trouble ?? extensions.newer.trouble} />
{#if extensions.changed}<p class="hint" role="status">{t("packages.reload")}</p>{/if}

{#if tab === "store"}<PackageStore {extensions} />{:else}<InstalledList {extensions} />{/if}
