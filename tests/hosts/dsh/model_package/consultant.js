// A package that uses a model in each of the ways that packages do, and names none.
import { createAgentSession, SessionManager } from "@earendil-works/pi-coding-agent";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

export default function (pi) {
  const call = async (ctx, ...content) => {
    const messages = [{ role: "user", content, timestamp: Date.now() }];
    const answer = await ctx.modelRegistry.complete(ctx.model, { messages });
    return answer.errorMessage ?? answer.content.map((block) => block.text).join("");
  };
  const ways = {
    call: (text, ctx) => call(ctx, { type: "text", text }, { type: "image", data: PIXEL, mimeType: "image/png" }),
    refused: (text, ctx) => call(ctx, { type: "text", text }),
    async dropped(content, ctx) {
      const [stop, messages] = [new AbortController(), [{ role: "user", content, timestamp: Date.now() }]];
      const stream = ctx.modelRegistry.streamSimple(ctx.model, { messages }, { signal: stop.signal });
      for await (const { type } of stream) if (type === "text_delta") stop.abort();
    },
    async session(text, { cwd }) {
      const { session } = await createAgentSession({ cwd, sessionManager: SessionManager.inMemory() });
      await session.prompt(text);
      return session.getLastAssistantText();
    },
    async child(text) {
      const { stdout, stderr } = await pi.exec(process.execPath, [process.argv[1], "-p", "-ne", "--no-session", text]);
      return stdout.trim() || stderr;
    },
  };
  let atStart;
  pi.on("session_start", (_, { model }) => void (atStart ??= `${model?.provider}/${model?.id}`));
  const selected = [];
  pi.on("model_select", ({ model }) => void selected.push(model.id));
  pi.registerTool({
    name: "consult",
    label: "Consult",
    description: "Asks a model",
    parameters: { type: "object", properties: {} },
    async execute(_id, _params, _signal, _update, ctx) {
      const asking = Object.entries(ways).map(async ([way, ask]) => [way, await ask(`Consult: ${way}`, ctx)]);
      const answers = {
        atStart,
        selected,
        model: `${ctx.model.provider}/${ctx.model.id}`,
        ...Object.fromEntries(await Promise.all(asking)),
      };
      return { content: [{ type: "text", text: JSON.stringify(answers) }] };
    },
  });
}
