<!-- A part of pi's changelog, a few releases at a time. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import Markdown from "../../markdown/Markdown.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";

  let { title, path }: { title: string; path: string } = $props();

  const log = new Loaded<Schemas["PiReleases"]>();

  const more = () =>
    log.load(async () => {
      const known = log.value?.releases ?? [];
      const next = await call<Schemas["PiReleases"]>("GET", `${path}?start=${known.length}`);
      return { releases: [...known, ...next.releases], more: next.more };
    });
  onMount(() => void more());
</script>

<section class="stack" aria-label={title}>
  <h3>{title}</h3>
  {#if log.value?.releases.length}
    <div class="rows">
      {#each log.value.releases as release, index (index)}
        {@render entry(release, index === 0)}
      {/each}
    </div>
  {:else if log.value}
    <p class="hint">{t("upgrade.no_changelog")}</p>
  {:else if log.busy}
    <p class="hint late">{t("common.loading")}</p>
  {/if}
  <Problem trouble={log.trouble} onretry={more} />
  {#if log.value?.more}
    <button class="button" disabled={log.busy} onclick={more}>{t("manage.more")}</button>
  {/if}
</section>

{#snippet entry(release: Schemas["PiRelease"], open: boolean)}
  <details {open}>
    <summary><strong>{release.version}</strong> <span class="hint">{release.date}</span></summary>
    <div class="notes"><Markdown text={release.notes} streaming={false} /></div>
  </details>
{/snippet}

<style>
  summary {
    padding: var(--space-2) var(--space-3);
  }
  strong {
    margin-inline-end: var(--space-1);
    font-weight: 540;
  }
  .notes {
    padding: 0 var(--space-3) var(--space-3);
    :global(.markdown) {
      font-size: var(--size);
    }
  }
</style>
