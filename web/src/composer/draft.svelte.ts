// What the reader typed for one session, kept until the server has confirmed it: never lost, never sent twice.
import { call, randomId, sessionPath, troubleOf } from "../api/http";
import { socket } from "../api/socket.svelte";
import { recall, remember } from "../api/storage";
import type { Schemas } from "../api/types";
import type { Mirror } from "./mirror.svelte";

/** Pauses before the further tries of a send that met a network error. */
const RETRY_MS = [200, 800];
/** A send with no answer by then is made again, and each time waits twice as long. */
const ANSWER_MS = 6000;
/** While the server is away, a send waits for it so long, and then returns to the box. */
const PATIENCE_MS = 15_000;
/** A send that a reload interrupted goes on by itself only while it is this fresh; an older one returns to the box. */
const FRESH_MS = 60_000;

type Message = {
  id: string;
  text: string;
  images?: string[];
  later?: boolean;
  anyway?: boolean;
  handle: string;
  at: number;
};
type Answer = Schemas["Action"] | undefined;
type Stored = {
  text: string;
  images?: string[];
  unconfirmed: Message[];
  doubtful?: Message;
  replaced?: string;
  given?: string;
};

const isFresh = (message: Message) => Date.now() - message.at < FRESH_MS;
const pause = (ms?: number) => new Promise((resolve) => setTimeout(resolve, ms));
const keyOf = (session: string | null) => `draft.${session ?? "new"}`;
const drafts: Record<string, Draft> = {};

export const draftOf = (session: string | null) => (drafts[keyOf(session)] ??= new Draft(keyOf(session)));

/** Whether a reload would find every draft again. Storage can be full or forbidden. */
export const draftsAreSafe = () => Object.values(drafts).every((draft) => draft.safe);

export class Draft {
  #key: string;
  #text = $state("");
  #images = $state.raw<string[]>([]);
  /** How many attachments are on their way to the server. */
  uploading = $state(0);
  /** The text that was refused for a path or command that does not exist. Sent again unchanged, it goes through. */
  warned = $state<string>();
  /** What was typed before an extension put its own text there. */
  replaced = $state("");
  /** Set while extensions can see the box. */
  mirror = $state.raw<Mirror>();
  /** The text that an extension last put there. */
  #given?: string;
  #unconfirmed: Message[];
  #interrupted: Message[];
  #stored = true;
  /** Back in the box though it may have arrived. Sent again unchanged, it keeps its id. */
  #doubtful?: Message;

  constructor(key: string) {
    const stored = recall<Stored>(key);
    this.#key = key;
    this.#text = stored?.text ?? "";
    this.#images = stored?.images ?? [];
    this.#unconfirmed = this.#interrupted = stored?.unconfirmed ?? [];
    this.#doubtful = stored?.doubtful;
    this.replaced = stored?.replaced ?? "";
    this.#given = stored?.given;
  }

  get text() {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    this.#store();
  }

  get images() {
    return this.#images;
  }

  set images(images: string[]) {
    this.#images = images.filter((image, index) => images.indexOf(image) === index);
    this.#store();
  }

