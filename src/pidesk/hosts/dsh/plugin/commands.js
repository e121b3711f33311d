// Keeps an agent's entries in DSH's palette, and passes their runs on.
export function apply(ctx, bridge) {
  const shown = new WeakMap();

  bridge.answer("commands.taken", ({ agent: id }) => {
    const agent = bridge.agent(id);
    const ours = shown.get(agent)?.names ?? [];
    return (ctx.get("commands")?.list(agent) ?? []).map(({ name }) => name).filter((name) => !ours.includes(name));
  });

  bridge.answer("commands.set", async ({ agent: id, commands }) => {
    const agent = bridge.agent(id);
    await shown.get(agent)?.fiber.dispose();
    const fiber = agent.ctx.inject(["commands"], (scope) => {
      for (const [name, entry] of Object.entries(commands)) {
        scope.commands.register({
          ...entry,
          input: { hint: "[arguments]" },
          handler({ rawInput: input, signal }) {
            const begun = agent.session.events.some(({ type }) => type === "turn/start");
            return bridge.call("commands.run", { agent: id, name, input, begun }, signal);
          },
        });
      }
    });
    shown.set(agent, { fiber, names: Object.values(commands).map(({ name }) => name) });
    await fiber;
  });
}
