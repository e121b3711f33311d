<!-- Asks twice. The second button is not where the first was, so a double click cannot answer both. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";

  type Props = { verb: string; again: string; busy: boolean; onyes: () => void; onno: () => void };
  let { verb, again, busy, onyes, onno }: Props = $props();

  let asked = $state(false);
</script>

<div class="sheet-foot button-row">
  {#if asked}
    <p role="status">{again}</p>
    <button class="button primary" disabled={busy} onclick={onyes}>{t("needs.confirm")}</button>
    <button class="button outlined last" onclick={(event) => event.detail < 2 && onno()} {@attach (it) => it.focus()}>
      {t("list.cancel")}
    </button>
  {:else}
    <button class="button outlined" onclick={onno}>{t("list.cancel")}</button>
    <button class="button primary last" onclick={() => (asked = true)}>{verb}</button>
  {/if}
</div>

<style>
  p {
    flex: 1 1 200px;
    margin: 0;
    font-weight: 500;
  }
  .last {
    min-width: 9em;
  }
  @media (max-width: 760px) {
    p {
      flex-basis: 100%;
      order: 1;
      text-align: end;
    }
  }
</style>
