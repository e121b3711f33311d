<!-- An item's images, and the link to text that was too long to draw. -->
<script lang="ts">
  import { contentAddress } from "../api/http";
  import { t } from "../i18n/language.svelte";
  import { copiedContent } from "./copied";

  let { handle, rest, images = [] }: { handle: string; rest: string | null; images?: string[] } = $props();

  const addressOf = copiedContent() ?? ((name: string) => contentAddress(handle, name));
</script>

{#if rest || images.length}
  <div>
    {#each images as name, index (index)}
      {const address = $derived(addressOf(name))}
      <a href={address} target="_blank"><img src={address} alt={t("transcript.image")} loading="lazy" /></a>
    {/each}
    {#if rest}<a class="rest" href={addressOf(rest)} target="_blank">{t("transcript.rest")}</a>{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    padding-block: var(--space-2);
    overflow-x: auto;
    font-size: var(--size);
  }
  /* The height is fixed, so that nothing moves when an image arrives. */
  img {
    display: block;
    max-width: 70vw;
    height: 160px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    object-fit: scale-down;
  }
  .rest {
    flex: none;
    align-self: end;
  }
</style>