  get safe() {
    const empty = !this.#text && !this.#images.length && !this.#unconfirmed.length;
    return !this.uploading && (empty || this.#stored);
  }

  get awaitedHandle(): string | null {
    return this.#interrupted.find(isFresh)?.handle ?? null;
  }

  putBack(text: string, images: string[] = []) {
    this.images = [...images, ...this.#images];
    this.text = [text, this.#text].filter(Boolean).join("\n\n");
  }

  putAfter(text: string, images: string[]) {
    this.images = [...this.#images, ...images];
    this.text = [this.#text, text].filter(Boolean).join("\n\n");
  }

  replace(text: string) {
    const old = this.#text;
    if (old.trim() && old !== this.#given && !text.includes(old) && !this.replaced.includes(old))
      this.replaced = [this.replaced, old].filter(Boolean).join("\n\n");
    this.text = this.#given = text;
  }

  /** The extension's text gives way, unless the reader has worked on it since. */
  restore() {
    const { replaced } = this;
    this.replaced = "";
    if (this.#text === this.#given) this.#text = "";
    this.putBack(replaced);
  }

  moveTo(session: string) {
    // A restarted server need not know the handle that the chat had before it had an id.
    if (this.#key === keyOf(null)) for (const message of this.#unconfirmed) message.handle = session;
    remember(this.#key, null);
    delete drafts[this.#key];
    this.#key = keyOf(session);
    drafts[this.#key] = this;
    this.#store();
  }

  /** `wordless` stands for the text when there are only images, as some models refuse an empty one. */
  async send(handle: string, later: boolean, wordless: string) {
    const text = this.#text.trim() ? this.#text : wordless;
    const id = this.#doubtful?.text === text ? this.#doubtful.id : randomId();
    const message = { id, text, images: this.#images, later, anyway: this.warned === text, handle, at: Date.now() };
    this.#doubtful = this.warned = undefined;
    this.#images = [];
    this.#unconfirmed = [...this.#unconfirmed, message];
    this.text = this.replaced = "";
    if (this.mirror) await this.mirror.push(); // A command must find the box empty.
    return this.#deliver(message);
  }

  /** Settles the sends that were on their way when the page was last closed. */
  async resume() {
    const messages = this.#interrupted;
    this.#interrupted = [];
    await Promise.all(
      messages.map((message) => (isFresh(message) ? this.#deliver(message) : this.#giveUp(message, true))),
    );
  }

  async #deliver(
    message: Message,
    pauses = RETRY_MS,
    until = Date.now() + PATIENCE_MS,
    limit = ANSWER_MS,
  ): Promise<Answer> {
    const began = Date.now();
    try {
      const { id, text, images, later, anyway } = message;
      const action = await call<Answer>(
        "POST",
        `${sessionPath(message.handle)}/messages`,
        {
          id,
          text,
          images,
          later,
          anyway,
        },
        limit,
      );
      if (action) this.putBack("", images); // It was a command, which has no use for them.
      this.#forget(message);
      return action;
    } catch (error) {
      const { code } = troubleOf(error);
      // A proxy, or a server on its way out, answers with a bare error status.
      const unheard = code === "network" || code === "server";
      // Either pi is slow, or the request took a connection that died without a sign. Asking again is safe.
      if (unheard && socket.connected && Date.now() - began > limit / 2)
        return this.#deliver(message, pauses, Date.now() + PATIENCE_MS, 2 * limit);
      if (unheard && pauses.length) {
        await pause(pauses[0]);
        const wasAway = !socket.connected;
        while (!socket.connected && socket.status !== "signed_out" && Date.now() < until) await pause(50);
        return this.#deliver(message, wasAway && socket.connected ? pauses : pauses.slice(1), until, limit);
      }
      this.#giveUp(message, unheard);
      if (code === "no_path" || code === "trust_first") this.warned = message.text;
      throw error;
    }
  }

  #giveUp(message: Message, mayHaveArrived: boolean) {
    if (mayHaveArrived) this.#doubtful = message;
    this.putBack(message.text, message.images);
    this.#forget(message);
  }

  #forget(message: Message) {
    this.#unconfirmed = this.#unconfirmed.filter((other) => other !== message);
    this.#store();
  }

  #store() {
    const stored: Stored = {
      text: this.#text,
      images: this.#images,
      unconfirmed: this.#unconfirmed,
      doubtful: this.#doubtful,
      replaced: this.replaced,
      given: this.#given,
    };
    remember(
      this.#key,
      stored.text || stored.replaced || this.#images.length || stored.unconfirmed.length ? stored : null,
    );
    this.#stored = recall<Stored>(this.#key)?.text === stored.text;
  }
}
