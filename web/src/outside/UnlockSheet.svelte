<!-- The form for the passphrase. -->
<script lang="ts">
  import { call, troubleOf, type Trouble } from "../api/http";
  import FieldForm from "../controls/FieldForm.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";

  let { onend }: { onend: (unlocked: boolean) => void } = $props();

  let sheet: Sheet;
  let input: HTMLInputElement;
  let passphrase = $state("");
  let trouble = $state.raw<Trouble>();
  let waiting = false;
  let unlocked = false;

  $effect(() => input.focus());

  async function submit() {
    if (waiting) return;
    [waiting, trouble] = [true, undefined];
    try {
      await call("POST", "/door/unlock", { passphrase });
      unlocked = true;
      sheet?.close();
    } catch (error) {
      trouble = troubleOf(error);
      input?.select();
    } finally {
      waiting = false;
    }
  }
</script>

<Sheet bind:this={sheet} title={t("outside.unlock")} onclose={() => onend(unlocked)}>
  <FieldForm verb={t("outside.unlock")} help={t("outside.why")} {trouble} onsubmit={submit}>
    <input
      bind:this={input}
      bind:value={passphrase}
      type="password"
      autocomplete="current-password"
      required
      aria-label={t("outside.passphrase")}
      placeholder={t("outside.passphrase")}
    />
  </FieldForm>
</Sheet>
