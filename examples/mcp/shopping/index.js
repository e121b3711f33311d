// An ordinary pi extension, which knows nothing of MCP: a shopping list that lives in the session.

export default function (pi) {
  let items = [];
  const keep = (next) => pi.appendEntry("shopping", (items = next));

  pi.on("session_start", (_event, ctx) => {
    items = ctx.sessionManager.getBranch().findLast((entry) => entry.customType === "shopping")?.data ?? [];
  });

  pi.registerTool({
    name: "shopping_add",
    label: "Add to the shopping list",
    description: "Add an item to the shopping list, and show the list.",
    parameters: { type: "object", properties: { item: { type: "string" } }, required: ["item"] },
    async execute(_id, { item }) {
      keep([...items, item]);
      return { content: [{ type: "text", text: `On the list: ${items.join(", ")}` }] };
    },
  });

  pi.registerCommand("shopping-clear", {
    description: "Empty the shopping list",
    async handler(_arguments, ctx) {
      if (await ctx.ui.confirm("Empty the list?", items.join(", "))) keep([]);
      ctx.ui.notify(`${items.length} items are left.`);
    },
  });
}
