// Stands in for a user of DSH: plays steps through DSH's public services, and prints what each gave as JSON.
import { createUserMessage } from "@deepseek-ai/dsh-llm";

export const inject = ["agents", "agentDefaultModel", "sessions", "commands"];

async function play(ctx, steps) {
  await ctx.get("loader").await();
  const agentOptions = ctx.agentDefaultModel.currentSelection();
  const ends = [];
  let handle;
  for (const { create, resume, fork, say, command } of steps) {
    const from = handle?.agent.session.seq;
    if (say) {
      handle.agent.followup(createUserMessage({ content: [{ type: "text", text: say }], source: { kind: "user" } }));
    } else if (command) {
      const { result } = await ctx.commands.execute(handle.agent, command, [], new AbortController().signal);
      ends.push({ command, ...result });
    } else {
      const seed = fork && [...handle.agent.session.events];
      await handle?.dispose();
      const fresh = { sessionId: create ?? fork, meta: { cwd: process.cwd() }, seed, agentOptions };
      handle = await (resume ? ctx.agents.resume({ resumeSessionId: resume, agentOptions }) : ctx.agents.create(fresh));
    }
    await handle.agent.whenIdle();
    await ctx.sessions.flush(handle.agent.session);
    if (!say) continue;
    const logged = (kind) => handle.agent.session.events.filter(({ type, seq }) => type === kind && seq >= from);
    const results = logged("tool/result").map(({ data }) => data.message.content[0]);
    ends.push({ say, results, ...logged("turn/end").at(-1).data.reason });
  }
  return ends;
}

export function apply(ctx, { steps }) {
  play(ctx, steps)
    .then((ends) => (console.log(JSON.stringify(ends)), 0))
    .catch((error) => (console.error(error), 1))
    .then(ctx.get("appExit"));
}
