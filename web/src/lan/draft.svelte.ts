// What is about to be sent to a room. It outlives the panel, so that closing that neither loses words nor ends an upload.
import { Failure, randomId, troubleOf, unlocking, type Trouble } from "../api/http";
import { socket } from "../api/socket.svelte";
import { recall, remember } from "../api/storage";
import { lan, lanAddress, part } from "./requests";

type Words = { text: string; id: string };
const KEY = "colleagues.drafts";
const stored = () => recall<Record<string, Words>>(KEY) ?? {};

export class Upload {
  /** Bytes that the server has, once it has begun. */
  sent = $state<number>();
  #request?: XMLHttpRequest;

  constructor(readonly file: File) {}

  /** Resolves also when it is aborted. `fetch` would tell nothing of the progress. */
  start(room: string) {
    const path = `/uploads?room=${part(room)}&name=${part(this.file.name)}`;
    const once = () =>
      new Promise<void>((resolve, reject) => {
        const request = (this.#request = new XMLHttpRequest());
        const fail = (trouble: Trouble) => ((this.sent = undefined), reject(new Failure(trouble)));
        request.open("POST", lanAddress(path));
        request.setRequestHeader("Content-Type", "application/octet-stream");
        request.responseType = "json";
        request.upload.onprogress = ({ loaded }) => (this.sent = loaded);
        request.onabort = () => resolve();
        request.onerror = () => fail({ code: "network", subject: "", detail: "" });
        request.onload = () => {
          if (request.status < 300) resolve();
          else if (request.response?.code) fail(request.response);
          else fail({ code: "server", subject: String(request.status), detail: "" });
        };
        this.sent = 0;
        request.send(this.file);
      });
    return unlocking(path, once);
  }

  abort() {
    this.#request?.abort();
  }
}

class Draft {
  /** The id stays until the words change, so that sending them again after a lost answer makes no second message. */
  #words = $state.raw<Words>()!;
  uploads = $state.raw<Upload[]>([]);
  trouble = $state.raw<Trouble>();
  #posting = Promise.resolve();
  #uploading = Promise.resolve();

  constructor(readonly room: string) {
    this.#words = stored()[room] ?? { text: "", id: randomId() };
  }

  get text() {
    return this.#words.text;
  }

  set text(text: string) {
    this.#keep({ text, id: randomId() });
  }

  add(files: Iterable<File>) {
    this.uploads = [...this.uploads, ...Array.from(files, (file) => new Upload(file))];
  }

  drop(upload: Upload) {
    upload.abort();
    this.uploads = this.uploads.filter((other) => other !== upload);
  }

  /** The box is free at once, and words never wait for a file. What fails comes back. */
  send() {
    const [words, uploads] = [this.#words, this.uploads];
    this.trouble = undefined;
    if (words.text.trim()) {
      this.text = "";
      this.#posting = this.#posting.then(() => this.#post(words));
    }
    this.#uploading = Promise.all([this.#uploading, this.#posting]).then(() => this.#upload(uploads));
  }

  async #post(words: Words) {
    try {
      await lan("POST", `/rooms/${part(this.room)}/messages`, words);
    } catch (error) {
      this.trouble = troubleOf(error);
      if (this.text) this.text = `${words.text}\n${this.text}`;
      else this.#keep(words);
    }
  }

  async #upload(uploads: Upload[]) {
    for (const upload of uploads) {
      if (!this.uploads.includes(upload)) continue;
      await upload.start(this.room).then(
        () => this.drop(upload),
        (error) => (this.trouble = troubleOf(error)),
      );
    }
  }

  #keep(words: Words) {
    this.#words = words;
    remember(KEY, { ...stored(), [this.room]: words.text ? words : undefined });
  }
}

let drafts: Record<string, Draft> = {};

export const draftFor = (room: string) => (drafts[room] ??= new Draft(room));

socket.onSignedOut(() => ((drafts = {}), remember(KEY, null)));
