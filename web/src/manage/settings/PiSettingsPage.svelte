<!-- pi's settings and instructions, for all projects or for this one. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import { managePath } from "../path";
  import type { PageProps } from "../pages";
  import Tabs from "../Tabs.svelte";
  import Instructions from "./Instructions.svelte";
  import SettingsFile from "./SettingsFile.svelte";

  let { session, wanted, onclose }: PageProps = $props();

  const [SCOPES, VIEWS] = [["global", "project"] as const, ["form", "json", "instructions"] as const];
  let scope = $derived(SCOPES.find((name) => wanted.includes(name)) ?? "global");
  let view = $derived(VIEWS.find((name) => wanted.includes(name)) ?? "form");

  const route = (rest = "") => managePath(`settings/${scope}${rest}`, session);
</script>

<div class="bar">
  <Tabs label={t("pisettings.view")} tabs={VIEWS.map((name) => [name, t(`pisettings.${name}`)])} bind:current={view} />
  <Tabs
    label={t("pisettings.scope")}
    tabs={SCOPES.map((name) => [name, t(`pisettings.${name}`)])}
    bind:current={scope}
  />
</div>
{#if scope === "project"}<p class="hint">{t("pisettings.project.help")}</p>{/if}
{#key scope}
  {#if view === "instructions"}
    <Instructions {route} {onclose} />
  {:else}
    <SettingsFile {route} json={view === "json"} onrepair={() => (view = "json")} />
  {/if}
{/key}
