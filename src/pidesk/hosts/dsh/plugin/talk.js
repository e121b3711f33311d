// An agent's conversation goes to its pi in order, and DSH waits for the packages wherever they have a say.
import { createUserMessage } from "@deepseek-ai/dsh-llm";
import { renderPrompt } from "@deepseek-ai/dsh-system-prompt";
import { Feed } from "./talk-feed.js";
import { isPis } from "./tools.js";

export function apply(ctx, bridge) {
  const feeds = new WeakMap();
  const feedOf = (agent) => feeds.get(agent) ?? feeds.set(agent, new Feed(ctx, bridge, agent)).get(agent);
  const denied = new WeakSet();
  const goOn = (signal) => (error) => {
    if (!signal?.aborted) bridge.complain(`pi's packages are not available. ${error.message}`);
  };

  bridge.answer("talk.history", ({ agent, after }) => feedOf(bridge.agent(agent)).history(after));
  bridge.answer("talk.abort", ({ agent, reason }) => bridge.agent(agent).cancel({ kind: "hook", reason }));
  bridge.answer("talk.send", ({ agent, by, message }) => {
    const made = createUserMessage(message);
    feedOf(bridge.agent(agent)).sent.add(made.id);
    bridge.agent(agent)[by](made);
  });

  ctx.on("session/event", (session, event) => {
    const agent = ctx.agents.get(session.id);
    if (agent) feedOf(agent).log(event);
  });
  ctx.on("agent/inbox/claimed", ({ agent, message }) => void feedOf(agent).claimed.push(message));
  ctx.on("agent/turn-stopping", ({ agent, signal }) => feedOf(agent).mark("agent/turn-stopping", signal));
  ctx.on("agent/status", ({ agent, status }) => {
    if (status !== "idle") return;
    const settled = (signal) => feedOf(agent).mark("agent/idle", signal);
    try {
      void agent.runMaintenance(settled); // Or a headless DSH would exit before the packages have heard of the end.
    } catch {
      void settled(); // Another plugin has given the agent work already.
    }
  });

  ctx.on("system-prompt/assemble", async (_, context, next) => {
    const { agent, signal } = context;
    const assembly = await next();
    if (!agent) return assembly;
    const feed = feedOf(agent);
    const claimed = feed.claimed.splice(0).map((message) => ({ ...message, sent: feed.sent.delete(message.id) }));
    const system = renderPrompt(assembly);
    const change = await feed.ask("talk.assemble", { system, claimed }, signal).catch(goOn(signal));
    if (change?.again) return ctx.systemPrompt.assemble({ ...context });
    if (!change) return assembly;
    // As a variable, since DSH reads the text of a section as a template.
    const sections = [...(change.replaces ? [] : assembly.sections), { name: "pidesk", text: "{{pidesk}}" }];
    return { ...assembly, sections, variables: { ...assembly.variables, pidesk: change.text } };
  });

  async function enter({ agent, signal }, next) {
    const decision = await next();
    if (decision.kind !== "enter") return decision;
    const ids = decision.messages.map(({ id }) => id);
    const plan = await feedOf(agent).ask("talk.enter", { ids }, signal).catch(goOn(signal));
    if (!plan) return decision;
    const given = (id) => decision.messages[ids.indexOf(id)];
    return {
      ...decision,
      messages: plan.map((one) => (one.id ? { ...given(one.id), ...one } : createUserMessage(one))),
    };
  }
  ctx.on("agent/pre-step", enter, { prepend: true });

  // Where Python cannot be asked these two reject, which DSH turns into the call's failure.
  const about = ({ callId, name, arguments: args }) => ({ id: callId, name, arguments: args });
  async function guard(call, next) {
    const { agent, name, signal } = call;
    if (!agent) return next();
    if (isPis(ctx, agent, name)) return feedOf(agent).drained(signal).then(next); // pi runs its hooks itself.
    const reason = await feedOf(agent).ask("talk.guard", about(call), signal);
    if (!reason) return next();
    denied.add(call);
    return { kind: "deny", reason };
  }
  ctx.on("tools/pre-execute", guard, { prepend: true });

  ctx.on("tools/post-execute", async (call, result, next) => {
    const { agent, name, signal } = call;
    const decision = await next();
    if (!agent || denied.has(call) || decision.kind === "block" || isPis(ctx, agent, name)) return decision;
    const content = await feedOf(agent).withImages(decision.content ?? result.content);
    const change = await feedOf(agent).ask("talk.review", { ...about(call), content, isError: result.isError }, signal);
    return change ? { additionalContexts: decision.additionalContexts, ...change } : decision;
  });
}
