<!-- Adds an endpoint, or edits the `saved` one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { call } from "../../api/http";
  import type { Schemas } from "../../api/types";
  import { t } from "../../i18n/language.svelte";
  import { Loaded } from "../loaded.svelte";
  import Problem from "../Problem.svelte";
  import { APIS, PRESETS } from "./choices";
  import ModelChoice from "./ModelChoice.svelte";

  let { saved, onend }: { saved?: Schemas["Endpoint"]; onend: () => Promise<unknown> } = $props();

  const uid = $props.id();
  const first = untrack(() => saved);
  const hasKey = first && first.key !== "none";
  const offer = new Loaded<Schemas["EndpointOffer"]>();
  const saving = new Loaded();
  const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;
  let name = $state(first?.name ?? "");
  let address = $state(first?.address ?? "");
  let api = $state(first?.api ?? "openai-completions");
  let key = $state("");
  let dropKey = $state(false);
  let models = $state(first?.models.map((model) => ({ ...model })) ?? []);

  const access = () => ({ address, api, key: dropKey ? "" : key.trim() || null });

  async function list() {
    const asked = address;
    offer.value = undefined;
    await offer.load(async () => {
      const found = await call<Schemas["EndpointOffer"]>("POST", "/manage/models/offer", {
        ...access(),
        name: first?.name,
      });
      if (address !== asked) return found;
      address = found.address;
      if (found.models.length === 1 && !models.length) models = [{ ...found.models[0]! }];
      return found;
    });
  }

  function save(event: Event) {
    event.preventDefault();
    const draft = { ...access(), name: first?.name ?? name.trim(), models, revision: first?.revision };
    void saving.load(() => call("PUT", "/manage/models/endpoints", draft).then(onend));
  }
</script>

<form class="stack" aria-labelledby={uid} onsubmit={save}>
  <div class="bar">
    <strong id={uid}>{first ? t("endpoints.edit_named", { name }) : t("endpoints.add")}</strong>
    {#if !first}
      <div class="buttons" role="group" aria-label={t("endpoints.presets")}>
        {#each PRESETS as preset (preset.name)}
          <button
            type="button"
            class="button outlined"
            onclick={() => ([name, address, api] = [preset.name, preset.address, "openai-completions"])}
          >
            {preset.title}
          </button>
        {/each}
      </div>
    {/if}
  </div>
  <div class="pair">
    <label class="labelled">
      {t("endpoints.name")}
      <input class="field" required disabled={!!first} bind:value={name} {...verbatim} />
    </label>
    <label class="labelled">
      {t("endpoints.api")}
      <select class="field" bind:value={api}>
        {#each Object.entries(APIS) as [value, title] (value)}<option {value}>{title}</option>{/each}
        {#if first && !APIS[first.api]}
          <option value={first.api}>{first.api || t("endpoints.api_inherited")}</option>
        {/if}
      </select>
    </label>
  </div>
  <div class="labelled">
    <label for="{uid}-address">{t("endpoints.address")}</label>
    <input
      id="{uid}-address"
      class="field"
      required
      inputmode="url"
      placeholder={api === "anthropic-messages" ? "https://gateway.example" : "https://gateway.example/v1"}
      aria-describedby="{uid}-address-help"
      bind:value={address}
      {...verbatim}
    />
    <p class="hint" id="{uid}-address-help">{t("endpoints.address_help")}</p>
  </div>
  <div class="labelled">
    <label for="{uid}-key">{t("endpoints.key")}</label>
    <input
      id="{uid}-key"
      class="field"
      type="password"
      autocomplete="new-password"
      disabled={dropKey}
      placeholder={hasKey && !dropKey ? t("endpoints.key_kept") : ""}
      aria-describedby="{uid}-key-help"
      bind:value={key}
    />
    <p class="hint" id="{uid}-key-help">{t("endpoints.key_help")}</p>
  </div>
  {#if hasKey}
    <label class="buttons"><input type="checkbox" bind:checked={dropKey} />{t("endpoints.key_drop")}</label>
  {/if}
  <div class="bar">
    <h3>{t("endpoints.models")}</h3>
    <button type="button" class="button outlined" disabled={!address.trim()} onclick={list}>
      {t("endpoints.list")}
    </button>
  </div>
  <Problem trouble={offer.trouble} />
  {#if offer.busy}
    <p class="hint" role="status">{t("endpoints.listing")}</p>
  {:else if offer.value?.models.length === 0}
    <p class="hint" role="status">{t("endpoints.listed_none")}</p>
  {/if}
  <ModelChoice saved={first?.models ?? []} offered={offer.value?.models ?? []} bind:chosen={models} />
  <div class="end stack">
    <Problem trouble={saving.trouble} />
    <div class="buttons">
      <button type="button" class="button" onclick={onend}>{t("endpoints.cancel")}</button>
      <button class="button primary" disabled={saving.busy}>{t("endpoints.save")}</button>
    </div>
  </div>
</form>

<style>
  form {
    gap: var(--space-3);
  }
  strong {
    font-weight: 560;
    overflow-wrap: anywhere;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: var(--space-3);
  }
  .end {
    position: sticky;
    bottom: 0;
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: var(--surface-raised);
  }
  .end .buttons {
    justify-content: end;
  }
</style>
