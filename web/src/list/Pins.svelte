<!-- The pinned sessions in one line. Those that do not fit fold into "+N". -->
<script lang="ts">
  import Pin from "@lucide/svelte/icons/pin";
  import type { SessionRow } from "../api/types";
  import { isPlainClick } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import { addressOf } from "../shell/address.svelte";
  import Mark from "./Mark.svelte";

  type Props = { pins: SessionRow[]; current: string | null; onopen: (id: string) => void };
  let { pins, current, onopen }: Props = $props();

  const NARROWEST = 135;
  const BESIDES = 105;
  const id = $props.id();
  let width = $state(0);
  let rest = $state<HTMLElement>();
  const fitting = $derived(Math.max(1, Math.floor((width - BESIDES) / NARROWEST)));
  const folded = $derived(pins.slice(fitting));

  function click(event: MouseEvent, row: SessionRow) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    rest?.hidePopover();
    onopen(row.id);
  }

  function place({ currentTarget }: { currentTarget: HTMLElement }) {
    const { right, bottom } = currentTarget.getBoundingClientRect();
    if (rest) rest.style.inset = `${bottom + 4}px ${Math.max(8, innerWidth - right)}px auto auto`;
  }
</script>

{#snippet pin(row: SessionRow)}
  {const title = $derived(row.title || t("sessions.untitled"))}
  <a
    class="button"
    href={addressOf(row.id)}
    {title}
    aria-describedby="{id}-{row.id}"
    aria-current={row.id === current ? "page" : undefined}
    onclick={(event) => click(event, row)}
  >
    <span class="clipped">{title}</span><Mark {row} id="{id}-{row.id}" />
  </a>
{/snippet}

<div class="pins" role="group" aria-label={t("list.section.pinned")} bind:clientWidth={width}>
  <Pin />
  {#each pins.slice(0, fitting) as row (row.id)}{@render pin(row)}{/each}
  {#if folded.length}
    <button class={["button", { needed: folded.some((row) => row.needs) }]} popovertarget={id} onclick={place}>
      +{folded.length}
    </button>
    <div bind:this={rest} {id} class="popup" popover>
      {#each folded as row (row.id)}{@render pin(row)}{/each}
    </div>
  {/if}
</div>

<style>
  .pins {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    padding: 2px var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--surface-side);
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  a {
    max-width: 220px;
    text-decoration: none;
  }
  a[aria-current] {
    background: var(--selected);
    color: var(--text);
  }
  button {
    flex: none;
  }
  .needed {
    color: var(--needs-you);
  }
  [popover] {
    width: 240px;
    max-height: 60dvh;
  }
  [popover] a {
    display: flex;
    justify-content: space-between;
    max-width: none;
  }
</style>
