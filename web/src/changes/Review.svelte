<!-- What changed in the chosen scope, and all that the reader can do about it. -->
<script lang="ts">
  import Columns2 from "@lucide/svelte/icons/columns-2";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import X from "@lucide/svelte/icons/x";
  import { untrack, type Snippet } from "svelte";
  import { randomId, troubleOf, type Trouble } from "../api/http";
  import { recall, remember } from "../api/storage";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { panel } from "../shell/panel.svelte";
  import Comments from "./Comments.svelte";
  import FileList from "./FileList.svelte";
  import FileReview from "./FileReview.svelte";
  import { Following } from "./following.svelte";
  import { Notebook } from "./notebook.svelte";

  let { chat, views }: { chat: Chat; views: Snippet } = $props();

  const notebook = new Notebook(() => chat.id);
  const kept = $derived(notebook.kept);
  const scope = $derived(kept.scope || (chat.id ? "last" : "head"));
  const following = new Following<Schemas["Review"]>(
    () => chat,
    () => `/review?scope=${encodeURIComponent(scope)}`,
  );
  const review = $derived(following.answer);
  const head = $derived(typeof review?.index === "string");
  const files = $derived(review?.files ?? []);

  let turns = $state.raw<Schemas["ReviewedTurn"][]>([]);
  let picked = $state("");
  let split = $state(recall<boolean>("review_split") ?? false);
  let doing = $state<"commit" | "other">();
  let trouble = $state.raw<Trouble>();
  let committed = $state("");
  let sending = { id: "", of: "" };
  const chosen = $derived(files.find((file) => file.name === picked) ?? files[0]);
  const reverted = $derived(kept.reverts.at(-1));
  const outsideGit = $derived(following.trouble?.code === "no_repository");
  const busy = $derived(!!doing);

  $effect(() => void (review && (turns = review.turns)));
  // A file that the run adds to the list must not take the place of the one being read.
  $effect(() => void (chosen && (picked = chosen.name)));
  $effect(() => {
    const place = panel.wanted?.argument;
    if (place) untrack(() => ((kept.scope = place), (panel.wanted = undefined)));
  });

  function compare(wanted: string) {
    kept.scope = wanted;
    trouble = undefined;
  }

  async function act(request: () => Promise<unknown>, what: typeof doing = "other") {
    [doing, trouble, committed] = [what, undefined, ""];
    try {
      await request();
    } catch (error) {
      trouble = troubleOf(error);
    }
    await following.refresh();
    doing = undefined;
  }

  const revert = (file: Schemas["ReviewedFile"], hunk: number | null) =>
    act(async () => {
      const id = await chat.call<string>("POST", "/review/reverts", { ...file, hunk });
      kept.reverts = [...kept.reverts.slice(-49), { id, path: file.path }];
    });

  const forget = (id: string) => (kept.reverts = kept.reverts.filter((other) => other.id !== id));
  const undo = (id: string) => act(() => chat.call("DELETE", `/review/reverts/${id}`).then(() => forget(id)));

  // git locks its index, so ticks in quick succession take turns.
  let staging = Promise.resolve();
  function stage(some: Schemas["Review"]["files"], staged: boolean) {
    const names = some.flatMap((file) => (file.old_path ? [file.old!.name, file.name] : [file.name]));
    return (staging = staging.then(() => act(() => chat.call("PUT", "/review/staged", { names, staged }))));
  }

  function commit(event: Event) {
    event.preventDefault();
    void act(async () => {
      committed = await chat.call<string>("POST", "/review/commit", { message: kept.commit, index: review!.index });
      kept.commit = "";
    }, "commit");
  }

  const send = () =>
    act(async () => {
      const comments = notebook.written;
      // The same comments keep their id, so that trying again after a lost answer delivers them once.
      if (sending.of !== JSON.stringify(comments)) sending = { id: randomId(), of: JSON.stringify(comments) };
      chat.transcript.following = true;
      await chat.call("POST", "/review/comments", { id: sending.id, comments });
      notebook.remove(comments.map((comment) => comment.id));
    });
</script>

