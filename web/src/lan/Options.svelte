<!-- One's own name and addresses, the switches, and the way to turn it all off. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import Sheet from "../controls/Sheet.svelte";
  import Switch from "../controls/Switch.svelte";
  import { t } from "../i18n/language.svelte";
  import { Loaded } from "../manage/loaded.svelte";
  import Problem from "../manage/Problem.svelte";
  import { visit } from "../outside/visit.svelte";
  import Identity from "./Identity.svelte";
  import { lan, shortKey, SWITCHES } from "./requests";

  let { status, onclose }: { status: Schemas["LanStatus"]; onclose: () => void } = $props();

  const change = new Loaded();
</script>

<Sheet title={t("colleagues.options")} {onclose}>
  <div class="managing">
    {#if !visit.outside}<Identity {status} />{/if}
    <p class="hint">{[t("colleagues.key", { key: shortKey(status.me?.id ?? "") }), ...status.addresses].join(" · ")}</p>
    {#each SWITCHES as name (name)}
      <Switch
        label={t(`colleagues.${name}`)}
        help={t(`colleagues.${name}_help`)}
        on={!!status.switches[name]}
        onswitch={(on) => change.load(() => lan("PATCH", "/switches", { [name]: on }))}
      />
    {/each}
    <Problem trouble={change.trouble} />
    {#if !visit.outside}
      <div class="buttons">
        <button class="button outlined" onclick={() => change.load(() => lan("PUT", "/status", { on: false }))}>
          {t("colleagues.turn_off")}
        </button>
      </div>
    {/if}
  </div>
</Sheet>
