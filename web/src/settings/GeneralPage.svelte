<!-- The settings of pidesk as a whole. Those of one session are in agent/SetupSheet.svelte, which `/settings` opens. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { t, type Key } from "../i18n/language.svelte";
  import KeysSetting from "../keys/KeysSetting.svelte";
  import DevicesSetting from "../access/DevicesSetting.svelte";
  import ServicesSetting from "../manage/ServicesSetting.svelte";
  import NotifySetting from "../notify/NotifySetting.svelte";
  import TunnelSetting from "../outside/TunnelSetting.svelte";
  import { visit } from "../outside/visit.svelte";
  import CompanionSetting from "../sharing/CompanionSetting.svelte";
  import AppearanceSetting from "./AppearanceSetting.svelte";

  /** A feature adds its section here. Each loads and saves by itself, and a change counts at once. */
  const SECTIONS: [title: Key, Section: Component][] = [
    ["appearance.title", AppearanceSetting],
    ["notify.title", NotifySetting],
    ["devices.title", DevicesSetting],
    ["tunnel.title", TunnelSetting],
    ["settings.sharing", CompanionSetting],
    ["manage.services", ServicesSetting],
    ["keys.title", KeysSetting],
  ];
  /** These are about this device alone. */
  const FROM_OUTSIDE: Key[] = ["appearance.title", "notify.title", "keys.title"];
  const shown = $derived(SECTIONS.filter(([title]) => !visit.outside || FROM_OUTSIDE.includes(title)));
</script>

{#each shown as [title, Section] (title)}
  <section aria-label={t(title)}>
    <h3>{t(title)}</h3>
    <Section />
  </section>
{/each}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-4);
  }
  section:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  h3 {
    margin: 0;
    color: var(--text-soft);
    font-size: var(--size-small);
    font-weight: 560;
  }
</style>
