<!-- A sheet with one form. It closes once its request has worked, and else says why not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";

  type Props = {
    title: string;
    verb: string;
    ready?: boolean;
    request: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  };
  let { title, verb, ready = true, request, onclose, children }: Props = $props();

  let sheet: Sheet;
  let form: HTMLElement;
  const asking = new Loaded();

  $effect(() => form.querySelector("input")?.focus());

  async function submit(event: Event) {
    event.preventDefault();
    if (await asking.load(request)) sheet?.close();
  }
</script>

<Sheet bind:this={sheet} {title} {onclose}>
  <form bind:this={form} onsubmit={submit}>
    <div class="managing">
      {@render children()}
      <Problem trouble={asking.trouble} />
    </div>
    <footer class="sheet-foot button-row lan-foot">
      <button type="button" class="button" onclick={() => sheet.close()}>{t("colleagues.cancel")}</button>
      <button class="button primary" disabled={!ready || asking.busy}>{verb}</button>
    </footer>
  </form>
</Sheet>
