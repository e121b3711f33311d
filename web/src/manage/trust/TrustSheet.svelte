<!-- /trust: where the project stands, and a new answer. -->
<script lang="ts">
  import Sheet from "../../controls/Sheet.svelte";
  import { t } from "../../i18n/language.svelte";
  import type { Chat } from "../../sessions/chat.svelte";
  import Question from "./Question.svelte";

  let { chat, onclose }: { chat: Chat; onclose: () => void } = $props();

  let sheet = $state<Sheet>();
</script>

<Sheet bind:this={sheet} title={t("trust.title")} {onclose}>
  <Question {chat} full ondone={() => sheet?.close()} />
</Sheet>