<div class="bar">
  {@render views()}
  <span class="grows"></span>
  <select class="button clipped" aria-label={t("review.scope")} bind:value={() => scope, compare}>
    {#each ["last", "session", "head"] as const as name (name)}
      <option value={name}>{t(`review.scope.${name}`)}</option>
    {/each}
    {#each [...turns.entries()].reverse() as [index, { place, prompt }] (place)}
      <option value={place}>{t("review.turn", { number: index + 1, prompt: prompt.slice(0, 50) })}</option>
    {/each}
  </select>
  <button
    class="button square split"
    aria-label={t("review.split")}
    title={t("review.split")}
    aria-pressed={split}
    onclick={() => remember("review_split", (split = !split))}
  >
    <Columns2 />
  </button>
  <button
    class="button square"
    aria-label={t("review.refresh")}
    title={t("review.refresh")}
    onclick={() => following.refresh()}
  >
    <RefreshCw />
  </button>
</div>

{#if following.trouble && !outsideGit}<div class="trouble"><ProblemNote trouble={following.trouble} /></div>{/if}
{#if review && chosen}
  {#if review.note}<p class="remark">{t(`review.note.${review.note}`)}</p>{/if}
  {#if review.more}<p class="remark">{t("review.more", { count: review.more })}</p>{/if}
  <FileList {files} {chosen} onchoose={(file) => (picked = file.name)} onstage={head ? stage : undefined} />
  {#key chosen.name}
    <FileReview {chat} file={chosen} root={review.root} {head} {split} {busy} {notebook} onrevert={revert} />
  {/key}
{:else if outsideGit}
  <p class="aside grows">{t("review.no_repository")}</p>
{:else if review}
  <p class="aside grows">{t(review.note ? `review.note.${review.note}` : "review.empty")}</p>
{:else}
  <p class="aside grows late">{following.trouble ? "" : t("common.loading")}</p>
{/if}

{#if trouble}
  <div class="trouble"><ProblemNote {trouble} /></div>
{/if}
{#if reverted}
  <div class="bar foot">
    <span class="clipped grows said" role="status">{t("review.reverted", { path: reverted.path })}</span>
    <button class="button outlined" disabled={busy} onclick={() => undo(reverted.id)}>{t("review.undo")}</button>
    <button class="button square" aria-label={t("review.dismiss")} onclick={() => forget(reverted.id)}><X /></button>
  </div>
{/if}
<Comments {notebook} {busy} onsend={send} />
{#if committed}<div class="bar foot">
    <span class="said" role="status">{t("review.committed", { id: committed })}</span>
  </div>{/if}
{#if review && head && files.length}
  {const all = $derived(files.every((file) => file.staged === "all"))}
  <form class="bar foot" onsubmit={commit}>
    <textarea aria-label={t("review.commit_text")} placeholder={t("review.commit_text")} bind:value={kept.commit}
    ></textarea>
    <button type="button" class="button" disabled={busy} onclick={() => stage(files, !all)}>
      {t(all ? "review.unstage_all" : "review.stage_all")}
    </button>
    <span class="grows"></span>
    <span class="remark said">{t("review.staged_count", { count: review.staged })}</span>
    <button class="button primary" disabled={busy || !review.staged || !kept.commit.trim()}>
      {t(doing === "commit" ? "review.committing" : "review.commit")}
    </button>
  </form>
{:else if files.length}
  <div class="bar foot">
    <span class="grows hint">{t("review.hint")}</span>
    <button class="button" onclick={() => compare("head")}>{t("review.to_commit")}</button>
  </div>
{/if}

<style>
  select {
    field-sizing: content;
    color: var(--text);
    font-weight: 500;
  }
  option {
    background: var(--surface-raised);
  }
  p.remark {
    margin: var(--space-2) var(--space-4) 0;
  }
  .said {
    padding-inline: var(--space-2);
    color: var(--text-soft);
  }
  .hint {
    padding-left: var(--space-2);
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  form {
    flex-wrap: wrap;
  }
  form textarea {
    flex-basis: 100%;
  }
  @container (width < 640px) {
    .split {
      display: none;
    }
  }
</style>
