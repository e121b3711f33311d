<!-- What a project would load, and the answers. `full` adds the present standing, and the ways to change it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call, troubleOf, type Trouble } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { spelled } from "../../i18n/spelled";
  import type { Chat } from "../../sessions/chat.svelte";
  import { folderName } from "../../sessions/folder";
  import ProblemNote from "../../sessions/ProblemNote.svelte";

  type Choice = Schemas["TrustAnswer"]["choice"];
  let { chat, full = false, ondone }: { chat: Chat; full?: boolean; ondone?: () => void } = $props();

  let project = $state.raw<Schemas["ProjectTrust"]>();
  let trouble = $state.raw<Trouble>();
  let deciding = $state(false);
  let asked = 0;
  const cwd = $derived(chat.state?.cwd);
  const path = () => `/manage/trust?session=${encodeURIComponent(chat.id ?? chat.handle)}`;
  const savedHere = $derived(project?.saved_for === project?.folder);

  $effect(() => {
    void cwd;
    untrack(load);
  });

  async function load() {
    const number = ++asked;
    trouble = undefined;
    try {
      const answer = await call<Schemas["ProjectTrust"]>("GET", path());
      if (number === asked) project = answer;
    } catch (error) {
      if (number === asked) trouble = troubleOf(error);
    }
  }

  async function decide(choice: Choice) {
    deciding = true;
    trouble = undefined;
    try {
      await call("PUT", path(), { choice, folder: project?.folder });
      ondone?.();
    } catch (error) {
      trouble = troubleOf(error);
    } finally {
      deciding = false;
    }
  }
</script>

{#snippet answer(choice: Choice, look = "outlined", title?: string)}
  <button class={["button", look]} disabled={deciding} {title} onclick={() => decide(choice)}>
    {t(`trust.${choice}`)}
  </button>
{/snippet}

<div class="question">
  {#if project}
    {#if full}
      <p class="folder">{spelled(project.folder)}</p>
      <p role="status">
        {#if project.reason === "nothing" || project.reason === "undecided"}
          {t(`trust.is.${project.reason}`)}
        {:else}
          {t(`trust.is.${project.reason}.${project.trusted ? "yes" : "no"}`, { folder: project.saved_for ?? "" })}
        {/if}
      </p>
    {:else}
      <div>
        <h3 title={project.folder}>{t("trust.ask", { name: folderName(project.folder) })}</h3>
        <p class="soft">{t("trust.why")}</p>
      </div>
    {/if}
    {#if project.loads.length}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <dl tabindex="0" aria-label={t("trust.loads")}>
        {#each project.loads as { kind, names, more } (kind)}
          <dt>{t(`trust.kind.${kind}`)}</dt>
          <dd>
            {#each names as name, index (index)}<code>{name}</code>{/each}
            {#if more}<span class="soft">{t("trust.more", { count: more })}</span>{/if}
          </dd>
        {/each}
      </dl>
    {/if}
  {:else if !trouble}
    <p class="soft">{t("common.loading")}</p>
  {/if}
  {#if trouble}
    <ProblemNote {trouble}><button class="button outlined" onclick={load}>{t("common.retry")}</button></ProblemNote>
  {/if}
  {#if project}
    <div class="answers">
      {#if !full}{@render answer("later", "")}{:else if savedHere}{@render answer("forget", "")}{/if}
      {#if !(savedHere && !project.trusted)}{@render answer("distrust")}{/if}
      {#if full && project.parent}{@render answer("parent", "outlined", project.parent)}{/if}
      {#if project.reason === "undecided" || (project.reason === "session" && !project.trusted)}
        {@render answer("session")}
      {/if}
      {#if !(savedHere && project.trusted)}{@render answer("trust", "primary")}{/if}
    </div>
  {/if}
</div>

<style>
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    overflow-wrap: anywhere;
  }
  h3,
  p,
  dl,
  dd {
    margin: 0;
  }
  h3,
  .folder {
    font-size: var(--size);
    font-weight: 600;
  }
  .soft,
  dt {
    color: var(--text-soft);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-1) var(--space-3);
    max-height: calc(22 * var(--vh));
    overflow-y: auto;
    font-size: var(--size-small);
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .primary {
    padding-inline: var(--space-4);
  }
  code {
    padding: 1px 6px;
    border-radius: var(--radius-small);
    background: var(--surface-sunken);
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: var(--space-2);
  }
  @media (max-width: 480px) {
    .answers button {
      flex: 1 1 40%;
    }
  }
</style>
