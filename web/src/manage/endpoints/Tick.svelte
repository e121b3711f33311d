<!-- A model's name with a checkbox. -->
<script lang="ts">
  type Props = { name: string; checked: boolean; fixedBy?: string; onchange: (checked: boolean) => void };
  let { name, checked, fixedBy = "", onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" {checked} disabled={!!fixedBy} onchange={(event) => onchange(event.currentTarget.checked)} />
  <code>{name}</code>
  {#if fixedBy}<span class="hint">{fixedBy}</span>{/if}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding: var(--space-1) var(--space-3);
    overflow-wrap: anywhere;
  }
  input {
    flex: none;
    margin: 0;
    accent-color: var(--accent-solid);
  }
</style>
