<!-- What a pi without the companion is doing to this session. -->
<script lang="ts">
  import { language } from "../i18n/language.svelte";
  import type { Chat } from "../sessions/chat.svelte";

  let { chat }: { chat: Chat } = $props();

  // Once loaded, the notes stay: a message may be waiting for the turn's end.
  let needed = $state(false);

  $effect.pre(() => {
    const { state } = chat;
    if (state?.elsewhere.unsure || state?.elsewhere.split) needed = true;
  });
</script>

{#if needed}
  {#await Promise.all([import("./Notes.svelte"), language.later()]) then [{ default: Notes }]}<Notes {chat} />{/await}
{/if}
