<!-- Adds a server by its command line or its address. -->
<script lang="ts">
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import { managePath } from "../path";
  import Problem from "../Problem.svelte";
  import Placing from "./Placing.svelte";

  let { session, onadded }: { session: string; onadded: () => void } = $props();

  const saving = new Loaded();
  let placing = $state({ name: "", scope: "global", exposure: "codemode" });
  let target = $state("");
  let description = $state("");
  const pairs = $state<Schemas["McpPair"][]>([]);
  const kind = $derived(/^\s*https?:\/\//i.test(target) ? "header" : "variable");

  async function add(event: Event) {
    event.preventDefault();
    const form = { ...placing, target, description, pairs };
    if (await saving.load(() => call("POST", managePath("mcp/servers", session), form))) onadded();
  }
</script>

<form class="stack" autocomplete="off" autocapitalize="off" spellcheck="false" onsubmit={add}>
  <label class="labelled">
    {t("mcp.target")}
    <input
      class="field"
      required
      placeholder="npx -y some-mcp-server  ·  https://example.com/mcp"
      bind:value={target}
    />
  </label>
  <Placing bind:placing />
  <label class="labelled">{t("mcp.description")}<input class="field" bind:value={description} /></label>
  {#each pairs as pair, index (pair)}
    <div class="pair">
      <input class="field" aria-label={t(`mcp.${kind}`)} placeholder={t(`mcp.${kind}`)} bind:value={pair.name} />
      <input
        class="field"
        type={pair.secret ? "password" : "text"}
        autocomplete="off"
        aria-label={t("mcp.value")}
        placeholder={t("mcp.value")}
        bind:value={pair.value}
      />
      <label><input type="checkbox" bind:checked={pair.secret} /> {t("mcp.secret")}</label>
      <button type="button" class="button" onclick={() => pairs.splice(index, 1)}>{t("mcp.remove")}</button>
    </div>
  {/each}
  {#if pairs.length}<p class="hint">{t("mcp.secret.help")}</p>{/if}
  <Problem trouble={saving.trouble} />
  <div class="bar">
    <button type="button" class="button outlined" onclick={() => pairs.push({ name: "", value: "", secret: true })}>
      {t(`mcp.${kind}.add`)}
    </button>
    <button class="button primary" disabled={saving.busy}>{t("mcp.add.do")}</button>
  </div>
</form>

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  .pair > input.field {
    flex: 1 1 130px;
    width: 0;
  }
  .pair label {
    align-content: center;
    min-height: var(--target);
  }
</style>
