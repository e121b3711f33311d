// Reads the conversation, speaks in it and guards it. It notes each event in the project's `events`.
import { appendFileSync } from "node:fs";

const EVENTS = "agent_start turn_start message_end tool_execution_start tool_execution_end turn_end agent_end agent_settled";
const text = (value) => ({ content: [{ type: "text", text: value }] });
const words = ({ content }) => content.map((block) => block.text ?? block.name ?? `${block.mimeType} ${block.data}`).join();

export default function (pi) {
  const tool = (name, run) =>
    pi.registerTool({
      name,
      description: name,
      parameters: { type: "object", properties: {} },
      execute: async (_id, _args, _signal, _update, ctx) => text(String(await run(ctx))),
    });
  const send = (content, options) => pi.sendMessage({ customType: "note", content }, options);

  for (const name of EVENTS.split(" ")) {
    pi.on(name, (event, ctx) => appendFileSync(`${ctx.cwd}/events`, `${name} ${event.message?.role ?? ""}\n`));
  }
  tool("remember", () => (pi.appendEntry("memory", { word: "kelp" }), "Kept"));
  tool("recall", (ctx) => {
    const branch = ctx.sessionManager.getBranch();
    const kept = branch.filter((entry) => entry.customType === "memory").map((entry) => entry.data.word);
    const said = branch.flatMap(({ message }) => (message ? `${message.role}: ${words(message)}` : []));
    return JSON.stringify({ kept, said, idle: ctx.isIdle() });
  });
  tool("speak", () => {
    send("For the next prompt", { deliverAs: "nextTurn" });
    pi.sendUserMessage("A follow-up", { deliverAs: "followUp" });
    pi.sendUserMessage("A steer", { deliverAs: "steer" });
    send("An aside", { triggerTurn: false });
    return "Spoken";
  });
  tool("halt", (ctx) => ctx.abort());
  tool("late", () => "Late");

  pi.on("session_start", () => pi.setActiveTools(pi.getActiveTools().filter((name) => name !== "late")));
  pi.on("input", ({ text }) => {
    if (text === "Never mind") return { action: "handled" };
    return { action: "transform", text: text.replace("teh", "the") };
  });
  pi.on("before_agent_start", ({ prompt, systemPrompt }) => {
    pi.setActiveTools([...pi.getActiveTools(), "late"]);
    if (prompt === "Be another") return { systemPrompt: "You are {{another}}." };
    const message = { customType: "note", content: `Context for: ${prompt}` };
    return { message, systemPrompt: `${systemPrompt}\n\nMind the {{otters}}.` };
  });
  pi.on("agent_end", ({ messages }) => {
    if (words(messages.at(-1)) === "Followed.") send("After the run", { triggerTurn: false });
  });
  pi.on("tool_call", ({ toolName, input }, ctx) => {
    appendFileSync(`${ctx.cwd}/judged`, `${toolName}\n`);
    if (toolName !== "write") return;
    if (input.path === "blocked.txt") return { block: true, reason: "Not that file" };
    if (input.path === "thrown.txt") throw new Error("The guard broke");
    if (input.path === "crashed.txt") process.kill(process.pid, "SIGKILL");
    if (input.path === "rewritten.txt") input.path = "elsewhere.txt";
  });
  pi.on("tool_result", (event) => (event.toolName === "read" ? text(words(event).replace("hunter2", "[hidden]")) : undefined));
}
