<!-- A file or a session in a message: how far it has come, and what can be done with it. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import File from "@lucide/svelte/icons/file";
  import MessagesSquare from "@lucide/svelte/icons/messages-square";
  import X from "@lucide/svelte/icons/x";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { office } from "./office.svelte";
  import ReadSession from "./ReadSession.svelte";
  import { lanAddress, part, size } from "./requests";
  import { isUnderWay, type Transfer } from "./thread.svelte";

  type Props = { attachment: Schemas["LanAttachment"]; transfer?: Transfer; oncancel: () => void };
  let { attachment, transfer, oncancel }: Props = $props();

  let reading = $state(false);
  const name = $derived(transfer?.name ?? attachment.name);
  const address = $derived(transfer?.path && lanAddress(`/transfers/${part(transfer.message)}/file`));
  const standing = (state: Transfer["state"], moved: number) =>
    state === "moving"
      ? t("colleagues.progress", { done: size(moved), size: size(attachment.size) })
      : t(`colleagues.transfer.${state}`);
</script>

<div class="parcel" role="group" aria-label={name}>
  {#if address && transfer?.image}<img src={address} alt={name} loading="lazy" />{/if}
  <div class="line">
    {#if attachment.kind === "session"}<MessagesSquare />{:else}<File />{/if}
    <div class="words">
      <bdi class="clipped" title={transfer?.path ?? name}>{name}</bdi>
      <small class={{ failed: transfer?.state === "corrupt" || transfer?.state === "gone" }}>
        {#if transfer?.state !== "moving"}{size(attachment.size)}{transfer ? " · " : ""}{/if}{transfer &&
          standing(transfer.state, transfer.moved)}
      </small>
      {#each transfer && transfer.people.length > 1 ? transfer.people : [] as { person, state, moved } (person)}
        <small><bdi>{office.label(person)}</bdi> · {standing(state, moved)}</small>
      {/each}
    </div>
    {#if address && attachment.kind === "session"}
      <button class="button outlined" onclick={() => (reading = true)}>{t("colleagues.read")}</button>
    {:else if address}
      {const label = $derived(t("colleagues.download"))}
      <a class="button square" href={address} download aria-label={label} title={label}><Download /></a>
    {/if}
    {#if transfer && isUnderWay(transfer)}
      {const label = $derived(t("colleagues.stop", { name }))}
      <button class="button square" aria-label={label} title={label} onclick={oncancel}><X /></button>
    {/if}
  </div>
  {#if transfer && isUnderWay(transfer)}
    <progress aria-label={name} value={transfer.moved} max={transfer.size || 1}></progress>
  {/if}
</div>
{#if reading && transfer}<ReadSession key={transfer.message} title={name} onclose={() => (reading = false)} />{/if}

<style>
  .parcel {
    width: 340px;
    max-width: 100%;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    margin-left: var(--space-1);
  }
  /* The height is fixed, so that nothing moves when the image arrives. */
  img {
    display: block;
    width: 100%;
    height: 180px;
    border-bottom: 1px solid var(--line);
    background: var(--surface-sunken);
    object-fit: scale-down;
  }
</style>
