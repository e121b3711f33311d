<!-- One settings file, as a form or as JSON, and the bar that saves it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../../i18n/language.svelte";
  import { spelled } from "../../i18n/spelled";
  import ProblemNote from "../../sessions/ProblemNote.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";
  import { openDraft, type Draft, type Route } from "./draft.svelte";
  import Form from "./Form.svelte";

  let { route, json, onrepair }: { route: Route; json: boolean; onrepair: () => void } = $props();

  const loaded = new Loaded<Draft>();
  const draft = $derived(loaded.value);
  const unsaved = $derived(json ? draft?.typed && "settings.json" : draft?.changes.map(({ name }) => name).join(", "));
  const load = () => loaded.load(() => openDraft(route));

  onMount(load);

  function keydown(event: KeyboardEvent) {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    event.preventDefault();
    draft?.save(route, json);
  }
</script>

<svelte:document onkeydown={keydown} />

<Problem trouble={loaded.trouble} onretry={load} />
{#if draft}
  {const file = $derived(draft.file)}
  <p class="hint">{spelled(file.path)}</p>
  {#if json}
    {#await import("./JsonEditor.svelte")}
      <p class="empty late">{t("common.loading")}</p>
    {:then { default: JsonEditor }}
      <JsonEditor {draft} {route} />
    {:catch}
      <p class="empty">{t("problem.network")}</p>
    {/await}
  {:else if file.flaw}
    <ProblemNote trouble={{ code: "bad_file", subject: "settings.json", detail: file.flaw }}>
      <button class="button outlined" onclick={onrepair}>{t("pisettings.repair")}</button>
    </ProblemNote>
  {:else if file.fields.length}
    <Form {draft} />
  {:else}
    <p class="empty">{t("pisettings.no_schema")}</p>
  {/if}
  {#if json || !file.flaw}
    <footer class="sheet-foot inset">
      <Problem trouble={draft.trouble} />
      <div class="buttons">
        <p class="hint" role="status">
          {#if draft.trouble?.code === "changed_meanwhile"}
            {t(json ? "pisettings.clash.json" : "pisettings.clash.form")}
          {:else if unsaved}
            {t("pisettings.unsaved", { names: unsaved })}
          {:else if draft.saved}
            {t("pisettings.saved")}
          {/if}
        </p>
        <button class="button" disabled={!unsaved} onclick={() => draft.discard(json)}>
          {t("pisettings.discard")}
        </button>
        <button class="button primary" disabled={!unsaved || draft.saving} onclick={() => draft.save(route, json)}>
          {t("pisettings.save")}
        </button>
      </div>
    </footer>
  {/if}
{:else if !loaded.trouble}
  <p class="empty late">{t("common.loading")}</p>
{/if}

<style>
  footer p {
    flex: 1;
  }
</style>
