<!-- A quiet line about the conversation itself. -->
<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import CircleStop from "@lucide/svelte/icons/circle-stop";
  import Dot from "@lucide/svelte/icons/dot";
  import { thinkingName } from "../agent/names";
  import type { ItemOf } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import Advice from "./Advice.svelte";

  let { item }: { item: ItemOf<"notice"> } = $props();

  const text = $derived(item.code === "thinking_level" ? thinkingName(item.text) : item.text);
  const failed = $derived(
    ["failed", "cut_off", "not_compacted", "extension_failed", "unreadable", "broken_link"].includes(item.code),
  );
  const Icon = $derived(failed ? CircleAlert : item.code === "aborted" || item.code === "length" ? CircleStop : Dot);
</script>

<div class={{ failed }}>
  <Icon />
  <p>{t(`notice.${item.code}`)} <span>{text}</span></p>
</div>
{#if item.cause || item.code === "failed"}<Advice cause={item.cause ?? "other"} framed />{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    padding-block: 3px;
    color: var(--text-faint);
    font-size: var(--size-small);
    line-height: 18px;
  }
  div :global(svg) {
    margin-top: 1.5px;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  span {
    margin-left: var(--space-1);
    color: var(--text-soft);
    white-space: pre-wrap;
  }
  .failed {
    color: var(--failed);
  }
</style>
