<!-- The devices that are signed in, and the way to add one. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call, troubleOf, type Trouble } from "../api/http";
  import type { Schemas } from "../api/types";
  import { language, t } from "../i18n/language.svelte";
  import ProblemNote from "../sessions/ProblemNote.svelte";
  import Pairing from "./Pairing.svelte";

  const REFRESH_MS = 2000;
  let list = $state.raw<Schemas["DeviceList"]>();
  let pairing = $state.raw<Schemas["Pairing"]>();
  let trouble = $state.raw<Trouble>();
  let unlisted = $state.raw<Trouble>();
  let pairButton = $state<HTMLElement>();
  let rows = $state<HTMLElement>();
  let asked = 0;

  async function load() {
    const mine = ++asked;
    try {
      const fresh = await call<Schemas["DeviceList"]>("GET", "/devices");
      if (mine !== asked) return;
      if (!fresh.can_pair || fresh.devices.some(({ id }) => !list?.devices.some((old) => old.id === id))) endPairing();
      [list, unlisted] = [fresh, undefined];
    } catch (error) {
      if (mine === asked) unlisted = troubleOf(error);
    }
  }

  async function attempt(work: () => Promise<void>) {
    trouble = undefined;
    await work().catch((error) => (trouble = troubleOf(error)));
  }

  const pair = () => attempt(async () => void (pairing = await call<Schemas["Pairing"]>("POST", "/devices/pairing")));

  const signOut = ({ id, current }: Schemas["DeviceRow"]) =>
    attempt(async () => {
      await call("DELETE", `/devices/${id}`);
      // Nothing of the conversations stays in this page.
      if (current) return location.reload();
      rows?.focus();
      await load();
    });

  function endPairing() {
    if (pairing && pairButton?.nextElementSibling?.contains(document.activeElement)) pairButton.focus();
    pairing = undefined;
  }

  const when = (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(language.tag, { dateStyle: "medium", timeStyle: "short" });

  $effect(() => {
    const timer = pairing && setTimeout(endPairing, pairing.seconds * 1000);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    let timer: number | undefined;
    let open = true;
    const refresh = () => load().then(() => open && (timer = window.setTimeout(refresh, REFRESH_MS)));
    void refresh();
    return () => ((open = false), clearTimeout(timer));
  });
</script>

{#if list}
  <ul tabindex="-1" bind:this={rows}>
    {#each list.devices as device (device.id)}
      {const name = $derived(device.name || t("devices.unnamed"))}
      <li>
        <div>
          <b>{name}</b>
          {#if device.current}<span class="current">{t("devices.current")}</span>{/if}
          <p>
            {t(`devices.place.${device.place}`, { address: device.address })}
            {#if !device.current}· {t("devices.seen", { when: when(device.seen) })}{/if}
          </p>
        </div>
        <button
          class="button outlined"
          aria-label={t("devices.sign_out_named", { name })}
          onclick={() => signOut(device)}
        >
          {t("devices.sign_out")}
        </button>
      </li>
    {/each}
  </ul>
  {#if list.can_pair}
    <button class="button outlined pair" bind:this={pairButton} onclick={pair}>{t("devices.pair")}</button>
    {#if pairing}{#key pairing}<Pairing {pairing} />{/key}{/if}
  {:else}
    <p>{t("devices.alone")}</p>
  {/if}
{:else if !unlisted}
  <p>{t("common.loading")}</p>
{/if}
{#if trouble}<ProblemNote {trouble} />{:else if unlisted}<ProblemNote trouble={unlisted} />{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    outline: none;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    overflow-wrap: anywhere;
  }
  li button {
    flex: none;
  }
  b {
    margin-inline-end: var(--space-1);
    font-weight: 500;
  }
  p,
  .current {
    margin: 0;
    color: var(--text-soft);
    font-size: var(--size-small);
  }
  .current {
    padding: 1px 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    white-space: nowrap;
  }
  .pair {
    justify-self: start;
  }
</style>
