<!-- The open panel, with its edge and its buttons. Its tabs are PanelTabs, which lie over its header. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Maximize from "@lucide/svelte/icons/maximize-2";
  import Minimize from "@lucide/svelte/icons/minimize-2";
  import X from "@lucide/svelte/icons/x";
  import { socket } from "../api/socket.svelte";
  import Divider from "../controls/Divider.svelte";
  import { keepFocus } from "../controls/keys";
  import { t } from "../i18n/language.svelte";
  import { needs } from "../needs/needs.svelte";
  import { address } from "./address.svelte";
  import { arrange, layout, narrow, panel, type PanelName } from "./panel.svelte";

  /** `room` is the width that it shares with the chat. */
  let { name, room }: { name: PanelName; room: number } = $props();

  const widen = $derived(t(layout.wide ? "panel.narrow" : "panel.widen"));
</script>

<section class={{ covers: panel.covers }} aria-label={t(`panel.${name}`)} data-side>
  <header>
    <button
      class="button square"
      aria-label={t("panel.dismiss")}
      title={t("panel.dismiss")}
      onmousedown={keepFocus}
      onclick={() => panel.close()}
    >
      {#if narrow.current}<ArrowLeft />{:else}<X />{/if}
    </button>
    {#if !narrow.current}
      <button
        class="button square"
        aria-label={widen}
        title={widen}
        onmousedown={keepFocus}
        onclick={() => arrange({ wide: !layout.wide })}
      >
        {#if layout.wide}<Minimize />{:else}<Maximize />{/if}
      </button>
    {/if}
  </header>
  {#if !panel.covers}
    <Divider label={t("panel.width")} edge="left" min={320} max={room - 360} onsize={(width) => arrange({ width })} />
  {:else if socket.status === "gone"}
    <p class="hidden gone" role="alert">{t("shell.gone")}</p>
  {:else if needs.open.length}
    <button class="hidden" onclick={() => panel.uncover()}>{t("panel.waiting")}</button>
  {/if}
  <div class="content">
    {#key name}
      {#await panel.load(name)}
        <p class="note late">{t("common.loading")}</p>
      {:then Content}
        <Content chat={address.chat} />
      {:catch}
        <div class="note" role="alert">
          <p>{t("panel.failed")}</p>
          <!-- A browser never fetches a failed module again, and after an upgrade it has another name. -->
          <button class="button outlined" disabled={!socket.connected} onclick={() => location.reload()}>
            {t("common.retry")}
          </button>
        </div>
      {/await}
    {/key}
  </div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: 1 / -2 / -1 / -1;
    min-width: 0;
    min-height: 0;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  .covers {
    grid-column: 1 / -1;
    padding-bottom: var(--safe-bottom);
    border: 0;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    height: var(--bar-height);
    padding-left: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  @media (max-width: 760px) {
    header {
      padding-left: 0;
    }
  }
  .content {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: inline-size;
  }
  .note {
    margin: auto;
    padding: var(--space-5);
    color: var(--text-faint);
    text-align: center;
  }
  /* What the covered chat would show. */
  .hidden {
    flex: none;
    align-content: center;
    min-height: var(--target);
    margin: 0;
    padding-inline: var(--space-4);
    background: var(--needs-you-tint);
    color: var(--needs-you);
    font-size: var(--size-small);
    text-align: start;
  }
  .gone {
    background: var(--failed-tint);
    color: var(--failed);
  }
</style>
