<!-- The files of a task's patch. A file's diff is fetched when it is unfolded. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { onMount } from "svelte";
  import { base } from "../api/base";
  import { call } from "../api/http";
  import type { Schemas } from "../api/types";
  import FoldedDiff from "../changes/FoldedDiff.svelte";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";

  let { path }: { path: string } = $props();

  const UNFOLDED = 3;
  const STEP = 200;

  let most = $state(STEP);
  const files = new Loaded<Schemas["FileDiff"][]>();
  const load = () => files.load(() => call("GET", `${path}/files`));

  onMount(load);
</script>

<div class="stack">
  <Problem trouble={files.trouble} onretry={load} />
  {#each files.value?.slice(0, most) ?? [] as file, index (index)}
    <FoldedDiff path={file.path} unfolded={index < UNFOLDED} load={() => call("GET", `${path}/files/${index}`)}>
      {#if file.added}<small class="added">+{file.added}</small>{/if}
      {#if file.removed}<small class="removed">−{file.removed}</small>{/if}
    </FoldedDiff>
  {:else}
    {#if !files.trouble}<p class="empty late">{t(files.value ? "batches.unchanged" : "common.loading")}</p>{/if}
  {/each}
  <div class="buttons">
    {#if files.value && files.value.length > most}
      <button class="button outlined" onclick={() => (most += STEP)}>{t("batches.more_files")}</button>
    {/if}
    <a class="button outlined" href="{base}/api{path}/patch" download><Download />{t("batches.download")}</a>
  </div>
</div>

<style>
  a {
    text-decoration: none;
  }
  .added {
    color: var(--added);
  }
  .removed {
    color: var(--removed);
  }
</style>
