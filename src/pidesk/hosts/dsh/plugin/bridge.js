// The one Python process behind this plugin. It is started on first use, and again if it has ended.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Channel } from "./channel.js"; // The companion's, which install.py copies here.

export class Bridge {
  #command;
  #methods = {};
  #agents = new Map();
  #opened = new Map();
  #said = new Set();
  #running;
  #ended = false;

  constructor(command) {
    this.#command = command;
  }

  async call(name, params, signal) {
    if (this.#ended) throw new Error("The pidesk plugin has been unloaded.");
    this.#running ??= this.#start();
    return (await this.#running.channel).call(name, params ?? {}, { signal });
  }

  answer(name, method) {
    this.#methods[name] = method;
  }

  /** Gives the agent's id, once Python has an engine for it. */
  open(agent) {
    const { id } = agent;
    if (!this.#opened.has(id)) {
      this.#agents.set(id, agent);
      const { header } = agent.session;
      const opening = this.call("agent.open", { agent: id, cwd: header.cwd ?? process.cwd(), header }).then(() => id);
      this.#opened.set(id, opening);
      opening.catch(() => this.#opened.get(id) === opening && this.#opened.delete(id));
    }
    return this.#opened.get(id);
  }

  agent(id) {
    if (!this.#agents.has(id)) throw new Error(`DSH's agent ${id} has ended.`);
    return this.#agents.get(id);
  }

  async close({ id }) {
    this.#agents.delete(id);
    if (this.#opened.delete(id)) await this.call("agent.close", { agent: id }).catch(() => {});
  }

  /** For what Python cannot report, because it is Python that failed. */
  complain(text) {
    if (!this.#said.has(text)) console.error(`pidesk: ${text}`);
    this.#said.add(text);
  }

  /** Python ends each pi when its input closes, as it also does if DSH is killed. */
  async end() {
    this.#ended = true;
    this.#running?.child.stdin.end();
    await this.#running?.over;
  }

  #start() {
    const [program, ...args] = this.#command;
    const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"], windowsHide: true });
    child.stdin.on("error", () => {});
    const over = once(child, "exit")
      .then(([code, signal]) => `it ended with ${signal ?? code}`, String)
      .finally(() => {
        this.#running = undefined;
        this.#opened.clear();
      });
    const failed = over.then((why) => {
      throw new Error(`${program} does not run pidesk (${why}). Run "pidesk dsh setup" again.`);
    });
    const listening = once(createInterface(child.stdout), "line");
    const channel = Promise.race([listening, failed]).then(([line]) => Channel.to(JSON.parse(line), this.#methods));
    return { child, over, channel };
  }
}
