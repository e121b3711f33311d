// The open conversation: what the server says of it, and what the reader can ask of it.
import { flushSync } from "svelte";
import { call, randomId, sessionPath, troubleOf, type Trouble } from "../api/http";
import { socket } from "../api/socket.svelte";
import type { Mode, Page, Problem, Schemas, ServerFrame, SessionState } from "../api/types";
import { draftOf, type Draft } from "../composer/draft.svelte";
import { takeBack } from "../composer/receipts";
import { t } from "../i18n/language.svelte";
import { actions } from "../shell/actions";
import { Screens } from "../screens/screens.svelte";
import { isTyping } from "../terminals/typing";
import { Transcript } from "../transcript/transcript.svelte";

/** Drawing that costs less than this needs no pause after it. */
const CHEAP_MS = 4;
/** Nor do the few frames after a send, behind which the first token waits. */
const EAGER_FRAMES = 4;
/** More characters in one frame than anyone reads as they come. Drawing them less often leaves pi the processor. */
const FLOOD = 400;
const FLOOD_REST_MS = 60;
/** Between two drawings, while keys are typed in a terminal. */
const TYPING_REST_MS = 150;

export const newHandle = () => `new~${randomId()}`;

export class Chat {
  id = $state<string | null>(null);
  handle = $state("");
  state = $state.raw<SessionState>();
  unavailable = $state.raw<Problem>();
  /** Why the last request from this window failed. */
  trouble = $state.raw<Trouble>();
  readonly draft: Draft;
  readonly screens = new Screens();
  readonly transcript = new Transcript((before) =>
    this.call<Page>("GET", `/items?before=${encodeURIComponent(before)}`),
  );
  /** A server that is gone is not working on anything. */
  readonly status = $derived(socket.status === "open" ? (this.state?.status ?? "idle") : "idle");
  /** A terminal's pi runs every call unasked until a mode is picked for it. */
  readonly mode = $derived(this.state?.holder?.gated === false ? undefined : this.state?.mode);
  /** The session was let go for a terminal, so nothing short of a message takes it back. */
  released = false;
  #onmove: (id: string) => void;
  /** How far the server's frames are applied, so that a new connection brings only the rest. */
  #since?: Schemas["Since"];
  #eager = 0;
  #chosenFolder?: string;
  #chosenMode?: Mode;

  constructor(id: string | null, handle: string, onmove: (id: string) => void) {
    this.id = id;
    this.handle = handle;
    this.#onmove = onmove;
    this.draft = draftOf(id);
    void this.attempt(() => this.draft.resume());
  }

  watch() {
    this.handle = this.id ?? this.handle;
    if (this.trouble?.code === "network") this.trouble = undefined;
    this.screens.doubt();
    socket.send({ type: "watch", handle: this.handle, since: this.#since });
    // A restarted server has forgotten a new chat's folder and mode, and its first message must not run without them.
    const folder = this.#chosenFolder;
    if (this.id === null && folder) void this.attempt(() => this.chooseFolder(folder));
    const mode = this.#chosenMode;
    if (this.id === null && mode) void this.attempt(() => this.chooseMode(mode));
  }

  receive(frame: Extract<ServerFrame, { type: "window" | "changes" }>) {
    if (frame.handle !== this.handle) return;
    const began = performance.now();
    this.unavailable = undefined;
    const token = frame.type === "window" ? frame.token : this.#since?.token;
    this.#since = token ? { token, number: frame.number } : undefined;
    if (frame.state) this.#adopt(frame.state);
    let streamed = 0;
    if (frame.type === "window") this.transcript.replace(frame);
    else for (const operation of frame.operations) streamed += this.transcript.apply(operation);
    if (frame.type === "changes") frame.screens.forEach((change) => this.screens.apply(change));
    flushSync();
    // A flood is laid out with the next paint, which halves this task.
    const flooded = streamed > FLOOD;
    if (!flooded) this.transcript.ondrawn?.();

    // The server merges what happens until we answer, so resting as long as we worked keeps a flood from freezing us.
    const cost = performance.now() - began;
    const reply = socket.replier();
    const acknowledge = () => reply({ type: "acknowledge", number: frame.number });
    if (isTyping()) setTimeout(acknowledge, TYPING_REST_MS);
    else if (this.#eager-- > 0 || (cost < CHEAP_MS && !flooded)) acknowledge();
    else setTimeout(acknowledge, flooded ? FLOOD_REST_MS : Math.min(cost, 30));
  }

  refuse(frame: Extract<ServerFrame, { type: "unavailable" }>) {
    if (frame.handle !== this.handle) return;
    this.unavailable = frame.problem;
    this.state = this.#since = undefined;
  }

  /** Runs a request, and shows its failure above the message box. */
  async attempt(request: () => Promise<unknown>) {
    this.trouble = undefined;
    try {
      await request();
    } catch (error) {
      this.trouble = troubleOf(error);
    }
  }

  /** While a run goes on, the message steers it, or with `later` waits for its end. */
  send(later = false) {
    this.transcript.following = true;
    this.released = false;
    this.#eager = EAGER_FRAMES;
    return this.attempt(async () => {
      const action = await this.draft.send(this.id ?? this.handle, later, t("composer.wordless"));
      if (!action || action.name === "none") return;
      actions.run(action.name, action.argument);
    });
  }

  stop() {
    return this.attempt(() => takeBack(this, "POST", "/stop"));
  }

  /** Starts pi ahead of need. If that fails, the session's state says why. */
  warm(needed = false) {
    if ((this.released && !needed) || this.state?.holder) return;
    this.call("POST", "/warm", {}).catch(troubleOf);
  }

  startWithoutExtensions() {
    return this.attempt(() => this.call("POST", "/warm", { without_extensions: true }));
  }

  chooseModel(provider: string, id: string) {
    return this.attempt(() => this.call("PUT", "/model", { provider, id }));
  }

  async chooseFolder(path: string) {
    await this.call("PUT", "/folder", { path });
    this.#chosenFolder = path;
    this.trouble = undefined;
  }

  async chooseMode(mode: Mode) {
    await this.call("PUT", "/mode", { mode });
    this.#chosenMode = mode;
  }

  revoke(kind: string) {
    return this.attempt(() => this.call("DELETE", `/allowed?kind=${encodeURIComponent(kind)}`));
  }

  #adopt(state: SessionState) {
    this.state = state;
    if (state.id === null || state.id === this.id) return;
    this.id = state.id;
    this.draft.moveTo(state.id);
    this.#onmove(state.id);
  }

  /** A request about this session. */
  call<Answer>(method: string, path: string, body?: object) {
    return call<Answer>(method, sessionPath(this.id ?? this.handle) + path, body);
  }
}
