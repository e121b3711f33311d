<!-- One request: who asks, for how long, and the form for its kind. -->
<script lang="ts">
  import MessageCircleQuestion from "@lucide/svelte/icons/message-circle-question-mark";
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import { isPlainClick } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import { folderName } from "../sessions/folder";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { actions } from "../shell/actions";
  import { addressOf } from "../shell/address.svelte";
  import Approval from "./Approval.svelte";
  import Confirmation from "./Confirmation.svelte";
  import Countdown from "./Countdown.svelte";
  import GuestPanel from "./GuestPanel.svelte";
  import type { Request } from "./needs.svelte";
  import Questions from "./Questions.svelte";
  import Statuses from "./Statuses.svelte";
  import Writing from "./Writing.svelte";

  /** `named` adds a link to its session. */
  let { request, named, ...rest }: { request: Request; named: boolean } = $props();

  const id = $props.id();
  const need = $derived(request.need);
  const asked = $derived(need.asked);

  function visit(event: MouseEvent) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    actions.run("open_session", need.session!);
  }
</script>

<article aria-labelledby={id} {...rest}>
  <header>
    <h2 {id}>
      {#if asked.kind === "approval"}<ShieldAlert />{:else}<MessageCircleQuestion />{/if}
      {t(asked.kind === "approval" ? "needs.approval" : "needs.question")}
    </h2>
    {#if asked.kind === "approval"}
      <code class="clipped">{asked.tool}</code>
      {#if asked.by_sub_agent}<span class="tag">{t("needs.sub_agent")}</span>{/if}
      <span class="clipped" title={asked.cwd}>{t("needs.folder", { folder: folderName(asked.cwd) })}</span>
    {/if}
    {#if need.guest?.package}<code class="clipped">{need.guest.package}</code>{/if}
    {#if request.deadline !== null}<Countdown deadline={request.deadline} />{/if}
    {#if need.guest}
      <span class="session clipped" title={need.guest.cwd}>
        <span class="host">{need.guest.host}</span>
        {t("needs.folder", { folder: folderName(need.guest.cwd) })}
      </span>
    {:else if named}
      {#if need.session === null}
        <span class="session">{t("sessions.new")}</span>
      {:else}
        <a class="session clipped" href={addressOf(need.session)} onclick={visit}>
          {need.session_title || t("sessions.untitled")}
        </a>
      {/if}
    {/if}
  </header>
  {#if need.guest?.statuses.length}<Statuses statuses={need.guest.statuses} />{/if}
  {#if asked.kind === "approval"}
    <Approval {request} {asked} />
  {:else if asked.kind === "questions"}
    <Questions {request} {asked} />
  {:else if asked.kind === "confirmation"}
    <Confirmation {request} {asked} />
  {:else if asked.kind === "panel" && need.guest}
    <GuestPanel {request} lines={need.guest.lines} />
  {:else if asked.kind === "panel"}
    <p>
      {t("panel.elsewhere", { name: asked.extension })}
      <button class="button outlined" onclick={() => request.answer({ type: "deny", note: "" })}>
        {t("panel.close")}
      </button>
    </p>
  {:else}
    <Writing {request} {asked} />
  {/if}
  {#if request.trouble}
    <div {@attach (note) => note.scrollIntoView({ block: "nearest" })}><ProblemNote trouble={request.trouble} /></div>
  {/if}
</article>

<style>
  article {
    container-type: inline-size;
    padding-inline: var(--space-3);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    padding-block: 10px 6px;
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 6px;
    margin: 0;
    color: var(--needs-you);
    font-size: var(--size);
    font-weight: 560;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin: 0 0 var(--space-3);
  }
  code {
    color: var(--text-soft);
    font-size: inherit;
  }
  .tag {
    padding: 1px 6px;
    border-radius: var(--radius-small);
    background: var(--selected);
    color: var(--text-soft);
  }
  .session {
    max-width: 45%;
    margin-left: auto;
    font-size: var(--size);
    text-decoration: none;
  }
  .host {
    color: var(--text);
  }
  a:hover {
    text-decoration: underline;
  }
  @media (max-width: 760px) {
    .session {
      order: -1;
      width: 100%;
      max-width: none;
      margin-block: -10px -6px;
      line-height: var(--target);
    }
  }
</style>
