<!-- The "Needs you" region above the box: this session's requests, then those of the others, which on a phone have a tab. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { t } from "../i18n/language.svelte";
  import { address } from "../shell/address.svelte";
  import { narrow, panel } from "../shell/panel.svelte";
  import Cards from "./Cards.svelte";
  import { needs } from "./needs.svelte";

  let region = $state<HTMLElement>();
  const own = $derived(needs.cards.filter(({ need }) => need.current));
  const first = $derived(own[0]);
  const others = $derived(narrow.current ? [] : needs.open.filter(({ need }) => !need.current));
  const drawn = $derived(needs.othersFolded ? own : [...own, ...others]);

  // This session's next request comes into view, unless the reader is busy with another card.
  $effect(() => {
    if (first && !region?.contains(document.activeElement)) region?.scrollTo(0, 0);
  });
</script>

<Cards place="chat" inFront={address.inFront && !panel.covers} requests={drawn}>
  {#snippet children(card)}
    {#if own.length || others.length}
      <section bind:this={region} class="needs" aria-label={t("needs.title")}>
        {#each own as request (request)}{@render card(request)}{/each}
        {#if others.length}
          <button
            class="others"
            aria-expanded={!needs.othersFolded}
            onclick={() => (needs.othersFolded = !needs.othersFolded)}
          >
            <span class="count">{others.length}</span>
            {t(others.every(({ need }) => need.guest) ? "guests.waiting" : "needs.others")}
            <ChevronRight />
          </button>
          {#each needs.othersFolded ? [] : others as request (request)}{@render card(request)}{/each}
        {/if}
      </section>
    {/if}
  {/snippet}
</Cards>

<style>
  section {
    min-height: 0;
    max-height: calc(58 * var(--vh));
    margin-bottom: var(--space-2);
    overflow: hidden auto;
    overscroll-behavior: contain;
    border: 1px solid color-mix(in srgb, var(--needs-you-solid) 55%, transparent);
    border-radius: var(--radius-large);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }
  section > :global(:not(:first-child)) {
    border-top: 1px solid var(--line);
  }
  .others {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    height: max(36px, var(--target));
    padding-inline: var(--space-3);
    background: var(--needs-you-tint);
    color: var(--text-soft);
    font-weight: 500;
    outline-offset: -3px;
  }
  .others :global(svg) {
    margin-left: auto;
  }
  [aria-expanded="true"] :global(svg) {
    rotate: 90deg;
  }
</style>
