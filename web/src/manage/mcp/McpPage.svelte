<script lang="ts">
  import type { PageProps } from "../pages";

  let { session }: PageProps = $props();
</script>

{session}
