<!-- The base addresses of the stores and other outside services. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call } from "../api/http";
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "./loaded.svelte";
  import Problem from "./Problem.svelte";

  const services = new Loaded<Schemas["OutsideService"][]>();
  const saved = new Loaded();

  onMount(() => void services.load(() => call("GET", "/manage/services")));
</script>

<details>
  <summary class="hint">{t("manage.services.help")}</summary>
  <div class="managing">
    {#each services.value ?? [] as { name, url, fallback } (name)}
      <label class="labelled">
        <code>{name}</code>
        <input
          class="field"
          type="url"
          value={url}
          placeholder={fallback || t("manage.services.own")}
          onchange={({ currentTarget: { value } }) =>
            saved.load(() => call("PUT", `/manage/services/${name}`, { url: value }))}
        />
      </label>
    {/each}
    <Problem trouble={saved.trouble ?? services.trouble} />
  </div>
</details>

<style>
  summary {
    align-content: center;
    min-height: var(--target);
  }
  div {
    padding: var(--space-2) 0 0;
  }
</style>
