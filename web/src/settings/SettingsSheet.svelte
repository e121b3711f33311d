<!-- All settings: pidesk's own, and the pages that manage pi. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call, troubleOf } from "../api/http";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import "../manage/manage.css";
  import { PAGES, type PageName } from "../manage/pages";
  import { visit } from "../outside/visit.svelte";
  import { address } from "../shell/address.svelte";
  import GeneralPage from "./GeneralPage.svelte";

  /** `asked` is a page's name, and after a space what that page should show. */
  let { asked, onclose }: { asked: { page: string }; onclose: () => void } = $props();

  const NAMES = ["general", ...(Object.keys(PAGES) as PageName[])] as const;
  let sheet: Sheet;
  let shown = $derived.by(() => {
    const [name, ...wanted] = asked.page.split(" ");
    return { name: NAMES.find((known) => known === name) ?? "general", wanted: wanted.join(" ") };
  });

  onMount(() => {
    if (visit.outside) return;
    for (const load of Object.values(PAGES)) load().catch(console.warn);
  });

  /** A frame later, when the sheet has opened. */
  const reveal = (button: Element) =>
    void requestAnimationFrame(() => button.scrollIntoView({ block: "nearest", inline: "center" }));
  const warm = () => call("POST", "/manage/warm").catch(troubleOf);
</script>

<Sheet bind:this={sheet} title={t("settings.title")} wide={!visit.outside} {onclose}>
  {#if visit.outside}
    <GeneralPage />
  {:else}
    <div class="pages">
      <nav aria-label={t("manage.pages")} onpointerenter={warm}>
        {#each NAMES as name (name)}
          <button
            class="button"
            aria-current={name === shown.name}
            onclick={() => (shown = { name, wanted: "" })}
            {@attach name === shown.name && reveal}
          >
            {t(`manage.page.${name}`)}
          </button>
        {/each}
      </nav>
      {#key shown}
        <div class="page">
          {#if shown.name === "general"}
            <GeneralPage />
          {:else}
            {#await PAGES[shown.name]() then { default: Page }}
              <section class="managing" aria-label={t(`manage.page.${shown.name}`)}>
                <Page session={address.chat.handle} wanted={shown.wanted} onclose={() => sheet.close()} />
              </section>
            {/await}
          {/if}
        </div>
      {/key}
    </div>
  {/if}
</Sheet>

<style>
  .pages {
    display: grid;
    grid-template: minmax(0, 1fr) / 168px minmax(0, 1fr);
    /* As much as the sheet has below its title, so that it does not jump from page to page. */
    height: calc(78 * var(--vh) - var(--target) - 2 * var(--space-2) - 4px);
  }
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-2);
    overflow: auto;
    border-right: 1px solid var(--line);
  }
  button {
    flex: none;
    justify-content: start;
  }
  [aria-current="true"] {
    background: var(--selected);
    color: var(--text);
  }
  .page {
    overflow-y: auto;
  }
  @media (max-width: 760px) {
    .pages {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    nav {
      flex-direction: row;
      padding-block: var(--space-1);
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
  }
</style>
