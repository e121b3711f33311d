// DSH keeps images in a store of attachments, and its messages refer to them.
export function apply(ctx, bridge) {
  bridge.answer("images.model", async ({ agent: id }, signal) => {
    const agent = bridge.agent(id);
    const { provider, model } = agent.session.requestHeader()?.config ?? agent.options;
    return { model, takes: (await ctx.llm.resolveModelInfo(provider, model, signal)).inputModalities ?? [] };
  });
  bridge.answer("images.save", async ({ data, mediaType }) => {
    const [attachment] = await ctx.get("attachments").saveImages([{ data: Buffer.from(data, "base64"), mediaType }]);
    return attachment;
  });
}
