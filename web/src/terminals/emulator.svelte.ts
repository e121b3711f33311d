// One terminal's xterm. It lives as long as the page, and is moved to wherever the terminal is shown.
import { FitAddon } from "@xterm/addon-fit";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/xterm";
import "@xterm/xterm/css/xterm.css";
import { socket } from "../api/socket.svelte";
import type { Schemas } from "../api/types";
import { t } from "../i18n/language.svelte";
import { look } from "./look";
import { noteKey } from "./typing";

/** In characters. Even with every one escaped, a frame stays below the socket's limit. */
const PIECE = /[^]{1,65536}/gu;
const LARGEST_PASTE = 4_000_000;
/** Keys typed during a short break in the connection are sent afterwards. Older ones would be a surprise. */
const UNSENT_MS = 5000;
const ARROWS: Record<string, string> = { ArrowUp: "A", ArrowDown: "B", ArrowRight: "C", ArrowLeft: "D" };
const KEYS: Record<string, string> = { Escape: "\x1b", Tab: "\t", Enter: "\r" };

const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, "\ufffd");

export class Emulator {
  selected = $state(false);
  /** The key row's Ctrl, which holds for one key. */
  ctrl = $state(false);
  refused = $state<"paste" | "full">();
  onleave?: () => void;
  readonly xterm: Terminal;
  #id: string;
  #element = document.createElement("div");
  #fitter = new FitAddon();
  #position: number | null = null;
  #said = "";
  #unsent: { at: number; frame: Schemas["TerminalInput"] }[] = [];

  constructor(id: string) {
    this.#id = id;
    const xterm = (this.xterm = new Terminal({
      ...look(),
      allowProposedApi: true,
      scrollback: 5000,
      lineHeight: 1.15,
      minimumContrastRatio: 4.5,
      // xterm passes on only http and https. A link's text can lie, so its address shows first.
      linkHandler: {
        activate: (event, address) => (event.ctrlKey || event.metaKey) && open(address, "_blank", "noreferrer"),
        hover: (_, address) => (this.#element.title = t("terminal.link", { address })),
        leave: () => (this.#element.title = ""),
      },
    }));
    xterm.loadAddon(this.#fitter);
    xterm.loadAddon(new Unicode11Addon());
    xterm.unicode.activeVersion = "11";
    xterm.attachCustomKeyEventHandler((event) => this.#isXterms(event));
    xterm.onSelectionChange(() => (this.selected = xterm.hasSelection()));
    xterm.onKey(noteKey);
    xterm.onBinary((text) => this.#send(text, true));
    // xterm reports keys and its answers to queries alike. `draw` takes the answers away before the microtask runs.
    xterm.onData((text) => {
      this.#said += text;
      queueMicrotask(() => this.#type(this.#takeSaid()));
    });
    this.#element.style.height = "100%";
    this.#element.addEventListener("focusin", () => this.fit());
    // When a key moves the focus away, xterm misses its release, and would ignore dictated text until the next.
    this.#element.addEventListener("focusout", ({ target }) =>
      target?.dispatchEvent(new KeyboardEvent("keyup", { key: "Escape", shiftKey: true })),
    );
    if (socket.connected) this.follow();
  }

  follow() {
    socket.send({ type: "follow_terminal", id: this.#id, position: this.#position });
    if (document.hasFocus()) this.fit();
    for (const { at, frame } of this.#unsent.splice(0)) if (Date.now() - at < UNSENT_MS) socket.send(frame);
  }

  /** Returns the function that takes it out again. */
  show(host: HTMLElement) {
    host.append(this.#element);
    if (!this.xterm.element) this.xterm.open(this.#element);
    this.xterm.refresh(0, this.xterm.rows - 1);
    this.fit();
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(host);
    return () => {
      observer.disconnect();
      if (this.#element.parentNode === host) this.#element.remove();
    };
  }

  /** It only asks. The size changes in step with the output, which was written for one size. */
  fit() {
    const room = this.#element.offsetHeight ? this.#fitter.proposeDimensions() : undefined;
    if (!room?.cols || !room.rows) return;
    const [columns, rows] = [Math.min(room.cols, 1000), Math.min(room.rows, 1000)];
    socket.send({ type: "terminal_room", id: this.#id, columns, rows });
  }

  draw({ text, columns, rows, end, afresh }: Schemas["TerminalOutput"]) {
    const send = socket.replier();
    this.#position = end;
    if (columns !== this.xterm.cols || rows !== this.xterm.rows) this.xterm.resize(columns, rows);
    // CAN ends a sequence that was cut short. A full reset leaves a hidden cursor hidden.
    this.xterm.write(afresh ? `\x18\x1bc\x1b[?25h${text}` : text, () =>
      send({ type: "terminal_drawn", id: this.#id, reply: wellFormed(this.#takeSaid().slice(0, 65536)) }),
    );
  }

  /** A key of the row for touch screens. */
  tap(key: string) {
    const lead = this.ctrl ? "[1;5" : this.xterm.modes.applicationCursorKeysMode ? "O" : "[";
    this.xterm.input(ARROWS[key] ? `\x1b${lead}${ARROWS[key]}` : (KEYS[key] ?? key));
  }

  #takeSaid() {
    const said = this.#said;
    this.#said = "";
    return said;
  }

  #type(text: string) {
    if (!text) return;
    this.refused = text.length > LARGEST_PASTE ? "paste" : undefined;
    if (this.refused) return;
    if (this.ctrl && /^[ @-_a-z]$/.test(text)) text = String.fromCharCode(text.charCodeAt(0) & 31);
    if (text !== "\x1b[I" && text !== "\x1b[O") this.ctrl = false;
    for (const [piece] of wellFormed(text).matchAll(PIECE)) this.#send(piece, false);
  }

  #send(text: string, binary: boolean) {
    const frame = { type: "terminal_input" as const, id: this.#id, text, binary };
    if (socket.connected) socket.send(frame);
    else this.#unsent.push({ at: Date.now(), frame });
  }

  #isXterms(event: KeyboardEvent) {
    const key = event.ctrlKey && !event.altKey ? event.key.toLowerCase() : "";
    if (key === "v" && (event.shiftKey || navigator.userAgent.includes("Windows"))) return false;
    const leaves = event.key === "Escape" && event.shiftKey;
    if (!leaves && !(key === "c" && event.shiftKey)) return true;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== "keydown") return false;
    if (leaves) this.onleave?.();
    else document.execCommand("copy"); // Unlike `navigator.clipboard`, it works over plain HTTP.
    return false;
  }
}
