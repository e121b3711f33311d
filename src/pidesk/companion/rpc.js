// pi's RPC, shared: each response goes to the peer that asked, and each event to all that follow.
import { RecentEvents } from "./recent.js";

const ONCE_KEPT = 500;
const DELTA = { type: "message_update" };
const asLine = (event) => (typeof event === "string" ? event : JSON.stringify(event));

export class SharedRpc {
  /** `run(command, line)` hands a command to pi. */
  run;
  #peers;
  #asked = new Map();
  #once = new Set();
  #recent = new RecentEvents();

  constructor(peers) {
    this.#peers = peers;
  }

  /** A command with a `once` that pi has had already is not sent again, though its first sender may have died. */
  take(peer, line) {
    const command = JSON.parse(line);
    const { id, type, once } = command;
    if (once && this.#once.has(once)) {
      const data = { disposition: "handled" };
      return peer.sendLine(asLine({ id, type: "response", command: type, success: true, data }));
    }
    if (once) this.#once = new Set([...this.#once, once].slice(-ONCE_KEPT));
    if (type !== "extension_ui_response") this.#asked.set(id, { peer, once });
    this.run(command, line);
  }

  forget(once) {
    this.#once.delete(once);
  }

  hasHad(once) {
    return this.#once.has(once);
  }

  /** `line` is `record` as pi wrote it, if it did. */
  give(record, line = record) {
    if (record.type === "response") {
      const { peer, once } = this.#asked.get(record.id) ?? {};
      this.#asked.delete(record.id);
      if (!record.success) this.#once.delete(once);
      return peer?.sendLine(asLine(line));
    }
    this.#recent.note(record, line);
    for (const peer of this.#peers.in("events")) peer.sendLine((line = asLine(line)), record.type === DELTA.type);
  }

  catchUp(peer) {
    for (const event of this.#recent.all()) peer.sendLine(asLine(event));
  }

  /** For a pi in RPC mode whose stdin and stdout lead nowhere, so that it does not depend on who started it. */
  standInForPipes() {
    this.run = (_, line) => process.stdin.push(`${line}\n`);
    process.stdout._writev = null;
    process.stdout._write = (chunk, _, done) => {
      for (const line of String(chunk).split("\n")) {
        const record = line.startsWith('{"type":"message_update"') ? DELTA : recordIn(line);
        if (record) this.give(record, line);
      }
      done();
    };
  }
}

function recordIn(line) {
  try {
    const record = line && JSON.parse(line);
    return typeof record?.type === "string" && record;
  } catch {
    return false; // An extension may write anything.
  }
}
