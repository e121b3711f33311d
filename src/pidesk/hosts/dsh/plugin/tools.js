// Before each step of an agent, its tools become those that its pi has at that moment.
const OUTPUT = { schema: { type: "object" }, render: (_, value) => value.content };

/** Whether this name is, for this agent, the tool of a package. */
export const isPis = (ctx, agent, name) => ctx.tools.get(name, agent)?.output === OUTPUT;

export function apply(ctx, bridge) {
  const offers = new WeakMap();
  const repeated = new WeakSet();

  const define = (agent, tool) => ({
    ...tool,
    output: OUTPUT,
    isConcurrencySafe: () => true, // pi itself queues the tools that must run alone.
    async execute(args, { callId, signal }) {
      const params = { agent: await bridge.open(agent), id: callId, name: tool.name, arguments: args };
      const { error, ...value } = await bridge.call("tools.call", params, signal);
      if (error !== undefined) throw new Error(error);
      return value;
    },
  });

  /** Tells whether anything changed. */
  async function follow(agent, signal) {
    const id = await bridge.open(agent);
    const tools = await bridge.call("tools.list", { agent: id }, signal);
    const before = offers.get(agent) ?? { listed: "[]", disposers: [] };
    const now = { listed: JSON.stringify(tools), disposers: [] };
    if (now.listed === before.listed) return false;
    offers.set(agent, now);
    for (const dispose of before.disposers) dispose();
    const [replaced, refused] = [[], {}];
    for (const tool of tools) {
      try {
        const taken = ctx.tools.get(tool.name, agent);
        now.disposers.push(agent.ctx.tools.register(define(agent, tool)));
        if (taken) replaced.push(tool.name);
      } catch (error) {
        refused[tool.name] = error.message;
      }
    }
    await bridge.call("tools.registered", { agent: id, replaced, refused });
    return true;
  }

  // DSH has collected the tools before it lets a plugin wait for anything, so a change needs a second assembly.
  async function assemble(_, context, next) {
    if (!context.agent || repeated.has(context)) return next();
    const changed = await follow(context.agent, context.signal).catch((error) => {
      if (!context.signal?.aborted) bridge.complain(`pi's packages are not available. ${error.message}`);
    });
    if (!changed) return next();
    const again = { ...context };
    repeated.add(again);
    return ctx.systemPrompt.assemble(again);
  }

  ctx.on("system-prompt/assemble", assemble, { prepend: true });
  ctx.effect(() => () => {
    for (const agent of ctx.agents.list()) for (const dispose of offers.get(agent)?.disposers ?? []) dispose();
  });
}
