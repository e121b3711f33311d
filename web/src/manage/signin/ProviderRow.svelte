<!-- One provider: where its credentials come from, and the ways in and out. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import Row from "../Row.svelte";
  import Sure from "../Sure.svelte";

  type Props = {
    provider: Schemas["ProviderRow"];
    onin: (kind: Schemas["AuthWay"]["kind"]) => void;
    onout: () => void;
  };
  let { provider, onin, onout }: Props = $props();

  let asking = $state(false);
  const { name, state: standing, ways, models, source } = $derived(provider);
  const account = $derived(ways.find((way) => way.kind === "oauth")?.name);
  const subtitle = $derived(
    [
      standing === "none" && account !== name && account,
      source,
      models && t("signin.models", { count: models }),
      ways.length && !ways.some((way) => way.interactive) && t("signin.outside_pi"),
    ]
      .filter(Boolean)
      .join(" · "),
  );
</script>

<Row
  title={name}
  {subtitle}
  badges={[
    standing === "none"
      ? provider.subscription && t("signin.subscription")
      : { text: t(`signin.state.${standing}`), tone: standing === "unresolved" ? "failed" : "accent" },
  ]}
>
  {#snippet actions()}
    {#each ways.filter((way) => way.interactive).reverse() as way (way.kind)}
      <button
        class={["button", { outlined: standing === "none" && way.kind === ways[0]?.kind }]}
        title={way.name}
        onclick={() => onin(way.kind)}
      >
        {t(`signin.${way.kind}`)}
      </button>
    {/each}
    {#if provider.stored && !asking}
      <button class="button outlined" onclick={() => (asking = true)}>{t("signin.out")}</button>
    {/if}
  {/snippet}
  {#if asking}
    <Sure
      text={t("signin.out.sure", { name })}
      yes={t("signin.out")}
      onyes={() => ((asking = false), onout())}
      onno={() => (asking = false)}
    />
  {/if}
</Row>
