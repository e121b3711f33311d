<!-- A choice of a few views. -->
<script lang="ts" generics="Name extends string">
  type Props = { label: string; tabs: [name: Name, title: string][]; current: Name };
  let { label, tabs, current = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each tabs as [name, title] (name)}
    <button type="button" class="button" aria-pressed={name === current} onclick={() => (current = name)}>
      {title}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    justify-self: start;
    max-width: 100%;
    padding: 2px;
    overflow-x: auto;
    border-radius: 8px;
    background: var(--hover);
  }
  button {
    flex: none;
    padding-inline: var(--space-3);
  }
  [aria-pressed="true"],
  [aria-pressed="true"]:hover:not(:disabled) {
    background: var(--surface-raised);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--text);
  }
  @media (width < 480px) {
    button {
      padding-inline: var(--space-2);
    }
    div:has(> :nth-child(4)) {
      font-size: var(--size-small);
    }
  }
</style>
