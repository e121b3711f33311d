<!-- Follows long work on the server: its output, its links and codes, its questions, and how it ended. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call, troubleOf, type Trouble } from "../api/http";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import Problem from "./Problem.svelte";

  type View = Schemas["JobView"];
  type Props = {
    job: View;
    /** With the work's result, if it succeeded. */
    ondone?: (result: never) => void;
    /** However it ended. */
    onend?: (state: View["state"]) => void;
    /** For work that is of no use once nobody looks, such as a sign-in. */
    cancelOnLeave?: boolean;
  };
  let { job, ondone, onend, cancelOnLeave = false }: Props = $props();

  let view = $derived(job);
  let trouble = $state.raw<Trouble>();
  let typed = $state("");
  let output = $state<HTMLElement>();
  const asked = $derived(view.question?.number);

  $effect(() => {
    const [first, left] = [job, new AbortController()];
    let running = true;
    void untrack(() => follow(first, left.signal)).then(() => (running = false));
    return () => {
      left.abort();
      if (running && cancelOnLeave) call("DELETE", `/manage/jobs/${first.id}`).catch(troubleOf);
    };
  });
  $effect(() => void (view.output && output?.scrollTo({ top: output.scrollHeight })));
  $effect(() => {
    void asked;
    typed = "";
  });

  async function follow(known: View, left: AbortSignal) {
    while (known.state === "running") {
      try {
        known = await call<View>("GET", `/manage/jobs/${known.id}?after=${known.version}`);
        if (left.aborted) return;
        [view, trouble] = [known, undefined];
      } catch (error) {
        if (left.aborted) return;
        trouble = troubleOf(error);
        // A phone that went to the browser's sign-in page comes back to a dead request.
        if (trouble.code !== "network") return onend?.("failed");
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
    if (known.state === "done") ondone?.(known.result as never);
    onend?.(known.state);
  }

  async function tell(method: string, body?: object) {
    await call(method, `/manage/jobs/${view.id}`, body).catch((error) => (trouble = troubleOf(error)));
  }
  const answer = (text: string) => tell("POST", { number: asked, text });
</script>

<div class="job">
  {#if view.state === "running"}
    {#each view.notices as notice, index (index)}
      <div class="notice">
        {#if notice.text}<p>{notice.text}</p>{/if}
        {#if notice.code}<code class="code">{notice.code}</code>{/if}
        {#if notice.link}
          <a class="clipped" href={notice.link} target="_blank" rel="noopener noreferrer">{notice.link}</a>
        {/if}
      </div>
    {/each}
  {/if}
  {#if view.output}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre bind:this={output} role="log" tabindex="0" aria-label={t("manage.output")}>{view.output}</pre>
  {/if}
  {#if view.question?.kind === "choice"}
    <div class="notice" role="group" aria-label={view.question.text}>
      <p>{view.question.text}</p>
      <div class="buttons">
        {#each view.question.choices as choice (choice.id)}
          <button class="button outlined" title={choice.description} onclick={() => answer(choice.id)}>
            {choice.label}
          </button>
        {/each}
      </div>
    </div>
  {:else if view.question}
    {#key asked}
      <form onsubmit={(event) => (event.preventDefault(), answer(typed))}>
        <label class="labelled">
          {view.question.text}
          <input
            class="field"
            type={view.question.kind === "secret" ? "password" : "text"}
            placeholder={view.question.placeholder}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            bind:value={typed}
            {@attach (input) => input.focus()}
          />
        </label>
        <button class="button primary">{t("manage.continue")}</button>
      </form>
    {/key}
  {/if}
  <Problem trouble={trouble ?? view.problem} />
  {#if view.state === "running"}
    <div class="buttons">
      <span class="pulse"></span>
      <span class="hint" role="status">{t(view.question ? "manage.waiting" : "manage.working")}</span>
      <button class="button" onclick={() => tell("DELETE")}>{t("manage.cancel")}</button>
    </div>
  {:else if view.state === "cancelled"}
    <p class="hint" role="status">{t("manage.cancelled")}</p>
  {/if}
</div>

<style>
  .job,
  .notice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .code {
    justify-self: start;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-small);
    background: var(--accent-tint);
    font-size: 1.4em;
    letter-spacing: 0.08em;
    user-select: all;
  }
  pre {
    max-height: 200px;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  form {
    display: flex;
    align-items: end;
    gap: var(--space-2);
  }
  label {
    flex: 1;
  }
  span.hint {
    flex: 1;
  }
</style>
