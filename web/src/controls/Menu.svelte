<!-- A button that opens a short list of commands. -->
<script module lang="ts">
  import type { Component } from "svelte";

  export type Command = { label: string; icon?: Component; run: () => void };
</script>

<script lang="ts">
  let { label, commands, icon: Icon }: { label: string; commands: Command[]; icon?: Component } = $props();

  const id = $props.id();
  let button: HTMLElement;
  let menu: HTMLElement;
  let open = $state(false);

  function place() {
    const { right, bottom, top } = button.getBoundingClientRect();
    const fits = bottom + menu.offsetHeight + 8 < innerHeight;
    menu.style.left = `${Math.max(8, right - menu.offsetWidth)}px`;
    menu.style.top = `${fits ? bottom + 4 : Math.max(8, top - menu.offsetHeight - 4)}px`;
    menu.querySelector("button")?.focus();
  }

  $effect(() => void (open && place()));

  function keydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    const items = [...menu.querySelectorAll("button")];
    items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
    event.preventDefault();
  }
</script>

<button
  bind:this={button}
  type="button"
  class="button square"
  aria-label={label}
  title={label}
  aria-haspopup="menu"
  popovertarget={id}
>
  {#if Icon}
    <Icon />
  {:else}
    <!-- Every row of the list has one, and an icon component took as long to make as the rest of the row. -->
    <svg class="lucide" width="24" height="24" viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      <circle cx="5" cy="12" r="1.9" /><circle cx="12" cy="12" r="1.9" /><circle cx="19" cy="12" r="1.9" />
    </svg>
  {/if}
</button>
<div
  bind:this={menu}
  {id}
  class="popup"
  popover
  role="menu"
  tabindex="-1"
  aria-label={label}
  onkeydown={keydown}
  ontoggle={(event) => (open = event.newState === "open")}
>
  {#each open ? commands : [] as command (command.label)}
    <button type="button" class="button" role="menuitem" onclick={() => (menu.hidePopover(), command.run())}>
      {#if command.icon}<command.icon />{/if}{command.label}
    </button>
  {/each}
</div>

<style>
  [popover] {
    inset: auto;
    min-width: 190px;
  }
  [popover]:not(:has(button)) {
    opacity: 0;
  }
  [role="menuitem"] {
    display: flex;
    justify-content: flex-start;
    width: 100%;
    color: var(--text);
  }
</style>
