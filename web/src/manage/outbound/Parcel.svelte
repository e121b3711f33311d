<!-- Follows the packing of a parcel, shows its files, and sends it when the user agrees. -->
<script lang="ts">
  import { base } from "../../api/base";
  import { call, Failure } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import Job from "../Job.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";

  let { packing, onback }: { packing: Schemas["JobView"]; onback: () => void } = $props();

  const parcel = new Loaded<Schemas["ParcelView"]>();
  const sending = new Loaded<Schemas["JobView"]>();
  const saving = new Loaded<string>();

  let packed = $state(false);
  let busy = $state(false);
  let delivered = $state.raw<{ links: string[]; report: string }>();

  const path = (id = parcel.value?.id) => `/manage/outbound/parcels/${id}`;

  async function send() {
    busy = true;
    if (!(await sending.load(() => call("POST", `${path()}/send`)))) busy = false;
  }

  async function save() {
    const response = await fetch(`${base}/api${path()}/zip`, { method: "POST" }).catch(() => undefined);
    if (!response?.ok) throw new Failure({ code: response ? "no_parcel" : "network", subject: "", detail: "" });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = response.headers.get("Content-Disposition")!.split('"')[1]!;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return link.download;
  }
</script>

{#if delivered}
  <div class="stack" role="status">
    <p>{delivered.report ? t("outbound.reported", { id: delivered.report }) : t("outbound.shared")}</p>
    {#each delivered.links as link (link)}<a href={link} target="_blank" rel="noopener noreferrer">{link}</a>{/each}
  </div>
{:else if parcel.value}
  {const { way, address, signed_in, files } = $derived(parcel.value)}
  <p>
    {t(`outbound.way.${way}`, { address })}
    {#if way === "bug"}{t(signed_in ? "outbound.signed" : "outbound.anonymous")}{/if}
  </p>
  <h3>{t("outbound.files")}</h3>
  <div class="rows">
    {#each files as file, index (file.name)}
      <details open={index === 0}>
        <summary>{file.name} <span class="hint">{Math.ceil(file.size / 1000)} kB</span></summary>
        <div class="stack">
          <textarea readonly aria-label={file.name} value={file.text}></textarea>
          <p class="hint">
            {#if file.decoded}{t("outbound.decoded")}{/if}
            {#if file.cut}<b>{t("outbound.cut")}</b>{/if}
            <a href="{base}/api{path()}/files/{file.name}" download>{t("outbound.download")}</a>
          </p>
        </div>
      </details>
    {/each}
  </div>
  <Problem trouble={sending.trouble ?? saving.trouble} />
  {#if sending.value}
    <Job job={sending.value} ondone={(result) => (delivered = result)} onend={() => (busy = false)} />
  {/if}
  {#if saving.value}<p class="hint" role="status">{t("outbound.saved", { name: saving.value })}</p>{/if}
  <div class="buttons">
    <button class="button" disabled={busy} onclick={() => onback()}>
      {t(way === "bug" ? "outbound.back" : "manage.cancel")}
    </button>
    {#if way === "bug"}
      <button class="button outlined" disabled={saving.busy} onclick={() => saving.load(save)}>
        {t("outbound.zip")}
      </button>
    {/if}
    <button class="button primary" disabled={busy} onclick={send}>{t(`outbound.go.${way}`)}</button>
  </div>
{:else}
  <Job
    job={packing}
    cancelOnLeave
    ondone={(id) => parcel.load(() => call("GET", path(id)))}
    onend={() => (packed = true)}
  />
  <Problem trouble={parcel.trouble} />
  {#if packed && !parcel.busy}
    <div class="buttons"><button class="button outlined" onclick={() => onback()}>{t("outbound.back")}</button></div>
  {/if}
{/if}

<style>
  p,
  a {
    margin: 0;
    overflow-wrap: anywhere;
  }
  summary {
    padding: var(--space-2) var(--space-3);
  }
  details > div {
    padding: 0 var(--space-3) var(--space-2);
  }
  textarea {
    height: calc(30 * var(--vh));
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--surface-sunken);
    color: var(--text);
    font: var(--size-code) / 1.5 var(--font-code);
    resize: vertical;
  }
  .buttons {
    justify-content: end;
  }
</style>
