<!-- A SKILL.md, fetched when it is opened. It is shown as written, since Markdown can hide words from a reader. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { call } from "../../api/http";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";

  let { address, open = false, children }: { address: string; open?: boolean; children?: Snippet } = $props();

  const text = new Loaded<string>();
  const load = () => text.load(() => call("GET", address));
</script>

<details {open} ontoggle={(event) => event.currentTarget.open && load()}>
  <summary class="hint">SKILL.md</summary>
  <div class="stack">
    {@render children?.()}
    <Problem trouble={text.trouble} onretry={load} />
    {#if text.value !== undefined}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre tabindex="0">{text.value}</pre>
    {:else if text.busy}
      <p class="hint late" role="status">{t("common.loading")}</p>
    {/if}
  </div>
</details>

<style>
  summary {
    display: list-item;
    width: fit-content;
    list-style: disclosure-closed inside;
    @media (pointer: coarse) {
      line-height: var(--target);
    }
  }
  [open] summary {
    margin-bottom: var(--space-1);
    list-style-type: disclosure-open;
  }
  pre {
    max-height: 280px;
    margin: 0;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    border-radius: var(--radius-small);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
