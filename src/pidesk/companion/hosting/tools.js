// Runs one tool as pi would for a model: same hooks, same events, same entries in the session.
import { inTurn, tell, within } from "./calls.js";
import { announce } from "./offer.js";

const NOTHING = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
const oneAtATime = inTurn();

/** Gives no result for a tool that is not on offer. Those whose origin starts with `except` are not. */
export async function call({ key, id, name, args, except, progress }, state, signal) {
  const tool = find(state, name, except);
  if (!tool) return undefined;
  const toolCall = { type: "toolCall", id, name, arguments: args };
  const work = () => within(key, signal, () => run(state, tool, toolCall, signal, progress));
  const outcome = await (tool.executionMode === "sequential" ? oneAtATime(work) : work());
  announce(state);
  return outcome;
}

function find({ session, sdk }, name, except) {
  const origin = session.getAllTools().find((tool) => tool.name === name)?.sourceInfo.path;
  if (origin === undefined || (except && origin.startsWith(except))) return undefined;
  const declared = session.agent.state.tools.find((tool) => tool.name === name);
  if (declared || !session.getCallableToolNames().includes(name)) return declared;
  return sdk.wrapRegisteredTool({ definition: session.getToolDefinition(name) }, session.extensionRunner);
}

async function run(state, tool, toolCall, signal, progress) {
  const { session } = state;
  const { agent } = session;
  const about = { toolCallId: toolCall.id, toolName: toolCall.name };
  const emit = (type, fields) => session.extensionRunner.emit({ type: `tool_execution_${type}`, ...about, ...fields });
  const args = toolCall.arguments;
  // pi refuses nested calls without this message, and packages rebuild their state from the results that follow it.
  const assistantMessage = keep(session, issuing(toolCall, session.model));
  await emit("start", { args });
  const { result, isError, durationMs } = await state.core.runToolCall(toolCall, {
    tools: [tool],
    assistantMessage,
    context: { messages: agent.state.messages, tools: agent.state.tools },
    beforeToolCall: agent.beforeToolCall,
    afterToolCall: agent.afterToolCall,
    signal,
    onUpdate(partialResult) {
      if (progress) tell(state, "progress", { content: partialResult?.content });
      return emit("update", { args, partialResult });
    },
  });
  await emit("end", { result, isError, durationMs });
  const { content, details, usage } = result;
  keep(session, {
    role: "toolResult",
    ...about,
    content: content ?? [],
    details,
    usage,
    isError,
    timestamp: Date.now(),
  });
  return { content, structured: result.structuredContent, isError };
}

function keep(session, message) {
  session.sessionManager.appendMessage(message);
  session.agent.state.messages.push(message);
  return message;
}

/** pi resumes a session on the model of its last answer, so this names the one that it has now. */
function issuing(toolCall, model) {
  return {
    role: "assistant",
    content: [toolCall],
    api: model?.api ?? "unknown",
    provider: model?.provider ?? "unknown",
    model: model?.id ?? "unknown",
    usage: { ...NOTHING, totalTokens: 0, cost: { ...NOTHING, total: 0 } },
    stopReason: "toolUse",
    timestamp: Date.now(),
  };
}
