<!-- Draws one item by its kind. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Brain from "@lucide/svelte/icons/brain";
  import Layers from "@lucide/svelte/icons/layers";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import { language, t } from "../i18n/language.svelte";
  import Markdown from "../markdown/Markdown.svelte";
  import Attachments from "./Attachments.svelte";
  import { copiedContent } from "./copied";
  import Decision from "./Decision.svelte";
  import { drawable } from "./drawable.svelte";
  import Fold from "./Fold.svelte";
  import ItemActions from "./ItemActions.svelte";
  import Notice from "./Notice.svelte";
  import Prompt from "./Prompt.svelte";
  import Tool from "./Tool.svelte";
  import type { Cell } from "./transcript.svelte";
  import { wishes } from "./work.svelte";

  let { cell, handle }: { cell: Cell; handle: string } = $props();

  const ours = !copiedContent();
  const item = $derived(cell.item);
  const offered = $derived(ours && !!(drawable.by(item) ?? drawable.markdown(item)));
  $effect(() => {
    if (offered) drawable.load();
  });
  const firstLine = (text: string) => text.slice(0, 200).trim().split("\n")[0].replaceAll("**", "");
</script>

{#snippet attachments()}
  {#if item.rest || ("images" in item && item.images.length)}
    <Attachments {handle} rest={item.rest} images={"images" in item ? item.images : []} />
  {/if}
{/snippet}

{#snippet card(transformed?: string)}
  {const text = $derived(transformed ?? item.text)}
  {#snippet prose()}
    <Markdown {text} streaming={"streaming" in item && item.streaming} />
    {@render attachments()}
  {/snippet}

  {#snippet aside()}
    <div class="aside">{@render prose()}</div>
  {/snippet}

  {#if item.kind === "prompt"}
    <Prompt {text} markdown={transformed !== undefined}>
      {#if item.skill}
        <Fold {cell} icon={BookOpen} name={t("item.skill")} subject={item.skill.name}>
          <div class="aside">
            <Markdown text={item.skill.text} streaming={false} />
            <Attachments {handle} rest={item.skill.rest} />
          </div>
        </Fold>
      {/if}
      {@render attachments()}
    </Prompt>
  {:else if item.kind === "answer"}
    <div class="answer">{@render prose()}</div>
  {:else if item.kind === "tool"}
    <Tool {cell} {item} {handle} />
  {:else if item.kind === "decision"}
    <Decision {item} />
    {@render attachments()}
  {:else if item.kind === "thinking"}
    {const unfolded = $derived(item.streaming && !!item.text)}
    {const subject = $derived(firstLine(text) || (item.streaming ? "" : t("transcript.thinking_hidden")))}
    <Fold
      {cell}
      icon={Brain}
      name={(!(cell.open ?? unfolded) && wishes.thinkingLabel) || t("transcript.thinking")}
      {subject}
      {unfolded}
      children={aside}
    />
  {:else if item.kind === "summary"}
    {const subject = $derived(
      item.tokens ? t("transcript.tokens", { count: item.tokens.toLocaleString(language.tag) }) : "",
    )}
    <Fold {cell} icon={Layers} name={t(`transcript.${item.of}`)} {subject} children={aside} />
  {:else if item.kind === "extension"}
    <Fold {cell} icon={Puzzle} name={item.source} unfolded children={aside} />
  {:else if item.kind === "notice"}
    <Notice {item} />
    {@render attachments()}
  {/if}
{/snippet}

<div class="item" data-key={item.key} data-place={item.place}>
  {#if offered && drawable.View}<drawable.View {cell} {handle} {card} />{:else}{@render card()}{/if}
  {#if ours && (item.kind === "prompt" || (item.kind === "answer" && !item.streaming))}<ItemActions
      {item}
      {handle}
    />{/if}
</div>

<style>
  .item {
    position: relative;
  }
  .answer {
    padding-block: var(--space-2);
    font-size: var(--size-reading);
  }
  .aside {
    margin: var(--space-1) 0 var(--space-2) 7px;
    padding-left: var(--space-4);
    border-left: 1px solid var(--line-strong);
    color: var(--text-soft);
  }
</style>
