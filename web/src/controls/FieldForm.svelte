<!-- A sheet's form of one field and its button. `children` is the field. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Trouble } from "../api/http";
  import ProblemNote from "../sessions/ProblemNote.svelte";

  type Props = {
    verb: string;
    help?: string;
    busy?: boolean;
    trouble: Trouble | undefined;
    onsubmit: () => void;
    children: Snippet;
  };
  let { verb, help, busy = false, trouble, onsubmit, children }: Props = $props();
</script>

<form onsubmit={(event) => (event.preventDefault(), onsubmit())}>
  {#if help}<p>{help}</p>{/if}
  {#if trouble}<ProblemNote {trouble} />{/if}
  <div>
    {@render children()}
    <button class="button primary" disabled={busy}>{verb}</button>
  </div>
</form>

<style>
  form {
    padding: var(--space-4);
  }
  p {
    margin: 0 0 var(--space-3);
    color: var(--text-soft);
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }
  div :global(input) {
    padding-inline: var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
  }
</style>
