// One private line to Python. Either side calls the other, one JSON record a line. Lines of pi's RPC begin with ">".
import { connect } from "node:net";

const MOST_UNSENT = 256 << 20;
/** In a flood one moment is long, and the other side can begin meanwhile. */
const MOST_GATHERED = 64 << 10;

export class Unreachable extends Error {
  message = "pidesk cannot be reached";
}

export class Channel {
  /** What the other side answers for, as in peers.js. */
  roles = new Set();
  onLine = () => {};
  #socket;
  #waiting = new Map();
  #working = new Map();
  #next = 0;
  #lines = "";

  static to({ path, secret }, methods) {
    const channel = new Channel(connect(path), methods);
    channel.#write(secret);
    return channel;
  }

  /** With `admit`, the first line is a secret, and the line is cut unless `admit` takes it. */
  constructor(socket, methods, admit) {
    this.methods = methods;
    this.#socket = socket.setEncoding("utf8").unref();
    let pieces = [];
    socket.on("data", (text) => {
      const [head, ...rest] = text.split("\n");
      pieces.push(head);
      for (const piece of rest) {
        const line = pieces.join("");
        pieces = [piece];
        if (admit && !admit(line, this)) return void socket.destroy();
        if (admit) admit = undefined;
        else this.#receive(line).catch(() => socket.destroy());
      }
    });
    socket.on("error", () => {});
    this.closed = new Promise((resolve) => socket.on("close", resolve)).then(() => {
      for (const id of this.#waiting.keys()) this.#settle(id, new Unreachable());
      for (const work of this.#working.values()) work.abort();
    });
  }

  /** Resolves with Python's result. Aborting `signal` cancels the work there, and rejects. */
  call(method, params, { signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      if (this.#socket.destroyed) throw new Unreachable();
      signal?.throwIfAborted();
      const id = ++this.#next;
      const cancel = () => {
        this.#send({ type: "cancel", id });
        this.#settle(id, new Error("Operation aborted"));
      };
      this.#send({ type: "call", id, method, params });
      signal?.addEventListener("abort", cancel);
      this.#waiting.set(id, { resolve, reject, onProgress, done: () => signal?.removeEventListener("abort", cancel) });
      this.#socket.ref(); // While pi starts, an open call may be all that keeps Node alive.
    });
  }

  /**
   * Lines of one moment go out as one write, which costs far less than corking the socket. pi lets a tick pass after
   * each line, so the moment of a `delta` lasts until pi has handled all that it has read from the model.
   */
  sendLine(line, delta = false) {
    if (!delta) process.nextTick(() => this.#flush());
    else if (!this.#lines) setImmediate(() => this.#flush());
    this.#lines += `>${line}\n`;
    if (this.#lines.length > MOST_GATHERED) this.#flush();
  }

  #send(record) {
    this.#write(JSON.stringify(record));
  }

  #write(line) {
    this.#lines += `${line}\n`;
    this.#flush();
  }

  #flush() {
    const lines = this.#lines;
    this.#lines = "";
    if (this.#socket.writableLength > MOST_UNSENT) this.#socket.destroy();
    else if (lines) this.#socket.write(lines);
  }

  #settle(id, error, result) {
    const call = this.#waiting.get(id);
    if (!call) return;
    this.#waiting.delete(id);
    if (this.#waiting.size === 0) this.#socket.unref();
    call.done();
    if (error) call.reject(error);
    else call.resolve(result ?? undefined);
  }

  /** `methods["*"](name)` supplies those that are loaded on first use. */
  #method(name) {
    const method = this.methods[name] ?? this.methods["*"]?.(name);
    if (!method) throw new Error(`The companion has no method ${name}`);
    return method;
  }

  async #receive(line) {
    if (line.startsWith(">")) return this.onLine(line.slice(1));
    const { type, id, error, ...record } = JSON.parse(line);
    if (type === "reply") return this.#settle(id, error !== undefined && new Error(error), record.result);
    if (type === "progress") return this.#waiting.get(id)?.onProgress?.(record.update);
    if (type === "cancel") return this.#working.get(id)?.abort();
    const work = new AbortController();
    this.#working.set(id, work);
    try {
      const result = await this.#method(record.method)(record.params, work.signal, this);
      this.#send({ type: "reply", id, result });
    } catch (error) {
      this.#send({ type: "reply", id, error: String(error?.message ?? error) });
    } finally {
      this.#working.delete(id);
    }
  }
}
