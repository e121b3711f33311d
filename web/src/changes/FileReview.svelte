<!-- The chosen file: its diff, with comments and the buttons that revert. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import { troubleOf, type Trouble } from "../api/http";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import type { Chat } from "../sessions/chat.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import { actions } from "../shell/actions";
  import CommentBox from "./CommentBox.svelte";
  import DiffView from "./DiffView.svelte";
  import type { Notebook } from "./notebook.svelte";

  type Reviewed = Schemas["ReviewedFile"];
  type Props = {
    chat: Chat;
    file: Schemas["Review"]["files"][number];
    root: string;
    head: boolean;
    split: boolean;
    busy: boolean;
    notebook: Notebook;
    onrevert: (file: Reviewed, hunk: number | null) => void;
  };
  let { chat, file, root, head, split, busy, notebook, onrevert }: Props = $props();

  /** A revert names the versions that are on screen, which may be older than the list's. */
  let shown = $state.raw<{ of: Reviewed; diff: Schemas["FileDiff"] }>();
  let trouble = $state.raw<Trouble>();
  const path = $derived(`${root}/${file.path}`);
  const version = $derived([file.kind, file.old?.id, file.old?.mode, file.new?.id, file.new?.mode].join());
  /** A file that was too large to be read has no new version, though it exists. */
  const known = $derived(file.new || (file.old && file.status === "deleted"));
  const revertible = $derived(known && ["text", "binary", "huge"].includes(file.kind));

  $effect(() => {
    void version;
    untrack(load);
  });

  async function load() {
    const [asked, of] = [version, { head, path: file.path, old: file.old, new: file.new }];
    try {
      const diff =
        file.kind === "text"
          ? await chat.call<Schemas["FileDiff"]>("POST", "/review/diff", of)
          : { path: file.path, kind: file.kind, added: 0, removed: 0, hunks: [] };
      if (asked === version) [shown, trouble] = [{ of, diff }, undefined];
    } catch (error) {
      if (asked === version) trouble = troubleOf(error);
    }
  }
</script>

<div class="bar">
  <strong class="clipped grows">{spelled(file.path)}</strong>
  {#if file.old && file.new && file.old.mode !== file.new.mode}
    <span class="remark">{t("review.mode", { old: file.old.mode, new: file.new.mode })}</span>
  {/if}
  {#if file.status !== "deleted"}
    {const name = $derived(t("review.preview"))}
    <button class="button square" aria-label={name} title={name} onclick={() => actions.run("files", path)}>
      <Eye />
    </button>
  {/if}
  {#if revertible}
    <button class="button" disabled={busy || !shown} onclick={() => onrevert(shown!.of, null)}>
      <Undo2 />{t("review.revert_file")}
    </button>
  {/if}
</div>
<div class="body">
  {#if trouble}
    <div class="trouble">
      <ProblemNote {trouble}><button class="button outlined" onclick={load}>{t("common.retry")}</button></ProblemNote>
    </div>
  {/if}
  {#if shown}
    {const { of, diff } = $derived(shown)}
    <DiffView {diff} split={split && !!of.old && !!of.new} oncomment={(line) => notebook.begin(path, line)}>
      {#snippet hunkActions(hunk)}
        {#if of.old && of.new}
          <button class="button" disabled={busy} onclick={() => onrevert(of, hunk)}>{t("review.revert_hunk")}</button>
        {/if}
      {/snippet}
      {#snippet below(line)}
        {const comment = $derived(notebook.on(path, line))}
        {#if comment}<CommentBox {comment} {notebook} />{/if}
      {/snippet}
    </DiffView>
  {:else if !trouble}
    <p class="aside late">{t("common.loading")}</p>
  {/if}
</div>

<style>
  strong {
    padding-left: var(--space-1);
    font-weight: 500;
  }
  .body {
    --diff-height: none;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
  }
</style>
