<!-- A session that is not one of ours, to read only: a copy about to be sent, or one that was received. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Page } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";
  import { markAsCopy } from "../transcript/copied";
  import ItemView from "../transcript/ItemView.svelte";
  import { Cell } from "../transcript/transcript.svelte";
  import { lan, lanAddress, part } from "./requests";

  let { key }: { key: string } = $props();

  const path = $derived(`/sessions/${part(key)}`);
  const read = new Loaded<{ cells: Cell[]; older: string | null }>();

  markAsCopy((name) => lanAddress(`${path}/content/${part(name)}`));

  const more = () =>
    read.load(async () => {
      const { cells = [], older = null } = read.value ?? {};
      const page = await lan<Page>("GET", `${path}/items${older ? `?before=${part(older)}` : ""}`);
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
