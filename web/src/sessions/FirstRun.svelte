<!-- The three ways to a first answer, while no model can be used. -->
<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Play from "@lucide/svelte/icons/play";
  import Server from "@lucide/svelte/icons/server";
  import { language, t } from "../i18n/language.svelte";
  import { visit } from "../outside/visit.svelte";
  import { actions } from "../shell/actions";
  import { demo } from "../shell/demo.svelte";
  import type { Chat } from "./chat.svelte";

  let { chat }: { chat: Chat } = $props();

  const id = $props.id();
  const WAYS = [
    { Icon: KeyRound, name: "signin.way.provider", go: () => actions.run("manage", "providers") },
    { Icon: Server, name: "signin.way.endpoint", go: () => actions.run("manage", "models add") },
    { Icon: Play, name: "signin.way.demo", go: () => chat.attempt(demo.enter) },
  ] as const;
</script>

{#await language.later() then}
  <section aria-label={t("signin.first")}>
    <p role="alert">{t(visit.outside ? "signin.first.outside" : "problem.no_model")}</p>
    {#if !visit.outside}
      <div class="ways">
        {#each WAYS as { Icon, name, go } (name)}
          <button aria-label={t(name)} aria-describedby="{id}-{name}" onclick={go}>
            <Icon /><b>{t(name)}</b>
            <span id="{id}-{name}">{t(`${name}.help`)}</span>
          </button>
        {/each}
      </div>
    {/if}
  </section>
{/await}

<style>
  section {
    min-height: 0;
    margin-bottom: var(--space-3);
    overflow-y: auto;
  }
  p {
    margin: 0 0 var(--space-3);
    color: var(--text-soft);
    text-align: center;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    gap: var(--space-2);
  }
  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 2px var(--space-2);
    padding: 10px var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  button :global(svg) {
    color: var(--accent);
  }
  b {
    font-weight: 560;
  }
  span {
    grid-column: 2;
    color: var(--text-soft);
    font-size: var(--size-small);
  }
</style>
