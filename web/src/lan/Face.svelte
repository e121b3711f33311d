<!-- A person's initial, with a dot while they are online, or the mark of a group. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import { t } from "../i18n/language.svelte";
  import type { Person } from "./office.svelte";

  let { person }: { person?: Person } = $props();
</script>

<span class={["face", { friend: !person || person.standing === "friend" }]}>
  {#if person}<span aria-hidden="true">{[...person.name][0]?.toUpperCase()}</span>{:else}<Users />{/if}
  {#if person?.online}<span class="dot" role="img" aria-label={t("colleagues.online")}></span>{/if}
</span>

<style>
  .face {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 30px;
    height: 30px;
    border: 1px dashed var(--line-strong);
    border-radius: 50%;
    color: var(--text-soft);
    font-weight: 600;
  }
  .friend {
    border: 0;
    background: var(--selected);
  }
  .dot {
    position: absolute;
    right: -2px;
    bottom: -2px;
    width: 12px;
    height: 12px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--added);
  }
</style>
