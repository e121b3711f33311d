<!-- The file changed on disk under an edit: the difference, and the three ways on. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import DiffView from "../changes/DiffView.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { desk } from "./desk.svelte";
  import type { OpenFile } from "./file.svelte";
  import { nameOf } from "./requests";

  let { file, conflict }: { file: OpenFile; conflict: Schemas["SaveConflict"] } = $props();

  const saveCopy = () => desk.attempt(async () => desk.open(await file.saveCopy()));
</script>

<Sheet wide title={t("files.conflict", { name: nameOf(file.path) })} onclose={() => (file.conflict = undefined)}>
  <p>{t(conflict.version ? "files.conflict.help" : "files.conflict.gone")}</p>
  <div class="diff"><DiffView diff={conflict.diff} /></div>
  {#if desk.trouble}<ProblemNote trouble={desk.trouble} />{/if}
  <footer class="button-row">
    <button class="button outlined" onclick={() => file.discard()}>{t("files.discard")}</button>
    <button class="button outlined" onclick={saveCopy}>{t("files.save_copy")}</button>
    <button class="button outlined primary" onclick={() => desk.attempt(() => file.save(conflict.version))}>
      {t("files.overwrite")}
    </button>
  </footer>
</Sheet>

<style>
  p,
  footer {
    margin: 0;
    padding: var(--space-3) var(--space-4);
    color: var(--text-soft);
  }
  .diff {
    display: flex;
    flex-direction: column;
    height: 40dvh;
    overflow: auto;
    border-block: 1px solid var(--line);
  }
</style>
