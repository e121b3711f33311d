// Asks, shows and registers all that a DSH user can meet.
export default (pi) => {
  const tool = (name, work) =>
    pi.registerTool({
      name,
      label: name,
      description: name,
      parameters: { type: "object", properties: {} },
      execute: async (id, args, signal, update, ctx) => ({
        content: [{ type: "text", text: JSON.stringify(await work(ctx.ui)) ?? "nothing" }],
      }),
    });
  const command = (name, work) => pi.registerCommand(name, { handler: async (args, ctx) => work(args, ctx.ui) });

  pi.on("session_start", (_, { ui }) => ui.setStatus("pond", ui.theme.fg("success", "<b>3</b> otters")));
  pi.registerShortcut("ctrl+alt+o", { handler() {} });

  tool("feed", (ui) => ui.confirm("Feed the otters?", "rm **/*.fish <b>now</b>"));
  tool("interview", async (ui) => [
    await ui.select("Which otter?", ["Big", "Small"]),
    await ui.input("Its name?"),
    await ui.editor("Its story?", "Born in May"),
    await ui.input("Its age?"),
  ]);
  tool("count", (ui) =>
    ui.custom((tui, theme, keys, done) => ({ render: () => ["Press a key"], invalidate() {}, handleInput: done })),
  );

  command("compact", (args, ui) => {
    ui.setStatus("pond", `${args} huddle`);
    ui.notify(`Huddled ${args}`);
    command("scatter", () => {
      throw new Error("They will not.");
    });
  });
  if (process.env.OTTERS_RUN_MCP) command("mcp", () => {});
  command("model", (_, ui) => ui.notify("A clay otter"));
};
