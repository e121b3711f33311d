<!-- Leads one level up. It takes the focus, since what was pressed to get here is gone. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";

  let { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button class="button" {onclick} {@attach (button) => button.focus()}><ArrowLeft />{label}</button>

<style>
  button {
    justify-self: start;
    margin: calc(-1 * var(--space-2)) 0 calc(-1 * var(--space-1)) calc(-1 * var(--space-2));
  }
</style>
