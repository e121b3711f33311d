// A DSH plugin in the user's place. After the first step it signs in, lists the models, and chooses one of pi's.
import { writeFileSync } from "node:fs";

const CHOSEN = { provider: "pi", model: "acme/large", reasoningEffort: "low" };

export const inject = ["llm", "commands", "userQuestions"];

export function apply(ctx) {
  const seen = { questions: [], logins: [] };
  const codes = ["barley", "sesame"];
  ctx.userQuestions.registerProvider({
    async ask({ questions }) {
      seen.questions.push(JSON.stringify(questions));
      return { answers: [{ id: questions[0].id, selected: [], custom: codes.shift() }] };
    },
  });
  let requests = 0;
  ctx.on("agent/request", async ({ agent, signal }, next) => {
    const config = await next();
    if (++requests !== 2) return requests === 1 ? config : CHOSEN;
    seen.before = await ctx.llm.listModels("pi");
    seen.refusal = await ctx.llm.resolveModelInfo("pi", "acme/large").catch((error) => error.message);
    for (const line of ["/pi-login nobody", "/pi-login", "/pi-login acme"]) {
      seen.logins.push((await ctx.commands.execute(agent, line, [], signal)).result);
    }
    seen.after = await ctx.llm.listModels("pi");
    writeFileSync("seen.json", JSON.stringify(seen));
    return CHOSEN;
  });
}
