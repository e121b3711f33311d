<!-- Makes a group of some friends. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import { t } from "../i18n/language.svelte";
  import Asking from "./Asking.svelte";
  import { office } from "./office.svelte";
  import { lan } from "./requests";

  let { onclose }: { onclose: () => void } = $props();

  let name = $state("");
  let members = $state<string[]>([]);
  const ready = $derived(!!name.trim() && members.length > 0);

  async function request() {
    const { id } = await lan<Schemas["LanGroup"]>("POST", "/groups", { name, members });
    office.opened = { room: id };
  }
</script>

<Asking title={t("colleagues.new_group")} verb={t("colleagues.create")} {ready} {request} {onclose}>
  <label class="labelled">{t("colleagues.group_name")}<input class="field" bind:value={name} /></label>
  <div role="group" aria-label={t("colleagues.members")}>
    {#each office.people.filter(({ standing }) => standing === "friend") as { id } (id)}
      <label class="member"><input type="checkbox" value={id} bind:group={members} />{office.label(id)}</label>
    {/each}
  </div>
  <p class="hint">{t("colleagues.group_help")}</p>
</Asking>

<style>
  .member {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    accent-color: var(--accent-solid);
  }
</style>
