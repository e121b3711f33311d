<!-- A session from a colleague, and the way to go on with it in a folder of one's own. -->
<script lang="ts">
  import { call } from "../api/http";
  import type { Folders } from "../api/types";
  import Picker from "../controls/Picker.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";
  import { visit } from "../outside/visit.svelte";
  import { actions } from "../shell/actions";
  import { addressOf } from "../shell/address.svelte";
  import { alone } from "./news.svelte";
  import ReadOnly from "../transcript/ReadOnly.svelte";
  import { lan, part } from "./requests";

  let { key, title, onclose }: { key: string; title: string; onclose: () => void } = $props();

  let sheet: Sheet;
  let choosing = $state(false);
  let typed = $state("");
  const folders = new Loaded<Folders>();
  const forked = new Loaded<string>();

  $effect(() => {
    const query = `/folders?typed=${part(typed)}`;
    if (choosing) void folders.load(() => call("GET", query));
  });

  async function fork(path: string) {
    if (forked.busy || !(await forked.load(() => lan("POST", `/sessions/${part(key)}/fork?path=${part(path)}`))))
      return;
    if (alone) return location.assign(addressOf(forked.value!));
    sheet.close();
    actions.run("open_session", forked.value);
  }

  const choices = $derived.by(() => {
    const { recent = [], matches = [] } = folders.value ?? {};
    const paths = [typed, ...recent.filter((path) => path.includes(typed)), ...matches];
    return paths
      .filter((path, index) => path && paths.indexOf(path) === index)
      .map((path) => ({ label: path, note: path === typed ? t("folder.typed") : "", pick: () => fork(path) }));
  });
</script>

<Sheet bind:this={sheet} {title} {onclose} wide>
  <div class="managing"><ReadOnly path="/lan/sessions/{part(key)}" /></div>
  {#if !visit.outside}
    <footer class="sheet-foot button-row lan-foot">
      <small>{t("colleagues.fork_help")}</small>
      <button class="button primary" onclick={() => (choosing = true)}>{t("colleagues.fork")}</button>
    </footer>
  {/if}
</Sheet>
{#if choosing}
  <Picker
    bind:typed
    title={t("folder.choose")}
    placeholder={t("folder.type")}
    empty={t(folders.value ? "folder.none" : "common.loading")}
    oncomplete={({ label }) => (typed = label.replace(/[\\/]?$/, label.includes("\\") ? "\\" : "/"))}
    {choices}
    onclose={() => (choosing = false)}
  >
    <Problem trouble={forked.trouble ?? folders.trouble} />
  </Picker>
{/if}
