<!-- Asks before something that cannot be undone. -->
<script lang="ts">
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";

  type Props = { verb: string; subject: string; warning: string; onyes: () => void; onclose: () => void };
  let { verb, subject, warning, onyes, onclose }: Props = $props();

  let sheet: Sheet;
</script>

<Sheet bind:this={sheet} title={verb} {onclose}>
  <div>
    <strong class="clipped">{subject || t("notes.untitled")}</strong>
    {warning}
    <footer class="button-row">
      <button class="button outlined" onclick={() => sheet.close()}>{t("notes.keep")}</button>
      <button class="button outlined primary" onclick={() => (sheet.close(), onyes())}>{verb}</button>
    </footer>
  </div>
</Sheet>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-4);
  }
</style>
