<!-- One thing in a list of class "rows". `children` stand below it, at full width. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { spelled } from "../i18n/spelled";

  type Badge = string | { text: string; tone: "accent" | "failed" | "needs-you" };
  type Props = {
    title: string;
    subtitle?: string;
    badges?: (Badge | false | null | undefined)[];
    actions?: Snippet;
    children?: Snippet;
  };
  let { title, subtitle = "", badges = [], actions, children }: Props = $props();
</script>

<li aria-label={title}>
  <div class="words">
    <div class="title">
      <strong>{spelled(title)}</strong>
      {#each badges as badge, index (index)}
        {#if badge}
          <span class={["badge", typeof badge !== "string" && badge.tone]}>
            {typeof badge === "string" ? badge : badge.text}
          </span>
        {/if}
      {/each}
    </div>
    {#if subtitle}<p>{spelled(subtitle)}</p>{/if}
  </div>
  {#if actions}<div class="buttons">{@render actions()}</div>{/if}
  {#if children}<div class="more">{@render children()}</div>{/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
  }
  .words {
    flex: 1 1 160px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px var(--space-2);
  }
  strong {
    font-weight: 540;
  }
  p {
    display: -webkit-box;
    margin: 0;
    overflow: hidden;
    color: var(--text-faint);
    font-size: var(--size-small);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .more {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    width: 100%;
  }
  .more:not(:has(*)) {
    display: none;
  }
</style>
