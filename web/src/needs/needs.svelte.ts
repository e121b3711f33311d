// All that waits for the reader, as the server last sent it, and their answers in the making.
import { call, troubleOf, type Trouble } from "../api/http";
import { socket } from "../api/socket.svelte";
import type { Answer, Need, Schemas } from "../api/types";

/** How long a click may still be meant for what was there before. */
const SETTLE_MS = 500;

/** A need, with what must outlast its drawing: a reconnect or a visit to another session loses nothing typed. */
export class Request {
  need: Need = $state.raw()!;
  /** On the clock of `performance.now()`. */
  deadline = $state<number | null>(null);
  /** A note to the model, or what an extension asked to have written. */
  text = $state("");
  choices = $state<{ options: number[]; text: string }[]>([]);
  tab = $state(0);
  trouble = $state.raw<Trouble>();
  over = $state(false);
  #sending = false;

  constructor({ asked }: Need) {
    if (asked.kind === "writing") this.text = asked.prefill;
    if (asked.kind === "questions") this.choices = asked.questions.map(() => ({ options: [], text: "" }));
  }

  async answer(answer: Answer) {
    if (this.#sending) return;
    this.#sending = true;
    this.trouble = undefined;
    try {
      await call("POST", `/needs/${encodeURIComponent(this.need.id)}`, { answer });
      this.over = true;
    } catch (error) {
      const trouble = troubleOf(error);
      if (trouble.code === "answered") this.over = true;
      else this.trouble = trouble;
    } finally {
      this.#sending = false;
    }
  }
}

class Needs {
  #requests = $state.raw<Request[]>([]);
  /** False from the server's going until it has told of them anew. */
  #confirmed = $state(false);
  readonly open = $derived(
    socket.status === "open" && this.#confirmed ? this.#requests.filter(({ over }) => !over) : [],
  );
  /** The open session's panels are drawn as themselves. */
  readonly cards = $derived(this.open.filter(({ need }) => !(need.current && need.asked.kind === "panel")));
  #guests = $state.raw<Schemas["GuestView"][]>([]);
  readonly guests = $derived(socket.status === "open" ? this.#guests : []);
  othersFolded = $state(false);
  /** Cards have just come or moved, so nothing that says yes takes a click. */
  settling = $state(false);
  /** The one approval that shows its Confirm button. */
  armed = $state.raw<{ request: Request; forSession: boolean }>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Those of the connection before. A new server asks them again, under ids of its own. */
  #earlier: Request[] = [];
  /** After a reconnect, the news waits here until the server knows again which session this window shows. */
  #held?: Need[];

  constructor() {
    socket.on("hello", () => {
      if (socket.status !== "open") this.#confirmed = false;
      this.#earlier = this.#requests;
      this.#held = this.#requests.length ? [] : undefined;
      this.armed = undefined;
    });
    socket.on("needs", ({ guests }) => (this.#guests = guests));
    socket.on("needs", ({ needs }) => (this.#held ? (this.#held = needs) : this.#adopt(needs)));
    for (const type of ["window", "unavailable"] as const) socket.on(type, () => this.#held && this.#adopt(this.#held));
  }

  #adopt(needs: Need[]) {
    const sameness = ({ session, guest, asked }: Need) => JSON.stringify([session, guest?.host, guest?.cwd, asked]);
    const known = this.#requests.filter((request) => !this.#earlier.includes(request));
    this.#requests = needs.map((need) => {
      let request = known.find((other) => other.need.id === need.id);
      if (!request) {
        request = this.#earlier.find((other) => sameness(other.need) === sameness(need)) ?? new Request(need);
        this.#earlier = this.#earlier.filter((other) => other !== request);
        // An answer may have ended with the server that took it.
        request.over = false;
        request.trouble = undefined;
      }
      request.need = need;
      request.deadline = need.seconds_left === null ? null : performance.now() + 1000 * need.seconds_left;
      return request;
    });
    this.#held = undefined;
    this.#confirmed = true;
  }

  moved() {
    this.settling = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.settling = false), SETTLE_MS);
  }

  /** Confirm takes a place where no button was, so only what moves after this can mislead a click. */
  arm(request: Request, forSession: boolean) {
    this.armed = { request, forSession };
    this.settling = false;
  }
}

export const needs = new Needs();
