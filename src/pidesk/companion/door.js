// Where others connect to this pi, and the card by which they find it. runtime/presence.py reads the cards.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { hostname, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Channel } from "./channel.js";

const PROTOCOL = 1;
const SHOW_AGAIN_MS = 1000;
const random = () => randomBytes(16).toString("hex");
const same = (given, secret) =>
  Buffer.byteLength(given) === secret.length && timingSafeEqual(Buffer.from(given), Buffer.from(secret));

function freePath() {
  if (process.platform === "win32") return `\\\\.\\pipe\\pidesk-${random()}`;
  // A socket's path holds only about 100 bytes.
  return join(Buffer.byteLength(tmpdir()) < 60 ? tmpdir() : "/tmp", `pidesk-${random()}`);
}

/** Where nothing can be written, pi goes on as it is, and cannot be joined. */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class Door {
  #path = freePath();
  #admissions = [];
  #folder;
  #card;
  #again;

  constructor(agentDir) {
    this.#folder = join(agentDir, "pidesk-live");
    this.#card = join(this.#folder, `${process.pid}-${random().slice(0, 8)}.json`);
    const admit = (given, channel) => {
      const admission = this.#admissions.find(({ secret }) => same(given, secret));
      admission?.welcome(channel);
      return admission;
    };
    createServer((socket) => new Channel(socket, {}, admit))
      .on("error", () => {})
      .listen(this.#path)
      .unref();
    attempt(() => chmodSync(this.#path, 0o600));
    process.on("exit", () => [this.#card, `${this.#card}~`, this.#path].forEach((file) => attempt(() => rmSync(file))));
  }

  /** A new address. Whoever connects with its secret is given to `welcome(channel)`. */
  address(welcome) {
    const secret = random();
    this.#admissions.push({ secret, welcome });
    return { path: this.#path, secret };
  }

  /** Returns whether a running pi of a workbench has the same session. */
  show(facts, sessionManager) {
    const file = sessionManager.getSessionFile();
    const card = {
      ...facts,
      protocol: PROTOCOL,
      machine: hostname(),
      pid: process.pid,
      since: Date.now() / 1000,
      cwd: sessionManager.getCwd(),
      sessionId: sessionManager.getSessionId(),
      sessionFile: file && resolve(file),
    };
    this.#write(card);
    return attempt(() => {
      const others = readdirSync(this.#folder).map((name) => join(this.#folder, name));
      const isRival = ({ holder, sessionId, pid }) =>
        holder === "workbench" && sessionId === card.sessionId && process.kill(pid, 0);
      const read = (other) => JSON.parse(readFileSync(other, "utf8"));
      return others.some((other) => other !== this.#card && attempt(() => isRival(read(other))));
    });
  }

  /** A disk that was full for a moment must not hide this pi from the next server for life. */
  #write(card) {
    clearTimeout(this.#again);
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(`${this.#card}~`, JSON.stringify(card), { mode: 0o600 });
      renameSync(`${this.#card}~`, this.#card);
    } catch {
      this.#again = setTimeout(() => this.#write(card), SHOW_AGAIN_MS).unref();
    }
  }
}
