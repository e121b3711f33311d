<!-- Skills: the list, the store, and installing from a source. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { PageProps } from "../pages";
  import Tabs from "../Tabs.svelte";
  import Installed from "./Installed.svelte";
  import Installing from "./Installing.svelte";
  import SkillStore from "./SkillStore.svelte";

  let { session }: PageProps = $props();

  const TABS = ["installed", "store", "add"] as const;
  let tab = $state<(typeof TABS)[number]>("installed");
  let typed = $state("");
  let source = $state("");
  let installed = $state<string[]>([]);

  $effect(() => void (tab !== "installed" && (installed = [])));

  function done(names: string[]) {
    [installed, source, typed, tab] = [names, "", "", "installed"];
  }
</script>

{#if source}<Installing {session} {source} onback={() => (source = "")} ondone={done} />{/if}
<!-- Only hidden, so that going back finds the search as it was. -->
<div class={["stack", { away: source }]}>
  <Tabs label={t("manage.page.skills")} tabs={TABS.map((name) => [name, t(`skills.${name}`)])} bind:current={tab} />
  {#if tab === "installed"}
    <Installed {session} added={installed} />
  {:else if tab === "store"}
    <SkillStore {session} onget={(from) => (source = from)} />
  {:else}
    <form class="stack" onsubmit={(event) => (event.preventDefault(), (source = typed.trim()))}>
      <label class="labelled">
        {t("skills.source")}
        <input class="field" placeholder="owner/repo" autocapitalize="off" spellcheck="false" bind:value={typed} />
      </label>
      <p class="hint">{t("skills.sourceHelp")}</p>
      <div class="buttons"><button class="button primary" disabled={!typed.trim()}>{t("skills.look")}</button></div>
    </form>
  {/if}
</div>

<style>
  div.stack {
    gap: var(--space-3);
  }
  .away {
    display: none;
  }
</style>
