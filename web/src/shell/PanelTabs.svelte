<!-- The buttons that open and close the panels. They end the top bar, and are the tabs of an open panel. -->
<script lang="ts">
  import { keepFocus } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import { news } from "../lan/news.svelte";
  import { panel, PANEL_NAMES } from "./panel.svelte";

  const id = $props.id();
</script>

<div class={{ over: panel.open }}>
  {#each PANEL_NAMES as name (name)}
    {const count = $derived(name === "colleagues" ? news.count : 0)}
    <button
      class="button"
      aria-expanded={panel.open === name}
      aria-describedby={count ? id : undefined}
      onmousedown={keepFocus}
      onclick={() => panel.toggle(name)}
    >
      <span class="clipped">{t(`panel.${name}`)}</span>
      {#if count}<span {id} class="count" aria-hidden="true">{count}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    z-index: 1;
    display: flex;
    grid-area: tabs;
    align-items: center;
    gap: 2px;
    min-width: 0;
    padding-right: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  /* Leaves room for the panel's own buttons. */
  .over {
    justify-self: end;
    max-width: calc(100% - 2 * var(--target) - var(--space-3));
    border-color: transparent;
  }
  /* The open one keeps its whole name where the others are cut. */
  [aria-expanded="true"] {
    flex-shrink: 0;
    background: var(--selected);
    color: var(--text);
  }
  .count {
    background: var(--accent-solid);
    color: var(--on-accent);
  }
  @media (max-width: 760px) {
    div {
      gap: 0;
      padding-inline: var(--space-1);
    }
    button {
      position: relative;
      flex: auto;
      padding-inline: var(--space-1);
    }
    /* Above the name, so that it takes none of the row's width. */
    .count {
      position: absolute;
      top: 0;
      right: 0;
      scale: 0.85;
      transform-origin: top right;
    }
    .over {
      grid-area: bar;
      width: 100%;
      max-width: calc(100% - var(--target));
      padding-left: 0;
      font-size: var(--size-small);
    }
  }
</style>
