<!-- One line of a diff, with its colours and its changed words. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import "../markdown/markdown.css";
  import { cut, type Token } from "./colours";
  import type { Line } from "./rows";

  let { line, colour }: { line: Line; colour: (line: Line) => Promise<Token[] | undefined> } = $props();

  let coloured = $state.raw<{ line: Line; tokens?: Token[] }>();
  const parts = $derived(cut(line.parts, coloured?.line === line ? coloured.tokens : undefined));

  $effect(() => {
    const asked = line;
    void colour(asked).then((tokens) => (coloured = { line: asked, tokens }));
  });
</script>

{#snippet words(tokens: Token[])}
  {#each tokens as token, index (index)}<span class={token.colour}>{token.text}</span>{/each}
{/snippet}

<!-- prettier-ignore -->
<code>{#each parts as tokens, index (index)}{#if index % 2 && tokens.length}<mark>{@render words(tokens)}</mark>{:else}{@render words(tokens)}{/if}{/each}{#if line.note}<small>{t(`diff.${line.note}`)}</small>{/if}</code>

<style>
  code {
    flex: 1;
    min-width: 0;
    padding-right: var(--space-2);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  mark {
    border-radius: 2px;
    background: color-mix(in srgb, var(--tone) 24%, transparent);
    color: inherit;
  }
  /* Syntax colours would be too faint on the stronger tint. */
  mark > span {
    color: var(--text) !important;
  }
  small {
    display: inline-block;
    margin-left: var(--space-2);
    color: var(--text-faint);
    font-family: var(--font);
    user-select: none;
  }
</style>
