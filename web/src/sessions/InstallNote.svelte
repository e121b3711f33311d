<!-- Node and pi on their way, or why they are not there. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { onMount } from "svelte";
  import { call, troubleOf, type Trouble } from "../api/http";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { visit } from "../outside/visit.svelte";
  import type { Chat } from "./chat.svelte";
  import { installing } from "./installing.svelte";
  import ProblemNote from "./ProblemNote.svelte";

  let { chat, trouble }: { chat: Chat; trouble?: Trouble | null } = $props();

  const POLL_MS = 500;
  let view = $state.raw<Schemas["InstallationView"]>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let gone = false;
  const failed = $derived<Trouble | null | undefined>(
    view?.failure ? { code: "no_pi", subject: "", detail: view.failure } : trouble,
  );

  async function follow(method: "GET" | "POST") {
    clearTimeout(timer);
    try {
      view = await call<Schemas["InstallationView"]>(method, "/manage/signin/installation");
      if (view.failure) return;
      if (!view.running) {
        installing.active = false;
        chat.trouble = undefined;
        return chat.warm();
      }
    } catch (error) {
      if (troubleOf(error).code !== "network") return;
    }
    if (!gone) timer = setTimeout(() => follow("GET"), POLL_MS);
  }

  onMount(() => {
    if (installing.active) void follow("GET");
    return () => ((gone = true), clearTimeout(timer));
  });

  // A session's own attempt may have succeeded where ours failed.
  $effect(() => {
    if (view?.failure && chat.state?.models && trouble?.code !== "no_pi") installing.active = false;
  });
</script>

{#if view?.running}
  <div class="installing" role="status">
    <b>{t("signin.installing")}</b>
    {#each view.steps as step, index (index)}
      <p>
        <span class="mark">
          {#if index < view.steps.length - 1}<Check />{:else}<span class="pulse"></span>{/if}
        </span>
        {step}
      </p>
    {/each}
  </div>
{:else if failed}
  <ProblemNote trouble={failed}>
    {#if !visit.outside}
      <button class="button outlined" onclick={() => follow("POST")}>{t("common.retry")}</button>
    {/if}
  </ProblemNote>
{/if}

<style>
  .installing {
    margin-bottom: var(--space-2);
    padding: 10px var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
  b {
    font-weight: 560;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin: var(--space-1) 0 0;
    color: var(--text-soft);
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 15px;
  }
</style>
