// What the user can ask for by name. Commands, buttons and keys run an action; the feature that does it listens.

export type Action =
  // The message box
  | "put_text"
  | "hotkeys"
  | "copy"
  | "copy_answer"
  | "focus_box"
  | "attach"
  // How pi runs
  | "model"
  | "thinking"
  | "settings"
  | "session"
  | "compact"
  | "cycle_model"
  | "cycle_thinking"
  | "folder"
  | "mode"
  | "advanced"
  | "stop"
  | "reload"
  | "quit"
  // The tree. Those about one message take its place.
  | "tree"
  | "fork"
  | "clone"
  | "fork_at"
  | "edit_message"
  | "label_message"
  | "export"
  | "import"
  | "handover"
  // The panels. "changes" takes a turn's place, "files" an absolute path with an optional `:line`.
  | "changes"
  | "files"
  | "terminal"
  | "notes"
  | "colleagues"
  | "new_terminal"
  | "new_note"
  | "widen_panel"
  | "close_panel"
  // It takes the place of a prompt, or else offers the turns.
  | "rewind"
  | "new_worktree"
  | "fork_worktrees"
  | "worktrees"
  // Adds text at the end of the message box.
  | "add_text"
  // The open session in the list
  | "rename"
  | "pin"
  | "archive"
  | "delete"
  // Getting about. "open_session" takes an id.
  | "palette"
  | "sidebar"
  | "open_session"
  | "next_session"
  | "previous_session"
  | "trash"
  | "find"
  | "new"
  | "resume"
  | "usage"
  | "batches"
  | "processes"
  // pi's own files. "manage" takes a page's name, and after a space what that page should show.
  | "manage"
  | "login"
  | "logout"
  | "scoped-models"
  | "changelog"
  | "trust"
  | "share"
  | "bug"
  // Appearance
  | "theme"
  | "larger"
  | "smaller"
  // pidesk as a whole. "settings" above is pi's `/settings`, which is about one session.
  | "app_settings";

const listeners = new Map<Action, (argument: string) => void>();

export const actions = {
  /** Returns the function that stops listening, as an effect wants it. */
  on(action: Action, listener: (argument: string) => void) {
    listeners.set(action, listener);
    return () => void (listeners.get(action) === listener && listeners.delete(action));
  },

  run(action: Action, argument = "") {
    listeners.get(action)?.(argument);
  },
};
