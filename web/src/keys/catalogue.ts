// Every action that needs no argument. The palette, the key bindings and the list of keys all come from here.
import { t, type Key } from "../i18n/language.svelte";
import { isClosed } from "../outside/visit.svelte";
import type { Chat } from "../sessions/chat.svelte";
import type { Action } from "../shell/actions";
import { narrow, panel } from "../shell/panel.svelte";

/** `slash` marks one that is also a command of the message box, by the same name. `chord` is its key until rebound. */
type Entry = { label?: Key; slash?: true; chord?: string; when?: (chat: Chat) => boolean };

export const MAC = navigator.platform.startsWith("Mac");
// On a Mac, Ctrl+K and Ctrl+F edit text.
const MAIN = MAC ? "super" : "ctrl";
const begun = (chat: Chat) => chat.id !== null;

const ENTRIES = {
  palette: { label: "palette.title", chord: `${MAIN}+k` },
  new: { slash: true },
  stop: { when: (chat) => chat.status !== "idle" },
  focus_box: {},
  find: { label: "composer.keys.find", chord: `${MAIN}+f`, when: (chat) => begun(chat) && !panel.covers },
  changes: { label: "panel.changes" },
  files: { label: "panel.files" },
  terminal: { label: "panel.terminal", chord: "ctrl+`" },
  notes: { label: "panel.notes" },
  colleagues: { label: "panel.colleagues" },
  new_terminal: {},
  new_note: { chord: "ctrl+shift+b" },
  widen_panel: { when: () => !!panel.open && !narrow.current },
  close_panel: { label: "panel.dismiss", when: () => !!panel.open },
  sidebar: {},
  resume: { slash: true },
  next_session: {},
  previous_session: {},
  folder: { label: "folder.choose", when: (chat) => !begun(chat) },
  model: { slash: true },
  cycle_model: { label: "composer.keys.model", chord: "alt+m" },
  thinking: { slash: true },
  cycle_thinking: { label: "composer.keys.thinking", chord: "alt+t" },
  mode: {},
  settings: { slash: true },
  advanced: {},
  session: { slash: true },
  attach: { label: "composer.attach" },
  copy_answer: { label: "composer.command.copy", when: begun },
  compact: { slash: true, when: begun },
  rewind: { when: begun },
  tree: { slash: true, when: begun },
  fork: { slash: true, when: begun },
  clone: { slash: true, when: begun },
  new_worktree: {},
  fork_worktrees: { when: begun },
  worktrees: {},
  rename: { when: begun },
  pin: { when: begun },
  archive: { when: begun },
  delete: { when: begun },
  export: { slash: true, when: begun },
  import: { slash: true },
  handover: { label: "handover.title", when: begun },
  reload: { slash: true },
  quit: { slash: true, when: begun },
  trust: { slash: true },
  share: { slash: true, when: begun },
  bug: { slash: true },
  login: { slash: true },
  logout: { slash: true },
  "scoped-models": { slash: true },
  changelog: { slash: true },
  trash: { label: "trash.title" },
  usage: { label: "palette.usage" },
  batches: { label: "batches.title" },
  processes: { label: "palette.processes" },
  theme: {},
  larger: {},
  smaller: {},
  hotkeys: { slash: true },
  app_settings: { label: "settings.title" },
} satisfies Partial<Record<Action, Entry>>;

export type Listed = keyof typeof ENTRIES;
export const CATALOGUE: Record<Listed, Entry> = ENTRIES;
export const LISTED = Object.keys(ENTRIES) as Listed[];

export const applies = (action: Listed, chat: Chat) => !isClosed(action) && (CATALOGUE[action].when?.(chat) ?? true);

export function labelOf(action: Listed) {
  const { label, slash } = CATALOGUE[action];
  return t(label ?? (`${slash ? "composer.command" : "action"}.${action}` as Key));
}
