<!-- One configured server: its state and tools, and all that can be done to it. -->
<script lang="ts">
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { spelled } from "../../i18n/spelled";
  import Job from "../Job.svelte";
  import { Loaded } from "../loaded.svelte";
  import { managePath } from "../path";
  import Problem from "../Problem.svelte";
  import Row from "../Row.svelte";
  import Sure from "../Sure.svelte";
  import Exposure from "./Exposure.svelte";

  type Props = {
    session: string;
    server: Schemas["McpServer"];
    trusted: boolean;
    checking: boolean;
    onchange: () => Promise<void>;
  };
  let { session, server, trusted, checking, onchange }: Props = $props();

  const TONES = { connected: "accent", needs_auth: "needs-you", failed: "failed", invalid: "failed" } as const;
  const acting = new Loaded();
  let job = $state.raw<Schemas["JobView"]>();
  let open = $state(false);
  let removing = $state(false);

  const badge = $derived.by(() => {
    const text = t(server.state === "unchecked" && checking ? "mcp.checking" : `mcp.state.${server.state}`);
    return server.state in TONES ? { text, tone: TONES[server.state as keyof typeof TONES] } : text;
  });
  const loaded = $derived(!["untrusted", "replaced", "invalid"].includes(server.state));
  const asked = $derived(
    server.variables.filter(({ source }) => loaded && (source === "missing" || (open && source === "kept"))),
  );

  const path = (part: string) => managePath(`mcp/server${part}`, session, { scope: server.scope, name: server.name });
  const act = (method: string, part: string, body?: object) =>
    acting.load(() => call(method, path(part), body).then(onchange));
  const signIn = () =>
    acting.load(async () => (job = await call("POST", path("/login"), { question: t("mcp.paste") })));

  async function keep(event: Event & { currentTarget: HTMLFormElement }, variable: string) {
    event.preventDefault();
    const form = event.currentTarget;
    if (await act("PUT", "/secret", { variable, value: new FormData(form).get("value") })) form.reset();
  }
</script>

<Row
  title={server.name}
  subtitle={server.description || server.target}
  badges={[
    badge,
    server.state === "connected" && t("mcp.tools", { count: server.tools.length }),
    server.overridden && t("mcp.overridden"),
  ]}
>
  {#snippet actions()}
    {#if server.state === "needs_auth" && server.oauth}
      <button class="button primary" disabled={acting.busy} onclick={signIn}>{t("mcp.signIn")}</button>
    {/if}
    {#if server.state !== "invalid"}
      <button class="button" disabled={acting.busy} onclick={() => act("PATCH", "", { enabled: !server.enabled })}>
        {t(server.enabled ? "mcp.disable" : "mcp.enable")}
      </button>
    {/if}
    <button class="button" aria-expanded={open} onclick={() => (open = !open)}>{t("mcp.details")}</button>
  {/snippet}
  {#if server.error}<pre>{server.error}</pre>{/if}
  {#if server.state === "needs_auth" && !server.oauth}
    <p class="hint">{server.provider ? t("mcp.provider", { provider: server.provider }) : t("mcp.refused")}</p>
  {/if}
  {#if job}<Job {job} cancelOnLeave ondone={() => ((job = undefined), onchange())} />{/if}
  {#each asked as { name, source } (name)}
    <form onsubmit={(event) => keep(event, name)}>
      <label class="labelled">
        <span><code>{name}</code> <span class="hint">{t(`mcp.source.${source}`)}</span></span>
        <input class="field" name="value" type="password" autocomplete="off" required />
      </label>
      <button class="button outlined" disabled={acting.busy}>{t("mcp.keep")}</button>
    </form>
  {/each}
  {#if open}
    {#if server.tools.length}
      <ul class="tools" aria-label={t("mcp.tools.list")}>
        {#each server.tools as tool, index (index)}<li class="badge">{tool}</li>{/each}
      </ul>
    {/if}
    <div class="hint">
      {#if server.description}<div>{server.target}</div>{/if}
      {#if server.sets.length}<div>{t("mcp.sets", { names: server.sets.join(", ") })}</div>{/if}
      <div>{spelled(server.file)}</div>
    </div>
    {#if server.state !== "invalid"}
      <Exposure bind:value={() => server.exposure, (exposure) => act("PATCH", "", { exposure })} />
    {/if}
    <div class="buttons">
      {#if loaded && trusted && server.scope === "global" && !server.overridden}
        <button class="button outlined" onclick={() => act("PATCH", "", { enabled: !server.enabled, here: true })}>
          {t(server.enabled ? "mcp.disable.here" : "mcp.enable.here")}
        </button>
      {/if}
      {#if loaded && server.signed_in}
        <button class="button outlined" onclick={() => act("DELETE", "/login")}>{t("mcp.signOut")}</button>
      {/if}
      {#if !removing}<button class="button outlined" onclick={() => (removing = true)}>{t("mcp.remove")}</button>{/if}
    </div>
    {#if removing}
      <Sure
        text={t("mcp.remove.sure", { name: server.name })}
        yes={t("mcp.remove.do")}
        onyes={() => ((removing = false), act("DELETE", ""))}
        onno={() => (removing = false)}
      />
    {/if}
  {/if}
  <Problem trouble={acting.trouble} />
</Row>

<style>
  pre {
    color: var(--failed);
    font-size: var(--size-small);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
