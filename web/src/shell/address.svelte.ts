// Keeps the address bar and the open chat in step: `/` is a new chat and `/s/<id>` a session,
// which `?at=<place>` opens at a message. On a phone the history also holds the tab, and Back leads to the list.
import { base } from "../api/base";
import { Chat, newHandle } from "../sessions/chat.svelte";
import { socket } from "../api/socket.svelte";
import { draftOf } from "../composer/draft.svelte";
import { alone } from "../lan/news.svelte";
import { narrow } from "./panel.svelte";

export const TABS = ["sessions", "chat", "needs"] as const;
type Tab = (typeof TABS)[number];

export const addressOf = (id: string, at?: string) =>
  `${base}/s/${encodeURIComponent(id)}${at ? `?at=${encodeURIComponent(at)}` : ""}`;

const placeInAddress = () => new URLSearchParams(location.search).get("at");

function idInAddress(): string | null {
  const id = /^\/s\/([^/]+)/.exec(location.pathname.slice(base.length))?.[1];
  return id ? new URLSearchParams(`id=${id.replaceAll("+", "%2B")}`).get("id") : null;
}

class Address {
  chat: Chat = $state.raw()!;

  /** What a phone shows. */
  tab = $state<Tab>("chat");
  /** Whether the chat's pane is on screen, as it always is on a wide one. */
  readonly inFront = $derived(!narrow.current || this.tab === "chat");

  /** The message that the address asks for. Each request is a new object. */
  wanted = $state.raw<{ place: string }>();

  /** The address of the entry below, while the history's entry is one that `catchBack` added. */
  #under: string | undefined = history.state?.under;
  #onback: { panel?: () => void; within?: () => void } = {};

  start() {
    const id = idInAddress();
    // After a reload, go back to the new chat whose first message was on its way.
    const handle = id ?? draftOf(null).awaitedHandle;
    this.#show(id, handle);
    if (narrow.current) this.tab = history.state?.tab ?? (handle ? "chat" : "sessions");
    addEventListener("popstate", () => this.#travelled());
    socket.onConnect(() => this.chat.watch());
    socket.on("window", (frame) => this.chat.receive(frame));
    socket.on("changes", (frame) => this.chat.receive(frame));
    socket.on("unavailable", (frame) => this.chat.refuse(frame));
  }

  /** Opens a session, or a new chat for null. `at` is the place of a message to open it at. */
  go(id: string | null, at?: string) {
    const here = id !== null && id === this.chat.id;
    this.turn("chat");
    if (here && !at) return;
    const path = id === null ? `${base}/` : addressOf(id, at);
    if (narrow.current) history.replaceState(history.state, "", path);
    else {
      if (this.#under) history.replaceState(null, "", path);
      else if (path !== location.pathname + location.search) history.pushState(null, "", path);
      this.#under = undefined;
    }
    if (here) this.#want();
    else this.#show(id);
  }

  /** Shows a tab. The other two share one entry `over` the list's, so that tabs never pile up in the history. */
  turn(tab: Tab) {
    if (tab === this.tab) return;
    this.tab = tab;
    if (!narrow.current) return;
    if (tab === "sessions" || history.state?.over) return history.replaceState({ ...history.state, tab }, "");
    history.replaceState({ ...history.state, tab: "sessions" }, "");
    history.pushState({ tab, over: true }, "");
    this.#under = undefined;
  }

  /** The reader is back at the end, where a reload should find them. */
  forgetPlace() {
    this.wanted = undefined;
    if (placeInAddress()) history.replaceState(history.state, "", location.pathname);
  }

  /** Makes the browser's Back call `onback` and stay in the chat. Returns the function that ends this.
   * A step `within` a panel comes before the panel's own. */
  catchBack(onback: () => void, level: "panel" | "within" = "panel") {
    if (!this.#under) history.pushState({ ...history.state, under: (this.#under = location.href) }, "");
    this.#onback[level] = onback;
    return () => (this.#onback[level] = undefined);
  }

  #travelled() {
    const caught = this.#under === location.href;
    this.#under = history.state?.under;
    if (!caught) return narrow.current ? this.#turned() : this.#show(idInAddress());
    const { panel, within } = this.#onback;
    // The panel still needs the entry. Browsers skip a new one that is added without a touch.
    if (within && panel) return (within(), history.forward());
    if (!alone) this.#keepChat();
    // The entry outlives its use, since taking it back would race with the next `go`. So it is skipped here.
    const onback = within ?? panel;
    if (onback) onback();
    else history.back();
  }

  #turned() {
    const left = this.tab;
    this.tab = history.state?.tab ?? "chat";
    if (this.tab !== "sessions") return idInAddress() === this.chat.id ? undefined : this.#show(idInAddress());
    this.#keepChat();
    // The list was reached by its tab, so this Back is meant to leave it.
    if (left === "sessions" && !history.state.over) history.back();
  }

  /** The open chat stays, though it may be another than this entry knew, or have got its id meanwhile. */
  #keepChat() {
    const { id } = this.chat;
    history.replaceState({ ...history.state, tab: this.tab }, "", id === null ? `${base}/` : addressOf(id));
  }

  #want() {
    const place = placeInAddress();
    this.wanted = place ? { place } : undefined;
  }

  #show(id: string | null, handle = id) {
    this.#want();
    this.chat = new Chat(id, handle ?? newHandle(), (moved) =>
      history.replaceState(history.state, "", addressOf(moved)),
    );
    this.chat.watch();
  }
}

export const address = new Address();
