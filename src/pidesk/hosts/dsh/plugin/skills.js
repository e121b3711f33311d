// The packages' skills, as one provider in DSH's catalogue.
export function apply(ctx, bridge) {
  let invalidate;
  ctx.inject(["skills"], (scope) => {
    async function ask(method, { cwd, signal }, params) {
      const agent = ctx.agents.list().find(({ session }) => session.header.cwd === cwd);
      return agent && bridge.call(method, { agent: await bridge.open(agent), ...params }, signal);
    }
    scope.skills.registerProvider((control) => {
      ({ invalidate } = control);
      return {
        name: "pidesk",
        list: async (options) => (await ask("skills.list", options)) ?? { candidates: [], complete: false },
        get: (skill, options) => ask("skills.get", options, { skill }),
      };
    });
  });
  bridge.answer("skills.changed", () => void invalidate?.());
}
