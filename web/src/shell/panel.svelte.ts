// Which panel is open beside the chat, and how much room it and the sidebar take. This browser remembers it all.
import { MediaQuery } from "svelte/reactivity";
import { socket } from "../api/socket.svelte";
import { recall, remember } from "../api/storage";
import { language } from "../i18n/language.svelte";
import { isClosed } from "../outside/visit.svelte";

export const PANELS = {
  changes: () => import("../changes/ChangesPanel.svelte"),
  files: () => import("../files/FilesPanel.svelte"),
  terminal: () => import("../terminals/TerminalPanel.svelte"),
  notes: () => import("../notes/NotesPanel.svelte"),
  colleagues: () => import("../lan/ColleaguesPanel.svelte"),
};
export type PanelName = keyof typeof PANELS;
/** Those that this page may open. */
export const PANEL_NAMES = $state(Object.keys(PANELS) as PanelName[]);

socket.on("hello", () => PANEL_NAMES.splice(0, Infinity, ...PANEL_NAMES.filter((name) => !isClosed(name))));

export const narrow = new MediaQuery("max-width: 760px");

type Layout = { open?: PanelName; wide?: boolean; width?: number; sidebar?: number; collapsed?: boolean };
export const layout = $state<Layout>({ ...recall<Layout>("layout") });

export function arrange(change: Layout) {
  remember("layout", Object.assign(layout, change));
}

class Panel {
  readonly open = $derived(PANEL_NAMES.find((name) => name === layout.open));
  /** Whether the chat is out of sight behind it. */
  readonly covers = $derived(!!this.open && (narrow.current || !!layout.wide));
  /** What the open panel was last asked to show, such as a file. Each request is a new object. */
  wanted = $state.raw<{ argument: string }>();

  show(name: PanelName, argument = "") {
    if (isClosed(name)) return;
    arrange({ open: name });
    this.wanted = argument ? { argument } : undefined;
  }

  close() {
    arrange({ open: undefined, wide: false });
    this.wanted = undefined;
  }

  toggle(name: PanelName) {
    if (this.open === name) this.close();
    else this.show(name);
  }

  /** Brings the chat back into sight. */
  uncover() {
    if (narrow.current) this.close();
    else arrange({ wide: false });
  }

  async load(name: PanelName) {
    return (await Promise.all([PANELS[name](), language.later()]))[0].default;
  }
}

export const panel = new Panel();
