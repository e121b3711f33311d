<!-- Why extensions failed, and, folded, what they and their package bring. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import type { Package } from "./extensions.svelte";

  type Props = { registered: Schemas["Registrations"][]; source: string; item?: Package; children?: Snippet };
  let { registered, source, item, children }: Props = $props();

  const REGISTERED = ["tools", "commands", "providers", "flags", "shortcuts", "events"] as const;
  const BROUGHT = ["skills", "prompts", "themes"] as const;
  const PREFIXES: Record<string, string> = { commands: "/", flags: "--", prompts: "/" };

  const lists = $derived(
    [
      ...REGISTERED.map((kind) => ({ kind, names: [...new Set(registered.flatMap((one) => one[kind]))] })),
      ...BROUGHT.map((kind) => ({ kind, names: item?.[kind] ?? [] })),
    ].filter(({ names }) => names.length),
  );
  const summary = $derived(lists.map(({ kind, names }) => `${t(`packages.has.${kind}`)} ${names.length}`).join(" · "));
</script>

{#each registered as { path, errors, warnings } (path)}
  {#each errors as error, index (index)}<pre>{item ? `${path}\n` : ""}{error}</pre>{/each}
  {#each warnings as warning, index (index)}<p class="hint">{warning}</p>{/each}
{/each}
<details>
  <summary>{summary || t("packages.details")}</summary>
  <dl>
    <dt>{t("packages.has.source")}</dt>
    <dd>{source}</dd>
    {#each lists as { kind, names } (kind)}
      <dt>{t(`packages.has.${kind}`)}</dt>
      <dd>{names.map((name) => (PREFIXES[kind] ?? "") + name).join(", ")}</dd>
    {/each}
  </dl>
  {@render children?.()}
</details>

<style>
  pre {
    max-height: 160px;
    padding: var(--space-2);
    overflow: auto;
    border-radius: var(--radius-small);
    background: var(--failed-tint);
    color: var(--failed);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  summary,
  dl {
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px var(--space-3);
    margin: var(--space-2) 0;
  }
  dd {
    margin: 0;
    color: var(--text);
    overflow-wrap: anywhere;
  }
</style>
