<!-- All branches of the session, and what can be done at a point of them. With `forking`, a prompt is chosen to fork at. -->
<script module lang="ts">
  /** Kept from one opening to the next, so that a refusal or Stop loses nothing typed. */
  let instructions = $state("");
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { isComposing } from "../controls/keys";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import LabelSheet from "./LabelSheet.svelte";
  import { fork, move } from "./requests";
  import { Rows, type Show } from "./rows.svelte";
  import TreeList from "./TreeList.svelte";

  let { chat, forking, onclose }: { chat: Chat; forking: boolean; onclose: () => void } = $props();

  const SHOWS: Show[] = ["all", "prompts", "labelled"];
  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 12, PageUp: -12 };
  const id = $props.id();
  const rows = new Rows(untrack(() => chat));

  let sheet: Sheet;
  let field: HTMLInputElement;
  let show = $state<Show>(untrack(() => forking) ? "prompts" : "all");
  let query = $state("");
  let summarise = $state(false);
  let labelling = $state<string>();
  const idle = $derived(chat.status === "idle");
  const row = $derived(rows.filtering ? undefined : rows.chosen);

  const refresh = () => rows.filter(show, query, rows.chosen?.place);

  $effect(() => {
    void [show, query, idle];
    untrack(refresh);
  });
  $effect(() => void (matchMedia("(pointer: fine)").matches && field.focus()));

  /** The dialog closes first: Stop, and any question of an extension, are behind it. */
  function act(request: (chat: Chat, place: string) => Promise<void>) {
    if (!row || !idle) return;
    const [asked, { place }] = [chat, row];
    sheet.close();
    void asked.attempt(() => request(asked, place));
  }

  function go() {
    const how = { summarise, instructions: summarise ? instructions : "" };
    act((chat, place) => move(chat, place, how));
  }

  const pick = () => (forking ? act(fork) : go());

  function keydown(event: KeyboardEvent) {
    if (isComposing(event)) return;
    const typing = event.target === field && query !== "";
    if (event.key in STEPS) rows.mark(rows.marked + STEPS[event.key]);
    else if (event.key === "Home" && !typing) rows.mark(0);
    else if (event.key === "End" && !typing) rows.mark(Infinity);
    else if (event.key === "Enter") pick();
    else if (event.key === "F2") labelling = row?.place;
    else return;
    event.preventDefault();
  }
</script>

<Sheet bind:this={sheet} title={t(forking ? "tree.fork_title" : "tree.title")} wide {onclose}>
  <div class="tree">
    <div class="bar filters">
      <input
        bind:this={field}
        bind:value={query}
        role="combobox"
        aria-label={t("tree.filter")}
        aria-expanded="true"
        aria-haspopup="tree"
        aria-controls={id}
        aria-activedescendant={row ? `${id}-${rows.marked}` : undefined}
        placeholder={t("tree.filter")}
        maxlength="1000"
        autocomplete="off"
        spellcheck="false"
        onkeydown={keydown}
      />
      {#each forking ? [] : SHOWS as choice (choice)}
        <button class="button" aria-pressed={show === choice} onclick={() => (show = choice)}>
          {t(`tree.show.${choice}`)}
        </button>
      {/each}
    </div>
    {#if rows.trouble}
      <div class="trouble">
        <ProblemNote trouble={rows.trouble}>
          <button class="button outlined" onclick={refresh}>{t("common.retry")}</button>
        </ProblemNote>
      </div>
    {/if}
    <TreeList {id} {rows} onpick={pick} onkeydown={keydown} />
    <div class="bar deeds">
      {#if !idle}
        <p>{t("problem.busy")}</p>
      {:else if summarise}
        <textarea
          bind:value={instructions}
          rows="2"
          aria-label={t("tree.instructions")}
          placeholder={t("tree.instructions")}></textarea>
      {/if}
      {#if !forking}
        <label><input type="checkbox" bind:checked={summarise} />{t("tree.summarise")}</label>
        <button class="button outlined" disabled={!row} onclick={() => (labelling = row?.place)}>
          {t("tree.label")}
        </button>
      {/if}
      <button class={["button", forking ? "primary" : "outlined"]} disabled={!row || !idle} onclick={() => act(fork)}>
        {t("tree.fork")}
      </button>
      {#if !forking}
        <button class="button primary" disabled={!row || !idle} onclick={go}>
          {t(row?.kind === "prompt" ? "tree.edit" : "tree.move")}
        </button>
      {/if}
    </div>
  </div>
</Sheet>

{#if labelling}
  <LabelSheet {chat} place={labelling} onsaved={refresh} onclose={() => (labelling = undefined)} />
{/if}

<style>
  .tree {
    display: flex;
    flex-direction: column;
    height: calc(calc(78 * var(--vh)) - var(--target) - 20px);
  }
  .bar {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }
  .filters {
    gap: 2px;
    border-bottom: 1px solid var(--line);
  }
  .filters input {
    flex: 1;
    width: 0;
    height: var(--target);
    outline: 0;
  }
  .trouble {
    padding: var(--space-2) var(--space-2) 0;
  }
  .deeds {
    flex-wrap: wrap;
    justify-content: end;
    gap: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .outlined:disabled {
    color: var(--text-faint);
  }
  label {
    display: flex;
    flex: 1 0 200px;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    color: var(--text-soft);
  }
  label input {
    margin: 0;
    accent-color: var(--accent-solid);
  }
  p,
  textarea {
    width: 100%;
    margin: 0;
  }
  p {
    color: var(--text-faint);
  }
  textarea {
    padding: 6px var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    font-size: var(--size-input);
    resize: none;
  }
  @media (width < 480px) {
    .filters .button {
      font-size: var(--size-small);
    }
    .deeds .button {
      padding-inline: var(--space-2);
    }
  }
  @media (max-width: 760px) {
    label {
      flex-basis: 100%;
    }
  }
</style>
