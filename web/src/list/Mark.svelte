<!-- The one sign of a session's state that matters most. A server that is gone is not working on anything. -->
<script lang="ts">
  import { socket } from "../api/socket.svelte";
  import type { SessionRow } from "../api/types";
  import { t } from "../i18n/language.svelte";

  /** It stays out of its link's name. The link is described by `id`. */
  let { row, id }: { row: SessionRow; id: string } = $props();
</script>

{#if row.needs && socket.status === "open"}
  <span {id} aria-hidden="true" class="count" title={t("needs.title")}>{row.needs}</span>
{:else if row.running && socket.status === "open"}
  <span {id} aria-hidden="true" class="running" title={t("status.running")}></span>
{:else if row.unread}
  <span {id} aria-hidden="true" class="unread" title={t("list.unread")}></span>
{/if}

<style>
  .running,
  .unread {
    flex: none;
    border-radius: 50%;
  }
  .running {
    width: 11px;
    height: 11px;
    border: 1.5px solid var(--accent);
    border-top-color: transparent;
    animation: turn 1.2s steps(10) infinite;
  }
  :global(.typing) .running {
    animation-play-state: paused;
  }
  .unread {
    width: 7px;
    height: 7px;
    margin-inline: 2px;
    background: var(--accent);
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
