<!-- Chooses a session, shows all that its copy holds, and only then sends that copy. -->
<script lang="ts">
  import type { Schemas, SessionRow } from "../api/types";
  import Picker from "../controls/Picker.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";
  import { folderName } from "../sessions/folder";
  import { lookUp } from "../sessions/lookup";
  import ReadOnly from "../transcript/ReadOnly.svelte";
  import { lan, part, size } from "./requests";

  type Props = { room: string; name: string; session?: string | null; onsent: () => void; onclose: () => void };
  let { room, name, session, onsent, onclose }: Props = $props();

  let sheet = $state<Sheet>();
  let typed = $state("");
  const rows = new Loaded<SessionRow[]>();
  const preview = new Loaded<Schemas["LanSessionPreview"]>();
  const sending = new Loaded();

  $effect(() => {
    const words = typed;
    void rows.load(() => lookUp(words, 30));
  });

  const choices = $derived(
    (rows.value ?? []).map((row) => ({
      label: row.title || t("sessions.untitled"),
      note: folderName(row.cwd),
      current: row.id === session,
      pick: () => preview.load(() => lan("POST", `/previews/${part(row.id)}`)),
    })),
  );

  async function send(key: string) {
    if (!(await sending.load(() => lan("POST", `/sessions/${part(key)}/send?room=${part(room)}`)))) return;
    onsent();
    sheet?.close();
  }
</script>

{#if preview.value}
  {const copy = $derived(preview.value)}
  <Sheet bind:this={sheet} title={copy.title || t("sessions.untitled")} {onclose} wide>
    <div class="managing">
      <p>{t("colleagues.preview_help", { name })}</p>
      <dl>
        {#each ["prompts", "tool_calls", "images"] as const as count (count)}
          <div>
            <dt>{t(`colleagues.holds.${count}`)}</dt>
            <dd>{copy[count]}</dd>
          </div>
        {/each}
        <div>
          <dt>{t("colleagues.holds.size")}</dt>
          <dd>{size(copy.size)}</dd>
        </div>
        <div>
          <dt>{t("colleagues.holds.folder")}</dt>
          <dd>{spelled(copy.folder)}</dd>
        </div>
      </dl>
      {#if copy.files.length}
        <details>
          <summary>{t("colleagues.holds.files", { count: copy.files.length })}</summary>
          <pre>{copy.files.join("\n")}</pre>
        </details>
      {/if}
      <ReadOnly path="/lan/sessions/{copy.id}" />
    </div>
    <footer class="sheet-foot button-row lan-foot">
      <Problem trouble={sending.trouble} />
      <button class="button" onclick={() => sheet?.close()}>{t("colleagues.cancel")}</button>
      <button class="button primary" disabled={sending.busy} onclick={() => send(copy.id)}>
        <span class="clipped">{t("colleagues.send_to", { name })}</span>
      </button>
    </footer>
  </Sheet>
{:else}
  <Picker
    bind:typed
    title={t("colleagues.send_session")}
    placeholder={t("colleagues.find_session")}
    empty={t(rows.value ? "colleagues.no_session" : "common.loading")}
    {choices}
    {onclose}
  >
    {#if preview.busy}<p class="nothing late">{t("common.loading")}</p>{/if}
    <Problem trouble={preview.trouble ?? rows.trouble} />
  </Picker>
{/if}

<style>
  p,
  dd {
    margin: 0;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    margin: 0;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  dt {
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  summary {
    align-content: center;
    min-height: var(--target);
  }
  dd,
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
