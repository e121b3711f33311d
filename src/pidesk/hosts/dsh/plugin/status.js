// Lets client.js read an agent's status text and notices, behind the same check as DSH's own API.
export function apply(ctx, bridge) {
  bridge.answer("status.hasPage", () => ctx.get("connection") !== undefined);
  ctx.inject(["connection", "webServer"], (web) => {
    const read = async (_, payload) => ({ ok: true, value: await bridge.call("status.read", { ...payload }) });
    web.connection.rpc.handle("/pidesk", read, { authority: "trusted-host" });
  });
}
