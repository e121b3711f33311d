// Runs DSH's own MCP client for a server, and gives its tools to the agents that Python names.
// The client allows one instance of a name, yet a project's tools are not for every agent. So it registers them here.
export const inject = ["loader"];

export function apply(ctx, bridge) {
  const servers = new Map();

  function give(user, tool) {
    user.given.set(tool, user.agent.ctx.tools.register(tool));
  }

  async function stop(name) {
    const server = servers.get(name);
    servers.delete(name);
    for (const fiber of server?.fibers ?? []) await fiber.dispose();
  }

  bridge.answer("mcp.start", async ({ client, config }, signal) => {
    const plugin = await ctx.loader.import(client);
    await stop(config.serverName); // One may be left from a Python that has ended.
    signal.throwIfAborted();
    const server = { tools: new Set(), users: new Map() };
    const register = (tool) => {
      server.tools.add(tool);
      for (const user of server.users.values()) give(user, tool);
      return () => {
        server.tools.delete(tool);
        for (const { given } of server.users.values()) {
          given.get(tool)?.();
          given.delete(tool);
        }
      };
    };
    servers.set(config.serverName, server);
    const scope = ctx.isolate("tools");
    server.fibers = [scope.plugin((own) => void own.provide("tools", { register }))];
    await server.fibers[0];
    signal.throwIfAborted();
    server.fibers.unshift(scope.plugin(plugin, config));
    try {
      await server.fibers[0];
      return {};
    } catch (error) {
      return { failure: String(error.cause?.message ?? error.message) };
    }
  });

  bridge.answer("mcp.lend", ({ agent, server: name }) => {
    const { tools, users } = servers.get(name);
    const user = { agent: bridge.agent(agent), given: new Map() };
    users.set(agent, user);
    user.agent.ctx.effect(() => () => users.delete(agent));
    for (const tool of tools) give(user, tool);
  });

  bridge.answer("mcp.stop", ({ server }) => stop(server));
}
