// Puts a question to the user of a DSH agent.
export function apply(ctx, bridge) {
  bridge.answer("questions.ask", async ({ agent, question }, signal) => {
    const service = ctx.get("userQuestions");
    if (!service) return { code: "NO_PROVIDER" };
    try {
      return await service.ask({ agent: bridge.agent(agent), questions: [question], signal });
    } catch (error) {
      if (error?.name !== "UserQuestionError") throw error;
      return { code: error.code };
    }
  });
}
