<!-- Names the open session, wherever its row is. -->
<script lang="ts">
  import { call, troubleOf, type Trouble } from "../api/http";
  import FieldForm from "../controls/FieldForm.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "./chat.svelte";

  let { chat, onclose }: { chat: Chat; onclose: () => void } = $props();

  let sheet: Sheet;
  let field: HTMLInputElement;
  let trouble = $state.raw<Trouble>();

  $effect(() => {
    field.focus();
    field.select();
  });

  async function save() {
    try {
      await call("POST", "/list/name", { id: chat.id, name: field.value });
      sheet?.close();
    } catch (error) {
      trouble = troubleOf(error);
    }
  }
</script>

<Sheet bind:this={sheet} title={t("list.rename")} {onclose}>
  <FieldForm verb={t("list.rename")} {trouble} onsubmit={save}>
    <input
      bind:this={field}
      aria-label={t("list.name")}
      required
      pattern=".*\S.*"
      maxlength="200"
      defaultValue={chat.state?.title.slice(0, 200)}
    />
  </FieldForm>
</Sheet>
