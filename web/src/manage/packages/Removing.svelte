<!-- Asks twice. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Sure from "../Sure.svelte";

  type Props = { name: string; removal: "delete" | "unlist" | "trash"; onyes: () => void; onclose: () => void };
  let { name, removal, onyes, onclose }: Props = $props();

  let again = $state(false);
</script>

<!-- The second click of a double click is no second answer. -->
<div role="none" onclickcapture={(event) => event.detail > 1 && event.stopPropagation()}>
  {#if again}
    <Sure
      text={t("packages.remove_again", { name })}
      yes={t("packages.remove_really")}
      onyes={() => (onyes(), onclose())}
      onno={onclose}
    >
      <p class="hint">{t(`packages.removal.${removal}`)}</p>
    </Sure>
  {:else}
    <Sure
      text={t("packages.remove_ask", { name })}
      yes={t("packages.remove")}
      onyes={() => (again = true)}
      onno={onclose}
    >
      <p class="hint">{t("packages.remove_note")}</p>
    </Sure>
  {/if}
</div>
