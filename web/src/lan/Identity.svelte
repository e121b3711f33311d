<!-- The name and the port. Sending them turns the feature on, or changes them while it is. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";
  import { lan } from "./requests";

  let { status }: { status: Schemas["LanStatus"] } = $props();

  let name = $state(untrack(() => status.name));
  let port = $state(untrack(() => status.port));
  const saving = new Loaded();
  const unchanged = $derived(status.on && name.trim() === status.name && port === status.port);

  function submit(event: Event) {
    event.preventDefault();
    void saving.load(() => lan("PUT", "/status", { on: true, name, port }));
  }
</script>

<form class="stack" onsubmit={submit}>
  <div>
    <label class="labelled">{t("colleagues.name")}<input class="field" required bind:value={name} /></label>
    <label class="labelled">
      {t("colleagues.port")}<input class="field" type="number" required min="0" max="65535" bind:value={port} />
    </label>
  </div>
  <Problem trouble={saving.trouble ?? status.problem} />
  {#if !unchanged}
    <button class="button primary" disabled={saving.busy}>
      {t(status.on ? "colleagues.save" : "colleagues.turn_on")}
    </button>
  {/if}
</form>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 7em;
    gap: var(--space-2);
  }
</style>
