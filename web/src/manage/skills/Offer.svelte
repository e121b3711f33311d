<!-- What a source holds: read it, choose, and install. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { call, troubleOf } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";
  import Row from "../Row.svelte";
  import Sure from "../Sure.svelte";
  import Tabs from "../Tabs.svelte";
  import SkillText from "./SkillText.svelte";

  type Offer = Schemas["SkillOffer"];
  let { first, ondone }: { first: Offer; ondone: (names: string[]) => void } = $props();

  let offer = $state.raw(untrack(() => first));
  const address = untrack(() => `/manage/skills/offers/${offer.id}`);
  const usable = untrack(() => offer.skills.filter((skill) => skill.usable).map((skill) => skill.name));
  const installing = new Loaded();
  let names = $state(usable.length === 1 ? usable : []);
  let scope = $state<"user" | "project">("user");
  let linked = $state(false);
  let asking = $state(false);
  const taken = $derived(names.filter((name) => offer.skills.find((s) => s.name === name)?.taken.includes(scope)));

  async function install(replacing: string[]) {
    asking = false;
    if (await installing.load(() => call("POST", address, { names, scope, replacing, linked }))) ondone(names);
    else await call<Offer>("GET", address).then((now) => (offer = now), troubleOf);
  }

  function toggle(name: string) {
    names = names.includes(name) ? names.filter((each) => each !== name) : [...names, name];
  }

  onDestroy(() => void call("DELETE", address).catch(troubleOf));
</script>

<div class="bar">
  <h3>{t("skills.from", { source: offer.source })}</h3>
  {#if usable.length > 1}<button class="button" onclick={() => (names = usable)}>{t("skills.all")}</button>{/if}
</div>
<ul class="rows">
  {#each offer.skills as skill (skill.name)}
    <Row
      title={skill.name}
      subtitle={skill.description}
      badges={[
        !skill.usable && { text: t("skills.state.broken"), tone: "failed" },
        skill.taken.includes(scope) && t("skills.taken"),
      ]}
    >
      {#snippet actions()}
        <label class="button square">
          <input
            type="checkbox"
            aria-label={skill.name}
            disabled={!skill.usable}
            checked={names.includes(skill.name)}
            onchange={() => toggle(skill.name)}
          />
        </label>
      {/snippet}
      {#each skill.warnings as warning, index (index)}<p class="hint">{warning}</p>{/each}
      {#if skill.left_out.length && !linked}
        <p class="hint">{t("skills.leftOut", { files: skill.left_out.join(", ") })}</p>
      {/if}
      <SkillText address="{address}/text?name={encodeURIComponent(skill.name)}" open={offer.skills.length === 1}>
        <p class="hint files">{t("skills.contents", { files: skill.files.join(", ") })}</p>
      </SkillText>
    </Row>
  {/each}
</ul>
<p class="rights">{t("skills.rights")}</p>
{#if offer.linkable}
  <label class="buttons"><input type="checkbox" bind:checked={linked} />{t("skills.linked")}</label>
{/if}
<div class="bar">
  <Tabs
    label={t("skills.where")}
    tabs={[
      ["user", t("skills.scope.user")],
      ["project", t("skills.scope.project")],
    ]}
    bind:current={scope}
  />
  <button
    class="button primary"
    disabled={!names.length || installing.busy}
    onclick={() => (taken.length ? (asking = true) : install([]))}
  >
    {t("skills.install")}
  </button>
</div>
<p class="hint">{offer.folders[scope]}</p>
{#if asking && taken.length}
  <Sure
    text={t("skills.sureReplace", { folder: offer.folders[scope] ?? "", names: taken.join(", ") })}
    yes={t("skills.replace")}
    onyes={() => install(taken)}
    onno={() => (asking = false)}
  />
{/if}
<Problem trouble={installing.trouble} />

<style>
  h3 {
    overflow-wrap: anywhere;
  }
  input {
    accent-color: var(--accent-solid);
  }
  .files {
    max-height: 6em;
    overflow-y: auto;
  }
  .rights {
    margin: 0;
  }
</style>
