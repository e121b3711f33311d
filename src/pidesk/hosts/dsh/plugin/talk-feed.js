// The events of one agent's session, on their way to Python. A question waits for the events before it.
import { isPis } from "./tools.js";

const READ = /^(?:(?:turn|step)\/(?:start|end)|(?:user|assistant)\/message|tool\/(?:call|result)|request\/header)$/;

export class Feed {
  /** The messages that DSH has taken for the coming step. */
  claimed = [];
  /** The ids of the packages' messages in DSH's inbox. */
  sent = new Set();
  #ctx;
  #bridge;
  #agent;
  #firstLive = Infinity;
  #failed = false; // Until the next turn, or each event would try to start Python.
  #last = Promise.resolve();

  constructor(ctx, bridge, agent) {
    [this.#ctx, this.#bridge, this.#agent] = [ctx, bridge, agent];
  }

  log(event) {
    if (!READ.test(event.type)) return;
    this.#firstLive = Math.min(this.#firstLive, event.seq);
    const calls = event.data.message?.content.filter(({ type }) => type === "tool-call") ?? [];
    const ours = calls.filter(({ name }) => isPis(this.#ctx, this.#agent, name)).map(({ id }) => id);
    this.#push(event, ours);
  }

  /** For a moment that DSH does not log. */
  mark(type, signal) {
    this.#push({ type }, []);
    return this.drained(signal);
  }

  /** What was logged before this plugin listened. Images come only with the events after `after`. */
  history(after) {
    const past = this.#agent.session.events.filter(({ seq, type }) => seq < this.#firstLive && READ.test(type));
    return Promise.all(past.map((event) => (event.seq > after ? this.#whole(event) : event)));
  }

  async ask(name, params, signal) {
    await this.drained(signal);
    return this.#bridge.call(name, { agent: await this.#bridge.open(this.#agent), ...params }, signal);
  }

  /** Never rejects, and gives up waiting when the signal aborts. */
  async drained(signal) {
    if (signal?.aborted) return;
    const { promise, resolve } = Promise.withResolvers();
    signal?.addEventListener("abort", resolve);
    await Promise.race([this.#last, promise]);
    signal?.removeEventListener("abort", resolve);
  }

  withImages(content) {
    const fill = async (block) => {
      if (block.type === "tool-result") return { ...block, content: await this.withImages(block.content) };
      if (block.type !== "image") return block;
      const image = await this.#ctx
        .get("attachments")
        .readImage(block.attachment)
        .catch(() => {});
      return image ? { ...block, data: Buffer.from(image.data).toString("base64") } : block;
    };
    return Promise.all(content.map(fill));
  }

  async #whole(event) {
    const { content } = event.data?.message ?? event.data ?? {};
    if (!content) return event;
    const filled = { content: await this.withImages(content) };
    const data = event.data.message ? { message: { ...event.data.message, ...filled } } : filled;
    return { ...event, data: { ...event.data, ...data } };
  }

  #push(event, ours) {
    const [bridge, agent] = [this.#bridge, this.#agent];
    const isLive = () => this.#ctx.agents.get(agent.id) === agent; // To open one that has ended would start a pi.
    const send = async () => {
      if (event.type === "turn/start") this.#failed = false;
      if (this.#failed && event.type !== "agent/idle") return;
      const whole = await this.#whole(event);
      if (isLive()) await bridge.call("talk.event", { agent: await bridge.open(agent), event: whole, ours });
    };
    this.#last = this.#last.then(send).catch((error) => {
      this.#failed = true;
      if (isLive()) bridge.complain(`pi's packages are not available. ${error.message}`);
    });
  }
}
