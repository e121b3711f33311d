<!-- Asks whether these sessions go to the trash, and says which could not. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { call, troubleOf } from "../api/http";
  import type { Schemas, SessionRow } from "../api/types";
  import Sheet from "../controls/Sheet.svelte";
  import { t } from "../i18n/language.svelte";
  import { spelled } from "../i18n/spelled";
  import { organising } from "./organising.svelte";
  import "./panel.css";
  import Refusals from "./Refusals.svelte";
  import Twice from "./Twice.svelte";

  let { rows }: { rows: SessionRow[] } = $props();

  let sheet: Sheet;
  let busy = $state(false);
  let refused = $state.raw<ComponentProps<typeof Refusals>["refused"]>([]);

  async function remove() {
    busy = true;
    try {
      const outcome = await call<Schemas["TrashOutcome"]>("POST", "/trash", { ids: rows.map((row) => row.id) });
      organising.undoable = outcome.done;
      organising.select(false);
      refused = outcome.refused;
    } catch (error) {
      refused = [{ problem: troubleOf(error) }];
    }
    if (!refused.length) sheet?.close();
  }
</script>

<Sheet
  bind:this={sheet}
  title={t(refused.length ? "trash.not_deleted" : "list.delete")}
  onclose={() => (organising.deleting = undefined)}
>
  {#if refused.length}
    <Refusals {refused} />
  {:else}
    <ul class="lines">
      {#each rows as row (row.id)}
        <li>
          <span class="what">
            <span class="clipped">{row.title || t("sessions.untitled")}</span>
            <small class="clipped">{spelled(row.cwd)}</small>
          </span>
        </li>
      {/each}
    </ul>
    <Twice
      verb={t("trash.move")}
      again={t("trash.again", { count: rows.length })}
      {busy}
      onyes={remove}
      onno={() => sheet.close()}
    />
  {/if}
</Sheet>
