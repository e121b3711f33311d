// Lends each agent's model to its pi: says which it is, and streams calls through DSH's LLM service.
import { withImages } from "./model-images.js";

export function apply(ctx, bridge) {
  bridge.answer("models.route", ({ agent }) => {
    const { options, session } = bridge.agent(agent);
    return session.requestHeader()?.config ?? { provider: options.provider, model: options.model };
  });
  bridge.answer("models.describe", ({ provider, model }, signal) => ctx.llm.resolveModelInfo(provider, model, signal));
  bridge.answer("models.stream", async ({ agent, number, request }, signal) => {
    const messages = await withImages(request.messages, async ({ data, mediaType }) => ({
      attachment: await ctx.get("attachments").saveImage({ data: Buffer.from(data, "base64"), mediaType }),
    }));
    for await (const chunk of ctx.llm.stream({ ...request, messages, signal })) {
      await bridge.call("models.chunk", { agent, number, chunk });
    }
  });
  const follow = async ({ agent, signal }, next) => {
    const route = await next();
    // DSH's turn does not depend on pi, whose failure to start is reported elsewhere.
    await bridge
      .open(agent)
      .then((id) => bridge.call("models.use", { agent: id, route }, signal))
      .catch((error) => ctx.logger.warn(error));
    return route;
  };
  ctx.on("agent/request", follow, { prepend: true }); // Outermost, to see the model that is chosen in the end.
}
