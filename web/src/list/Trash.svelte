<!-- Deleted sessions, to restore or to delete for good. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { ComponentProps } from "svelte";
  import { call, troubleOf } from "../api/http";
  import type { Schemas } from "../api/types";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import { age } from "../sessions/age";
  import { organising } from "./organising.svelte";
  import "./panel.css";
  import Refusals from "./Refusals.svelte";
  import Twice from "./Twice.svelte";

  type Item = Schemas["TrashItem"];

  let items = $state.raw<Item[]>();
  let doomed = $state.raw<Item[]>();
  let busy = $state(false);
  let refused = $state.raw<ComponentProps<typeof Refusals>["refused"]>([]);

  async function load(before?: () => Promise<Schemas["TrashOutcome"]>) {
    busy = true;
    try {
      refused = (await before?.())?.refused ?? [];
      items = await call<Item[]>("GET", "/trash");
    } catch (error) {
      refused = [{ problem: troubleOf(error) }];
    }
    busy = false;
    doomed = undefined;
  }

  function act(verb: "restore" | "destroy", chosen: Item[]) {
    organising.undoable = [];
    void load(() => call("POST", `/trash/${verb}`, { ids: chosen.map((item) => item.key) }));
  }

  void load();
</script>

<Sheet title={t("trash.title")} onclose={() => (organising.panel = undefined)}>
  <Refusals {refused} />
  {#if items?.length}
    <ul class="lines">
      {#each doomed ?? items as item (item.key)}
        <li>
          <span class="what">
            <span class="clipped">{item.title || t("sessions.untitled")}</span>
            <small class="clipped">{spelled(item.folder)} · {age(Date.now() / 1000 - item.deleted)}</small>
          </span>
          {#if !doomed}
            <button class="button outlined" disabled={busy} onclick={() => act("restore", [item])}>
              {t("trash.restore")}
            </button>
            <button
              class="button square"
              aria-label={t("trash.destroy")}
              title={t("trash.destroy")}
              onclick={() => (doomed = [item])}
            >
              <Trash />
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if doomed}
      <Twice
        verb={t("trash.destroy")}
        again={t("trash.for_good")}
        {busy}
        onyes={() => act("destroy", doomed ?? [])}
        onno={() => (doomed = undefined)}
      />
    {:else}
      <p class="lines-note">
        <button class="button outlined" onclick={() => (doomed = items)}>{t("trash.empty")}</button>
      </p>
    {/if}
  {:else if items}
    <p class="lines-note">{t("trash.none")}</p>
  {:else if busy}
    <p class="lines-note late">{t("common.loading")}</p>
  {/if}
</Sheet>
