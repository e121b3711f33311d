<!-- /bug: a description, the choice of what to attach, and then the report as it would leave. -->
<script lang="ts">
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import Sheet from "../../controls/Sheet.svelte";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import "../manage.css";
  import type { PageProps } from "../pages";
  import Problem from "../Problem.svelte";
  import Parcel from "./Parcel.svelte";

  let { session, wanted, onclose }: PageProps = $props();

  const CHOICES = ["nothing", "summary", "transcript"] as const;
  const packing = new Loaded<Schemas["JobView"]>();

  let hint = $derived(wanted);
  let attach = $state<(typeof CHOICES)[number]>("nothing");

  function pack(event: Event) {
    event.preventDefault();
    void packing.load(() => call("POST", `/manage/outbound/bug/${encodeURIComponent(session)}`, { hint, attach }));
  }
</script>

<Sheet title={t("outbound.bug")} wide {onclose}>
  {#if packing.value}
    <div class="managing"><Parcel packing={packing.value} onback={() => (packing.value = undefined)} /></div>
  {:else}
    <form class="managing" onsubmit={pack}>
      <p class="hint">{t("outbound.bug.help")}</p>
      <label class="labelled">
        {t("outbound.hint")}
        <textarea class="field" rows="4" maxlength="100000" bind:value={hint}></textarea>
      </label>
      <div class="rows" role="radiogroup" aria-label={t("outbound.attach")}>
        {#each CHOICES as choice (choice)}
          <label class="choice">
            <input type="radio" name="attach" value={choice} bind:group={attach} />
            <span>{t(`outbound.attach.${choice}`)}</span>
            <span class="hint">{t(`outbound.attach.${choice}.help`)}</span>
          </label>
        {/each}
      </div>
      <Problem trouble={packing.trouble} />
      <button class="button primary" disabled={packing.busy}>{t("outbound.preview")}</button>
    </form>
  {/if}
</Sheet>

<style>
  .choice {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    .hint {
      grid-column: 2;
    }
  }
  button {
    justify-self: end;
  }
</style>
