// Whether this page came through the tunnel, where much is closed. The server enforces that; the page only hides it.
import { socket } from "../api/socket.svelte";
import type { Action } from "../shell/actions";

export const visit = $state({ outside: false });

socket.on("hello", ({ outside }) => (visit.outside = outside));

const CLOSED: Action[] = [
  "changes",
  "files",
  "terminal",
  "new_terminal",
  "settings",
  "advanced",
  "rewind",
  "new_worktree",
  "fork_worktrees",
  "worktrees",
  "import",
  "handover",
  "login",
  "logout",
  "scoped-models",
  "changelog",
  "trust",
  "share",
  "bug",
];

export const isClosed = (action: Action) => visit.outside && CLOSED.includes(action);
