<!-- A question before a command. It stays open, with the reason, if the command fails. -->
<script lang="ts">
  import { troubleOf, type Trouble } from "../api/http";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import type { Question } from "./commands.svelte";

  let { question, onclose }: { question: Question; onclose: () => void } = $props();

  let sheet: Sheet;
  let name = $derived(question.name ?? "");
  let busy = $state(false);
  let trouble = $state.raw<Trouble>();

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    try {
      await question.answers.at(Number(event.submitter?.dataset.answer ?? -1))!.run(name);
      sheet?.close();
    } catch (error) {
      trouble = troubleOf(error);
    } finally {
      busy = false;
    }
  }

  function start(field: HTMLInputElement) {
    queueMicrotask(() => {
      const dot = field.value.lastIndexOf(".");
      field.focus();
      field.setSelectionRange(0, dot > 0 ? dot : field.value.length);
    });
  }
</script>

<Sheet bind:this={sheet} title={question.title} {onclose}>
  <form onsubmit={submit}>
    {#if question.words}<p>{question.words}</p>{/if}
    {#if question.name !== undefined}
      <input bind:value={name} aria-label={t("files.name")} required spellcheck="false" {@attach start} />
    {/if}
    {#if trouble}<ProblemNote {trouble} />{/if}
    <footer class="button-row">
      <button type="button" class="button" onclick={() => sheet.close()}>{t("files.cancel")}</button>
      {#each question.answers as answer, index (index)}
        {const primary = $derived(index === question.answers.length - 1)}
        <button class={["button outlined", { primary }]} data-answer={index} disabled={busy}>{answer.label}</button>
      {/each}
    </footer>
  </form>
</Sheet>

<style>
  form {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4);
  }
  p {
    margin: 0;
    color: var(--text-soft);
  }
  input {
    height: var(--target);
    padding-inline: var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
  }
</style>
