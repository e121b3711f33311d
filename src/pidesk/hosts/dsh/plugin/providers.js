// The packages' providers as DSH's provider `pi`, and the command that signs in to them.
import { PassThrough } from "node:stream";
import { withImages } from "./model-images.js";

export function apply(ctx, bridge) {
  const streams = new Map();
  let numbers = 0;
  bridge.answer("providers.chunks", ({ number, chunks }) => {
    for (const chunk of chunks) streams.get(number)?.write(chunk);
  });

  async function* stream({ signal, ...request }) {
    request.messages = await withImages(request.messages, async ({ attachment }) => {
      const { data } = await ctx.get("attachments").readImage(attachment, signal);
      return { data: Buffer.from(data).toString("base64"), mediaType: attachment.mediaType };
    });
    const [number, chunks, left] = [numbers++, new PassThrough({ objectMode: true }), new AbortController()];
    streams.set(number, chunks);
    bridge.call("providers.answer", { number, request }, AbortSignal.any([left.signal, signal ?? left.signal])).then(
      () => chunks.end(),
      (error) => chunks.destroy(error),
    );
    try {
      yield* chunks;
    } finally {
      streams.delete(number);
      left.abort();
    }
  }

  const registration = ctx.llm.registerAdapter(["pi"], {
    providerInfo: (id) => ({ id, name: "pi packages" }),
    providerRetryPolicy: () => undefined,
    listModels: async (provider) => (await bridge.call("providers.models", {})).map((each) => ({ ...each, provider })),
    resolveModel: async (provider, model, signal) => ({
      ...(await bridge.call("providers.model", { model }, signal)),
      provider,
    }),
    stream,
  });
  ctx.inject(["commands"], (ctx) => {
    ctx.commands.register({
      name: "pi-login",
      description: "Sign in to a provider that a pi package adds",
      input: { hint: "[provider]" },
      async handler({ agent, rawInput, signal }) {
        const params = { agent: await bridge.open(agent), provider: rawInput };
        const result = await bridge.call("providers.login", params, signal);
        registration.replace(["pi"]); // Model pickers then list again.
        return result;
      },
    });
  });
}
