<script lang="ts">
  import Sheet from "../../controls/Sheet.svelte";
  import type { PageProps } from "../pages";

  let { session, wanted, onclose }: PageProps = $props();
</script>

<Sheet title="Share" {onclose}>{session} {wanted}</Sheet>
