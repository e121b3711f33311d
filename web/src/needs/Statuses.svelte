<!-- The status text of the packages that run in another agent. -->
<script lang="ts">
  import Runs from "../screens/Runs.svelte";
  import type { Line } from "../screens/screens.svelte";

  let { statuses }: { statuses: Line[] } = $props();
</script>

<div>
  {#each statuses as runs, index (index)}<span><Runs {runs} /></span>{/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    margin-bottom: var(--space-2);
    color: var(--text-soft);
    font-size: var(--size-small);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
