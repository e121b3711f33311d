<!-- skills.sh, most installed first. -->
<script lang="ts">
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { language, t } from "../../i18n/language.svelte";
  import { managePath } from "../path";
  import Row from "../Row.svelte";
  import Store from "../Store.svelte";
  import SkillText from "./SkillText.svelte";

  type Skill = Schemas["StoreSkill"];
  let { session, onget }: { session: string; onget: (source: string) => void } = $props();

  let short = $state(true);
  const compact = $derived(new Intl.NumberFormat(language.tag, { notation: "compact" }));

  async function search(words: string) {
    short = words.length < 2;
    return { items: await call<Skill[]>("GET", managePath("skills/store", session, { words })) };
  }
</script>

<div class="stack">
  <Store label={t("skills.search")} {search} empty={short ? t("skills.searchHint") : undefined}>
    {#snippet row(skill: Skill)}
      <Row
        title={skill.name}
        subtitle="{skill.source} · {t('skills.installs', { count: compact.format(skill.installs) })}"
        badges={[!skill.install_from && t("skills.elsewhere")]}
      >
        {#snippet actions()}
          {#if skill.install_from}
            <button
              class="button outlined"
              aria-label={t("skills.getNamed", { name: skill.name })}
              onclick={() => onget(skill.install_from)}
            >
              {t("skills.get")}
            </button>
          {/if}
        {/snippet}
        {#if skill.install_from}
          <SkillText address={managePath("skills/store/text", session, { source: skill.install_from })} />
        {/if}
      </Row>
    {/snippet}
  </Store>
</div>
