// A package that uses all that the engine carries.
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const text = (value) => ({ content: [{ type: "text", text: String(value) }], details: {} });
const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });

export default function (pi) {
  const tool = (name, run, more) =>
    pi.registerTool({
      name,
      label: name,
      description: `The ${name} tool`,
      parameters: { type: "object", properties: {} },
      execute: async (_, args, signal, update, ctx) => run({ args, signal, update, ctx }),
      ...more,
    });
  const seen = [];
  let count, greeting;

  pi.on("session_start", async (_, ctx) => {
    const branch = ctx.sessionManager.getBranch();
    count = branch.findLast((entry) => entry.message?.toolName === "count")?.message.details.count ?? 0;
    if (process.env.ASK_AT_START) greeting = await ctx.ui.input("At the start?");
  });
  for (const name of ["tool_execution_start", "tool_execution_update", "tool_execution_end"]) {
    pi.on(name, (event) => void seen.push(`${name} ${event.toolName}`));
  }
  pi.on("tool_call", ({ input }) => {
    if (input.word === "forbidden") return { block: true, reason: "Not that word" };
    if (input.word === "old") input.word = "new";
  });
  pi.on("tool_result", ({ input }) => (input.word === "secret" ? text("[hidden]") : undefined));

  tool("echo", ({ args }) => ({ ...text(args.word), structuredContent: args }), {
    parameters: object({ word: { type: "string" } }),
    outputSchema: object({ word: { type: "string" } }),
    annotations: { readOnlyHint: true },
    prepareArguments: (args) => (args.legacy ? { word: args.legacy } : args),
  });
  tool("nest", async ({ args, ctx }) => (await ctx.executeTool("echo", { word: args.inner })).result);
  tool("seen", () => text(seen.splice(0).join()));
  tool("picture", ({ update }) => {
    for (const step of ["one", "two"]) update(text(step));
    return { content: [{ type: "image", data: PIXEL, mimeType: "image/png" }] };
  });
  tool("searchable", () => text("found"), { exposure: "deferred" });
  tool("count", () => ({ ...text(++count), details: { count } }));
  tool("throw", () => Promise.reject(new Error("It broke")));
  tool("crash", () => process.kill(process.pid, "SIGKILL"));
  tool("greeting", () => text(greeting));
  tool("ask", async ({ ctx }) => text(await ctx.ui.confirm("Go on?", "Really")));
  tool("screen", async ({ ctx }) => text(await ctx.ui.custom(() => ({ render: () => ["hi"], invalidate() {} }))));
  tool("exec", async ({ args, ctx }) => text((await pi.exec("sh", ["-c", args.script], { signal: ctx.signal })).code));
  tool("switch", () => {
    tool("late", () => text("here"));
    pi.setActiveTools(pi.getActiveTools().filter((name) => name !== "throw"));
    return text("switched");
  });
  pi.on("context", () => {});
  tool("decorate", ({ ctx }) => text(ctx.ui.setWidget("box", ["hi"])));
  let inside = 0;
  const alone = async () => {
    const found = inside++;
    await new Promise(setImmediate);
    return text(found + --inside);
  };
  tool("alone", alone, { executionMode: "sequential" });
  const met = Promise.withResolvers();
  let waiting = 0;
  tool("meet", async ({ args, ctx }) => {
    if (++waiting === 10) met.resolve();
    await met.promise;
    ctx.ui.notify(`for ${args.number}`);
    return text(args.number);
  });

  const command = (name, handler) => pi.registerCommand(name, { description: `The ${name} command`, handler });
  command("say", (words, ctx) => {
    ctx.ui.notify("Careful", "warning");
    ctx.ui.setStatus("mood", "fine");
    pi.sendMessage({ customType: "note", content: "aside", display: true }, { deliverAs: "nextTurn" });
    pi.sendMessage({ customType: "note", content: "wake", display: true }, { triggerTurn: true });
    pi.sendUserMessage(words, { deliverAs: "followUp" });
  });
  command("fail", () => Promise.reject(new Error("No good")));
  command("again", (_, ctx) => ctx.reload());
  command("leave", (_, ctx) => ctx.newSession());
}
