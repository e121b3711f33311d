<!-- A file's name, which unfolds to its diff. That is fetched only then. `children` stands beside the name. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { type Snippet, untrack } from "svelte";
  import { troubleOf } from "../api/http";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import DiffView from "./DiffView.svelte";

  type Props = { path: string; unfolded: boolean; load: () => Promise<Schemas["FileDiff"]>; children: Snippet };
  let { path, unfolded, load, children }: Props = $props();

  let open = $state(untrack(() => unfolded));
</script>

<details bind:open>
  <summary>
    <ChevronRight />
    <code class="clipped" title={path}>{spelled(path)}</code>
    {@render children()}
  </summary>
  {#if open}
    <div>
      {#await untrack(load)}
        <p>{t("rewind.loading")}</p>
      {:then diff}
        <DiffView {diff} />
      {:catch error}
        <ProblemNote trouble={troubleOf(error)} />
      {/await}
    </div>
  {/if}
</details>

<style>
  details {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding-inline: var(--space-2) var(--space-3);
    outline-offset: -2px;
    cursor: pointer;
  }
  [open] > summary > :global(svg) {
    rotate: 90deg;
  }
  code {
    flex: 1;
  }
  div {
    --diff-height: 45dvh;
    border-top: 1px solid var(--line);
  }
  p {
    color: var(--text-faint);
    margin: var(--space-2) var(--space-3);
  }
</style>
