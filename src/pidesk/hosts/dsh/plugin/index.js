// The DSH plugin. It runs as a copy in the profile, which `pidesk dsh setup` makes, so it can import DSH's packages.
import { fileURLToPath } from "node:url";
import { Bridge } from "./bridge.js";

/** Each exports `apply(ctx, bridge)`, and `inject` if it needs more of DSH's services than those below. */
const PARTS = [
  await import("./tools.js"), // First, as it may begin a prompt's assembly anew.
  await import("./images.js"),
  await import("./models.js"),
  await import("./providers.js"),
  await import("./status.js"),
  await import("./questions.js"),
  await import("./commands.js"),
  await import("./skills.js"),
  await import("./mcp.js"),
  await import("./talk.js"),
];

export const name = "pidesk";
export const inject = ["agents", "tools", "systemPrompt", "llm"];

export function apply(ctx, { command }) {
  const bridge = new Bridge([...command, "--profile-dir", fileURLToPath(new URL("..", import.meta.url))]);
  ctx.effect(() => () => bridge.end());
  for (const part of PARTS) {
    ctx.plugin({ inject: [...inject, ...(part.inject ?? [])], apply: (inner) => void part.apply(inner, bridge) });
  }
  // A failure is reported where the agent first needs its packages.
  ctx.on("agent/created", ({ agent }) => void bridge.open(agent).catch(() => {}));
  ctx.on("agent/disposed", ({ agent }) => void bridge.close(agent));
}
