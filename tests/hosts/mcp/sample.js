// One tool for each thing that must carry over.

import { writeFileSync } from "node:fs";
import process from "node:process";

const said = (text, more) => ({ content: [{ type: "text", text }], ...more });

export default function (pi) {
  const tool = (name, execute, more) =>
    pi.registerTool({
      name,
      label: name.toUpperCase(),
      description: `Does ${name}.`,
      parameters: { type: "object", properties: {} },
      execute,
      ...more,
    });

  tool("echo", async (_id, { text }) => said(text, { structuredContent: { length: text.length } }), {
    parameters: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
    outputSchema: { type: "object", properties: { length: { type: "number" } } },
    annotations: { readOnlyHint: true },
  });
  tool(
    "picture",
    async () => ({ content: [{ type: "image", data: "aGk=", mimeType: "image/png" }], structuredContent: [1] }),
    {
      outputSchema: { type: "array" },
    },
  );
  pi.on("tool_call", ({ input }) =>
    input.text === "forbidden" ? { block: true, reason: "Not that word." } : undefined,
  );

  tool("wait", (_id, _input, signal, update) => {
    update(said("waiting"));
    return new Promise((resolve) =>
      signal.addEventListener("abort", () => resolve(said(`${writeFileSync("aborted", "")}`))),
    );
  });

  const met = [];
  tool("meet", async () => {
    await new Promise((resolve) => met.push(resolve) === 10 && met.splice(0).forEach((release) => release()));
    return said("met");
  });

  let runs = 0;
  tool("interview", async (_id, _input, _signal, _update, { ui }) => {
    const answers = [
      await ui.confirm("Sure?", "Really."),
      await ui.select("Which?", ["a", "b"]),
      await ui.input("Name?"),
      await ui.editor("Text?", "draft"),
    ];
    return said(JSON.stringify([++runs, ...answers]));
  });

  tool("grow", async () => {
    tool("grown", async () => said("here"));
    return said("grew");
  });
  tool("crash", async () => process.exit(3));

  pi.registerCommand("greet", {
    description: "Greets",
    handler: async (name, { ui }) => ui.notify(`Hello ${name || (await ui.input("Name?"))}`),
  });
}
