<!-- Releases the session, and gives the command that opens it in a terminal. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import { untrack } from "svelte";
  import { troubleOf, type Trouble } from "../api/http";
  import type { Schemas } from "../api/types";
  import Sheet from "../controls/Sheet.svelte";
  import { t, type Key } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { copyText } from "../transcript/copy";

  let { chat, onclose }: { chat: Chat; onclose: () => void } = $props();

  let handover = $state.raw<Schemas["Handover"]>();
  let trouble = $state.raw<Trouble>();
  let outcome = $state<Key>("handover.copy");
  let asked = 0;
  const idle = $derived(chat.status === "idle");
  const taken = $derived(chat.state?.holder?.kind === "terminal");

  // A session that was running is released when its run ends.
  $effect(() => {
    void idle;
    if (!taken) untrack(release);
  });

  async function release() {
    const number = ++asked;
    trouble = undefined;
    try {
      const answer = await chat.call<Schemas["Handover"]>("POST", "/handover");
      chat.released = true;
      if (number === asked) handover = answer;
    } catch (error) {
      if (number === asked) trouble = troubleOf(error);
    }
  }

  async function copy(command: string) {
    outcome = (await copyText(command)) ? "handover.copied" : "item.copy_failed";
  }
</script>

<Sheet title={t("handover.title")} {onclose}>
  <div class="handover">
    {#if taken}
      <p role="status">{t("handover.taken")}</p>
    {:else if trouble}
      <ProblemNote {trouble}>
        <button class="button outlined" onclick={release}>{t("common.retry")}</button>
      </ProblemNote>
    {:else if handover}
      {const command = $derived(handover.command)}
      <p role="status">{t(handover.released ? "handover.released" : "handover.running")}</p>
      <pre><code>{spelled(command)}</code></pre>
      <div class="foot">
        <small>{handover.shell === "powershell" ? t("handover.powershell") : ""} {t("handover.help")}</small>
        <button class="button outlined" onclick={() => copy(command)}>
          {#if outcome === "handover.copied"}<Check />{:else}<Copy />{/if}{t(outcome)}
        </button>
      </div>
    {:else}
      <p role="status">{t("common.loading")}</p>
    {/if}
  </div>
</Sheet>

<style>
  .handover {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-4);
  }
  p {
    margin: 0;
  }
  pre {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: all;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-3);
  }
  small {
    flex: 1 1 240px;
    color: var(--text-faint);
    font-size: var(--size-small);
  }
</style>
