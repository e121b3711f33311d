<!-- Gives the message at `place` a label, or changes the one that it has. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { troubleOf, type Trouble } from "../api/http";
  import FieldForm from "../controls/FieldForm.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import { outline } from "./requests";

  type Props = { chat: Chat; place: string; onclose: () => void; onsaved?: () => void };
  let { chat, place, onclose, onsaved }: Props = $props();

  let sheet: Sheet;
  let field: HTMLInputElement;
  let label = $state("");
  let saving = $state(false);
  let trouble = $state.raw<Trouble>();

  $effect(() => field.focus());
  onMount(() => {
    outline(chat, { show: "labelled", at: place }).then(
      ({ rows }) => (label ||= rows.find((row) => row.place === place)?.label ?? ""),
      (error) => (trouble = troubleOf(error)),
    );
  });

  async function save() {
    saving = true;
    try {
      await chat.call("PUT", "/label", { place, label });
      onsaved?.();
      sheet?.close();
    } catch (error) {
      trouble = troubleOf(error);
    }
    saving = false;
  }
</script>

<Sheet bind:this={sheet} title={t("tree.label")} {onclose}>
  <FieldForm verb={t("tree.label_save")} busy={saving} {trouble} onsubmit={save}>
    <input
      bind:this={field}
      bind:value={label}
      aria-label={t("tree.label")}
      placeholder={t("tree.label_help")}
      maxlength="200"
      autocomplete="off"
    />
  </FieldForm>
</Sheet>
