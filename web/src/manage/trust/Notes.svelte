<!-- Above the message box: the question of trust, and the offer to bring this session's pi up to date. -->
<script lang="ts">
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import X from "@lucide/svelte/icons/x";
  import { randomId } from "../../api/http";
  import { t } from "../../i18n/language.svelte";
  import { visit } from "../../outside/visit.svelte";
  import type { Chat } from "../../sessions/chat.svelte";
  import { actions } from "../../shell/actions";
  import Question from "./Question.svelte";

  let { chat }: { chat: Chat } = $props();

  let dismissed = $state<string>();
  let working = $state(false);
  const offer = $derived(chat.state?.offer);

  async function reload() {
    working = true;
    await chat.attempt(() => chat.call("POST", "/messages", { id: randomId(), text: "/reload" }));
    working = false;
  }
</script>

{#if chat.state?.asks_trust}
  <section aria-label={t("trust.title")}>
    {#if visit.outside}
      <p>{t("trust.outside")}</p>
    {:else}
      <Question {chat} ondone={() => matchMedia("(pointer: fine)").matches && actions.run("focus_box")} />
    {/if}
  </section>
{/if}
{#if offer && offer !== dismissed}
  <div class="offer">
    <RefreshCw />
    <span role="status">{t(`offer.${offer}.why`)}</span>
    <button class="button outlined" disabled={working || chat.status !== "idle"} onclick={reload}>
      {t(`offer.${offer}`)}
    </button>
    <button class="button square" aria-label={t("offer.dismiss")} onclick={() => (dismissed = offer)}><X /></button>
  </div>
{/if}

<style>
  section {
    min-height: 0;
    margin-bottom: var(--space-2);
    overflow-y: auto;
    border: 1px solid color-mix(in srgb, var(--needs-you-solid) 55%, transparent);
    border-radius: var(--radius-large);
    background: var(--surface-raised);
  }
  p {
    margin: var(--space-3) var(--space-4);
    color: var(--text-soft);
  }
  .offer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--text-soft);
  }
  .offer span {
    flex: 1;
  }
  .offer button {
    flex: none;
  }
</style>
