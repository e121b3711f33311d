<!-- Asks, in place, before something is done. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n/language.svelte";

  type Props = { text: string; yes: string; onyes: () => void; onno: () => void; children?: Snippet };
  let { text, yes, onyes, onno, children }: Props = $props();
</script>

<div class="sure" role="group" aria-label={text}>
  <p>{text}</p>
  {@render children?.()}
  <div class="buttons">
    <button type="button" class="button" onclick={() => onno()} {@attach (button) => button.focus()}>
      {t("manage.cancel")}
    </button>
    <button type="button" class="button primary" onclick={() => onyes()}>{yes}</button>
  </div>
</div>

<style>
  .sure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--needs-you-tint);
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .buttons {
    justify-content: end;
  }
</style>
