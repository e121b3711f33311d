<!-- One file of a rewind's preview. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import FoldedDiff from "../changes/FoldedDiff.svelte";
  import { t } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";

  let { chat, file, unfolded }: { chat: Chat; file: Schemas["RewindFile"]; unfolded: boolean } = $props();

  function load() {
    const { path, old, new: next } = file;
    const asked = new URLSearchParams({ path, ...(old && { old }), ...(next && { new: next }) });
    return chat.call<Schemas["FileDiff"]>("GET", `/rewind/diff?${asked}`);
  }
</script>

<FoldedDiff path={file.path} {unfolded} {load}>
  <small class={file.effect}>{t(`rewind.${file.effect}`)}</small>
</FoldedDiff>

<style>
  small {
    color: var(--text-faint);
  }
  .deleted {
    color: var(--removed);
  }
  .recreated {
    color: var(--added);
  }
</style>
