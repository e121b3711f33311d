<!-- The skills that pi finds. What the server knows at once is shown until pi has answered. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { spelled } from "../../i18n/spelled";
  import { Loaded } from "../loaded.svelte";
  import { managePath } from "../path";
  import Problem from "../Problem.svelte";
  import Row from "../Row.svelte";
  import Sure from "../Sure.svelte";
  import SkillText from "./SkillText.svelte";

  type Skill = Schemas["SkillView"];
  /** `added` are the names that were installed a moment ago. */
  let { session, added }: { session: string; added: string[] } = $props();

  const glance = new Loaded<Schemas["SkillList"]>();
  const survey = new Loaded<Schemas["SkillList"]>();
  const removing = new Loaded();
  const list = $derived(survey.value ?? glance.value);
  let asked = $state("");
  let removed = $state(false);

  const load = () => survey.load(() => call("GET", managePath("skills", session)));
  onMount(() => void glance.load(() => call("GET", managePath("skills/glance", session))).then(load));

  async function remove(removal: NonNullable<Skill["removal"]>) {
    [asked, removed] = ["", true];
    await removing.load(() => call("POST", managePath("skills/remove", session), removal));
    await load();
  }

  function stateOf({ state }: Skill) {
    if (state === "loaded") return null;
    const text = t(`skills.state.${state}`);
    return state === "broken" ? { text, tone: "failed" as const } : text;
  }
</script>

{#if added.length && !removed}<p class="hint" role="status">{t("skills.done", { names: added.join(", ") })}</p>{/if}
<Problem trouble={removing.trouble} />
<Problem trouble={survey.trouble} onretry={load} />
{#if list}
  {#each ["project", "user"] as const as scope (scope)}
    {const skills = $derived(list.skills.filter((skill) => skill.scope === scope))}
    <section class="stack" aria-label={t(`skills.scope.${scope}`)} aria-busy={!survey.value || survey.busy}>
      <h3>{t(`skills.scope.${scope}`)}</h3>
      {#if skills.some((skill) => skill.state === "untrusted")}<p class="hint">{t("skills.untrusted")}</p>{/if}
      {#if skills.length}
        <ul class="rows">
          {#each skills as skill (skill.path)}{@render row(skill)}{/each}
        </ul>
      {:else}
        <p class="hint">{t("skills.none")}</p>
      {/if}
    </section>
  {/each}
{:else if !survey.trouble}
  <p class="empty late" role="status">{t("common.loading")}</p>
{/if}

{#snippet row(skill: Skill)}
  {const removal = $derived(skill.removal)}
  <Row
    title={skill.name}
    subtitle={skill.description}
    badges={[
      stateOf(skill),
      skill.package,
      removal?.link_to && t("skills.link"),
      skill.by_command_only && t("skills.byCommand"),
      skill.state !== "broken" && skill.warnings.length > 0 && t("skills.warnings"),
    ]}
  >
    {#snippet actions()}
      {#if removal}
        <button
          class="button"
          aria-label={t("skills.removeNamed", { name: skill.name })}
          disabled={removing.busy}
          onclick={() => (asked = skill.path)}
        >
          {t("skills.remove")}
        </button>
      {/if}
    {/snippet}
    <SkillText address={managePath("skills/text", session, { path: skill.path })}>
      <p class="hint">{spelled(skill.path)}</p>
      {#if skill.shadowed_by}<p class="hint">{t("skills.shadowedBy", { path: skill.shadowed_by })}</p>{/if}
      {#each skill.warnings as warning, index (index)}<p class="hint">{warning}</p>{/each}
    </SkillText>
    {#if removal && asked === skill.path}
      <Sure
        text={t(removal.link_to ? "skills.sureLink" : "skills.sureTrash", {
          path: removal.path,
          target: removal.link_to,
        })}
        yes={t("skills.remove")}
        onyes={() => remove(removal)}
        onno={() => (asked = "")}
      />
    {/if}
  </Row>
{/snippet}
