export default function (pi) {
  pi.registerTool({ name: "greet", description: "Greets.", parameters: { type: "object", properties: { who: { type: "string" } } },
    execute: async (_, { who }) => ({ content: [{ type: "text", text: `Hello, ${who}` }] }) });
}
