<!-- Everyone and every group, by standing, under a search of all messages. -->
<script lang="ts">
  import ExternalLink from "@lucide/svelte/icons/external-link";
  import Plus from "@lucide/svelte/icons/plus";
  import Search from "@lucide/svelte/icons/search";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import { base } from "../api/base";
  import type { Schemas } from "../api/types";
  import Menu from "../controls/Menu.svelte";
  import { t } from "../i18n/language.svelte";
  import Problem from "../manage/Problem.svelte";
  import { visit } from "../outside/visit.svelte";
  import AddAddress from "./AddAddress.svelte";
  import Hits from "./Hits.svelte";
  import NewGroup from "./NewGroup.svelte";
  import { alone } from "./news.svelte";
  import { office, type Person } from "./office.svelte";
  import Options from "./Options.svelte";
  import { SWITCHES } from "./requests";
  import Row from "./Row.svelte";

  let { status }: { status: Schemas["LanStatus"] } = $props();

  let query = $state("");
  let sheet = $state<"add" | "group" | "options">();
  const onclose = () => (sheet = undefined);
  const who = (...standings: Person["standing"][]) =>
    office.people.filter(({ standing }) => standings.includes(standing));
  const rooms = $derived(office.rooms.value ?? []);
  const sections = $derived(
    (
      [
        ["requests", who("asking", "asked")],
        ["friends", who("friend")],
        ["groups", rooms.filter(({ group }) => group)],
        ["nearby", [...who("stranger"), ...rooms.filter(({ id, group }) => !group && !office.person(id))]],
        ["blocked", who("blocked")],
      ] as const
    ).filter(([, rows]) => rows.length),
  );
  const commands = $derived([
    ...(visit.outside ? [] : [{ label: t("colleagues.add"), run: () => (sheet = "add") }]),
    ...(who("friend").length ? [{ label: t("colleagues.new_group"), run: () => (sheet = "group") }] : []),
  ]);
</script>

<header>
  <label>
    <Search />
    <input
      type="search"
      maxlength="200"
      aria-label={t("colleagues.search")}
      placeholder={t("colleagues.search")}
      bind:value={query}
    />
  </label>
  {#if commands.length}<Menu label={t("colleagues.more")} icon={Plus} {commands} />{/if}
</header>
<div class="sections">
  {#if query.trim()}
    <Hits query={query.trim()} />
  {:else}
    <Problem trouble={office.rooms.trouble} onretry={() => office.readRooms()} />
    {#each sections as [title, rows] (title)}
      <h2>{t(`colleagues.${title}`)}</h2>
      <ul aria-label={t(`colleagues.${title}`)}>
        {#each rows as { id } (id)}<Row {id} />{/each}
      </ul>
    {:else}
      <div class="nothing">
        <p>{t("colleagues.nobody")}</p>
        {#if !visit.outside}
          <button class="button outlined" onclick={() => (sheet = "add")}>{t("colleagues.add")}</button>
        {/if}
      </div>
    {/each}
  {/if}
</div>
<footer>
  <div>
    <bdi class="clipped">{status.name}</bdi>
    {#each SWITCHES.filter((name) => status.switches[name]) as name (name)}
      <span class="tag">{t(`colleagues.${name}`)}</span>
    {:else}
      <small class="clipped">{status.addresses[0]}</small>
    {/each}
  </div>
  {#if !alone}
    {const label = $derived(t("colleagues.alone"))}
    <a class="button square" href="{base}/colleagues" target="_blank" aria-label={label} title={label}>
      <ExternalLink />
    </a>
  {/if}
  <button
    class="button square"
    aria-label={t("colleagues.options")}
    title={t("colleagues.options")}
    onclick={() => (sheet = "options")}
  >
    <Sliders />
  </button>
</footer>
{#if sheet === "add"}
  <AddAddress {onclose} />
{:else if sheet === "group"}
  <NewGroup {onclose} />
{:else if sheet === "options"}
  <Options {status} {onclose} />
{/if}

<style>
  header,
  footer,
  label,
  footer div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }
  header {
    padding: var(--space-2) var(--space-3);
  }
  label {
    flex: 1;
    padding-left: var(--space-2);
    border-radius: var(--radius-small);
    background: var(--hover);
    color: var(--text-faint);
    &:focus-within {
      outline: 2px solid var(--accent);
    }
  }
  input {
    width: 100%;
    height: var(--target);
    outline: 0;
    color: var(--text);
  }
  .sections {
    flex: 1;
    min-height: 0;
    padding: 0 var(--space-2) var(--space-2);
    overflow-y: auto;
  }
  h2 {
    margin: var(--space-3) var(--space-2) var(--space-1);
    color: var(--text-faint);
    font-size: var(--size-small);
    font-weight: 560;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  footer {
    gap: 0;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
    font-weight: 520;
  }
  footer div {
    flex: 1;
    flex-wrap: wrap;
    row-gap: 2px;
  }
</style>
