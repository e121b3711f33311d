<!-- Searches a store a page at a time. `next` is the server's cursor: empty on the first page and after the last. -->
<script lang="ts" generics="Item">
  import { onMount, type Snippet } from "svelte";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "./loaded.svelte";
  import Problem from "./Problem.svelte";

  type Page = { items: Item[]; next?: string | null };
  type Props = {
    label: string;
    search: (query: string, next: string) => Promise<Page>;
    row: Snippet<[Item]>;
    empty?: string;
  };
  let { label, search, row, empty }: Props = $props();

  const PAUSE_MS = 300;
  const found = new Loaded<Page>();
  let query = $state("");
  let timer: ReturnType<typeof setTimeout>;
  let again = $state.raw(first);

  function first() {
    clearTimeout(timer);
    again = first;
    void found.load(() => search(query.trim(), ""));
  }

  function more() {
    const { items, next } = found.value!;
    again = more;
    void found.load(async () => {
      const page = await search(query.trim(), next ?? "");
      return { ...page, items: [...items, ...page.items] };
    });
  }

  function typed() {
    clearTimeout(timer);
    timer = setTimeout(first, PAUSE_MS);
  }

  onMount(() => (first(), () => clearTimeout(timer)));
</script>

<input class="field" type="search" aria-label={label} placeholder={label} bind:value={query} oninput={typed} />
{#if found.value?.items.length && !(found.trouble && again === first)}
  <ul class="rows" aria-busy={found.busy}>
    {#each found.value.items as item (item)}{@render row(item)}{/each}
  </ul>
{/if}
<Problem trouble={found.trouble} onretry={() => again()} />
{#if found.busy}
  <p class="empty late" role="status">{t("common.loading")}</p>
{:else if !found.trouble && found.value?.next}
  <button class="button outlined" onclick={more}>{t("manage.more")}</button>
{:else if !found.trouble && found.value?.items.length === 0}
  <p class="empty">{empty ?? t("manage.nothing")}</p>
{/if}
