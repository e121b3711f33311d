<!-- A session that is not one of ours, to read only: a colleague's, or that of a batch's task. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { base } from "../api/base";
  import { call } from "../api/http";
  import type { Page } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";
  import { markAsCopy } from "./copied";
  import ItemView from "./ItemView.svelte";
  import { Cell } from "./transcript.svelte";

  /** `path` is below /api, and has `/items` and `/content` under it. */
  let { path }: { path: string } = $props();

  const part = encodeURIComponent;
  const read = new Loaded<{ cells: Cell[]; older: string | null }>();

  markAsCopy((name) => `${base}/api${path}/content/${part(name)}`);

  const more = () =>
    read.load(async () => {
      const { cells = [], older = null } = read.value ?? {};
      const page = await call<Page>("GET", `${path}/items${older ? `?before=${part(older)}` : ""}`);
      return { cells: [...page.items.map((item) => new Cell(item)), ...cells], older: page.older };
    });

  $effect(() => untrack(() => void more()));
</script>

<div>
  <Problem trouble={read.trouble} onretry={more} />
  {#if read.value?.older}
    <button class="button outlined" disabled={read.busy} onclick={more}>{t("colleagues.earlier")}</button>
  {:else if read.busy}
    <p class="empty late">{t("common.loading")}</p>
  {/if}
  {#each read.value?.cells ?? [] as cell (cell)}<ItemView {cell} handle="" />{/each}
</div>
