<!-- Context files, system prompts and prompt templates. Each opens in the Files panel. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { actions } from "../../shell/actions";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";
  import Row from "../Row.svelte";
  import type { Route } from "./draft.svelte";

  let { route, onclose }: { route: Route; onclose: () => void } = $props();

  const files = new Loaded<Schemas["InstructionFile"][]>();
  const creating = new Loaded();
  let name = $state("");

  const load = () => files.load(() => call("GET", route("/instructions")));
  const create = (kind: string) =>
    creating.load(async () => open(await call("POST", route("/instructions"), { kind, name })));

  function open(path: string) {
    onclose();
    actions.run("files", `${path}:1`); // With a line, Markdown opens as text and not as its preview.
  }

  onMount(load);
</script>

<Problem trouble={files.trouble} onretry={load} />
{#if files.value}
  <ul class="rows">
    {#each files.value as file, index (index)}
      {const verb = $derived(file.exists ? "open" : "create")}
      <Row title={file.name} subtitle={t(`pisettings.file.${file.kind}`, { path: file.path })}>
        {#snippet actions()}
          <button
            class={["button", { outlined: file.exists }]}
            title={file.path}
            aria-label={t(`pisettings.${verb}.named`, { name: file.name })}
            disabled={creating.busy}
            onclick={() => (file.exists ? open(file.path) : create(file.kind))}
          >
            {t(`pisettings.${verb}`)}
          </button>
        {/snippet}
      </Row>
    {/each}
  </ul>
  <form class="buttons" onsubmit={(event) => (event.preventDefault(), create("template"))}>
    {const label = $derived(t("pisettings.template.name"))}
    <input class="field" aria-label={label} placeholder={label} autocapitalize="off" bind:value={name} />
    <button class="button outlined" disabled={!name.trim() || creating.busy}>{t("pisettings.template.create")}</button>
  </form>
  <Problem trouble={creating.trouble} />
{:else if !files.trouble}
  <p class="empty late">{t("common.loading")}</p>
{/if}

<style>
  input {
    flex: 1 1 240px;
  }
</style>
