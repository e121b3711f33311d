<!-- The panel as a page of its own, at /colleagues. -->
<script lang="ts">
  import { base } from "../api/base";
  import { socket } from "../api/socket.svelte";
  import { t } from "../i18n/language.svelte";
  import logo from "../style/logo.svg";
  import ColleaguesPanel from "./ColleaguesPanel.svelte";
  import { news } from "./news.svelte";
</script>

<svelte:head><title>{news.count ? `(${news.count}) ` : ""}{t("panel.colleagues")} · pidesk</title></svelte:head>

<main>
  <header>
    <img src={logo} alt="" width="20" height="20" />
    <h1>{t("panel.colleagues")}</h1>
    <a class="button" href="{base}/">{t("sessions.title")}</a>
  </header>
  {#if socket.status === "gone"}<p role="alert">{t("shell.gone")}</p>{/if}
  <ColleaguesPanel />
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding-bottom: var(--safe-bottom);
    container-type: inline-size;
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    height: var(--bar-height);
    padding-inline: var(--space-4) var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: inherit;
    font-weight: 600;
  }
  a {
    text-decoration: none;
  }
  p {
    margin: 0;
    padding: var(--space-2) var(--space-4);
    background: var(--failed-tint);
    color: var(--failed);
    font-size: var(--size-small);
  }
</style>
