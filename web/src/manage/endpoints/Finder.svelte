<!-- One field that narrows a list, and adds what the list lacks. -->
<script lang="ts">
  type Props = { label: string; add: string; typed: string; onadd: (text: string) => void };
  let { label, add, typed = $bindable(), onadd }: Props = $props();

  function take() {
    if (typed.trim()) onadd(typed.trim());
    typed = "";
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    take();
  }
</script>

<div>
  <input
    class="field"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={typed}
    {onkeydown}
  />
  <button type="button" class="button outlined" disabled={!typed.trim()} onclick={take}>{add}</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }
</style>
