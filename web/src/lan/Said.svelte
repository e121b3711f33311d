<!-- One message. It is shown as typed, never as Markdown. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import { t } from "../i18n/language.svelte";
  import { office } from "./office.svelte";
  import Parcel from "./Parcel.svelte";
  import { time } from "./requests";
  import type { Message, Thread } from "./thread.svelte";

  type Props = { message: Message; previous?: Message; next?: Message; thread: Thread; marked: boolean };
  let { message, previous, next, thread, marked }: Props = $props();

  const PAUSE_SECONDS = 300;
  const joins = (one?: Message, other?: Message) =>
    !!one &&
    !!other &&
    !one.event &&
    !other.event &&
    one.author === other.author &&
    one.by_agent === other.by_agent &&
    other.at - one.at < PAUSE_SECONDS;

  const name = $derived(message.mine ? t("colleagues.you") : office.label(message.author, message.author_name));
  const missing = $derived(message.receipts.length > 1 ? message.receipts.filter((r) => r.state !== "delivered") : []);
  /** A run of delivered messages says so once, and a file speaks for itself. */
  const plain = $derived(
    message.state === "delivered" && (message.attachment || (joins(message, next) && !next?.attachment)),
  );
</script>

<article class={{ mine: message.mine, marked, event: message.event }} data-place={message.place}>
  {#if message.event}
    <small>{t(`colleagues.event.${message.event}`, { name })}</small>
  {:else}
    {#if !joins(previous, message)}
      <header>
        <bdi class="clipped">{name}</bdi>
        {#if message.by_agent}<span class="tag"><Bot />{t("colleagues.by_agent")}</span>{/if}
        <small>{time(message.at)}</small>
      </header>
    {/if}
    {#if message.text}<p dir="auto">{message.text}</p>{/if}
    {#if message.attachment}
      <Parcel
        attachment={message.attachment}
        transfer={thread.transfers.get(message.id)}
        oncancel={() => thread.cancel(message.id)}
      />
    {/if}
    {#if message.state && !plain}
      <small class={{ failed: message.state === "undelivered" }}>
        {t(`colleagues.${message.state}`)}
        {#if missing.length}· {missing.map(({ person, name }) => office.label(person, name)).join(", ")}{/if}
      </small>
    {/if}
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: 2px;
    padding-block: 2px;
  }
  .mine {
    align-items: end;
  }
  .event {
    align-items: center;
    padding-block: var(--space-2);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 100%;
    margin-top: var(--space-2);
    font-size: var(--size-small);
    font-weight: 560;
    white-space: nowrap;
  }
  p {
    max-width: 88%;
    margin: 0;
    padding: 6px var(--space-3);
    /* Stacked accents stay within their own message. */
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--selected);
    font-size: var(--size-reading);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .mine p {
    background: var(--accent-tint);
  }
  .marked p,
  .marked :global(.parcel) {
    outline: 2px solid var(--accent);
  }
</style>
