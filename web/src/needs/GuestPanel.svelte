<!-- A custom screen from another agent. It has no session to go to, so it is worked in its card. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../i18n/language.svelte";
  import Keyboard from "../screens/Keyboard.svelte";
  import { Screen, type Line } from "../screens/screens.svelte";
  import type { Request } from "./needs.svelte";

  let { request, lines }: { request: Request; lines: Line[] } = $props();

  const screen = untrack(() => new Screen(request.need.id, "panel", "", ""));
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  let focused = $state(false);

  $effect.pre(() => {
    screen.lines = lines;
  });
</script>

<div class={["screen", { focused }]}><Keyboard bind:focused {screen} share={0.4} /></div>
<footer>
  {#if hasKeyboard}<span aria-hidden="true">{t(focused ? "panel.leave" : "panel.enter")}</span>{/if}
  <button class="button outlined" onclick={() => request.answer({ type: "deny", note: "" })}>{t("panel.close")}</button>
</footer>

<style>
  .screen {
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }
  .focused {
    border-color: var(--needs-you-solid);
  }
  footer {
    display: flex;
    align-items: center;
    padding-block: var(--space-2) var(--space-3);
  }
  span {
    color: var(--text-faint);
    font-size: var(--size-small);
  }
  button {
    margin-left: auto;
  }
</style>
