// Shows packages the host's conversation as if it were pi's: the same entries, events and hooks.
import { within } from "./calls.js";
import { delivered } from "./messages.js";
import { announce } from "./offer.js";

let run; // Resolves when the host's agent comes to rest. Unset while it is at rest.
const entryIds = new Map(); // Of this turn's messages, by their place in the host's log.

/** Returns the place of the last message that this session has from the host, and the calls that pi ran itself. */
export function begin(_, { session, peers }) {
  Object.defineProperty(session, "isIdle", { configurable: true, get: () => !run });
  session.waitForIdle = async () => void (await run?.promise);
  session.abort = async () => void (run && (await peers.call("conversation.abort")));
  const messages = session.sessionManager.getEntries().flatMap((entry) => entry.message ?? []);
  const ran = messages.filter(({ role, hostPlace }) => role === "toolResult" && hostPlace === undefined);
  const place = messages.findLast(({ hostPlace }) => hostPlace >= 0)?.hostPlace;
  return { place, calls: ran.map(({ toolCallId }) => toolCallId) };
}

/** Plays each in order. Returns the events whose handlers asked for a change, which only pi's own loop could make. */
export async function play({ steps }, state) {
  const { session } = state;
  const unmet = [];
  for (const step of steps) {
    if (step.keep) keep(session, step.keep);
    else if (step.emit) unmet.push(...((await emit(session, step.emit)) ? [step.emit.type] : []));
    else if (step.busy) run ??= Promise.withResolvers();
    else run = void run?.resolve();
  }
  announce(state);
  await delivered();
  return unmet;
}

function keep(session, message) {
  entryIds.set(message.hostPlace, session.sessionManager.appendMessage(message));
  session.agent.state.messages.push(message);
}

async function emit(session, event) {
  const runner = session.extensionRunner;
  if (event.type === "turn_start") entryIds.clear();
  if (!runner.hasHandlers(event.type)) return false;
  if (event.type === "message_end") return Boolean(await runner.emitMessageEnd(event));
  if (event.type !== "turn_end") return void (await runner.emit(event));
  const idOf = (message) => entryIds.get(message.hostPlace) ?? session.sessionManager.getLeafId();
  const ids = { messageEntryId: idOf(event.message), toolResultEntryIds: event.toolResults.map(idOf) };
  const result = await runner.emitBoundary({ ...event, ...ids }, () => preview(session));
  for (const { type, customType, data } of result.entries) {
    if (type === "custom") session.sessionManager.appendCustomEntry(customType, data);
  }
  return result.continue || result.entries.some(({ type }) => type !== "custom");
}

function preview({ sessionManager, agent }) {
  const { entries, messages } = sessionManager.buildSessionProjection();
  const llmMessages = agent.convertToLlm(messages);
  return { contextEntries: entries, contextMessages: messages, llmMessages, pendingMessages: [], canContinue: false };
}

export async function input({ text, streamingBehavior }, { session }, signal) {
  const emitting = () => session.extensionRunner.emitInput(text, undefined, "interactive", streamingBehavior);
  return within(undefined, signal, emitting).finally(delivered);
}

/** Handlers see the host's system prompt. What they put into the parts of pi's own is returned part by part. */
export async function prepare({ prompt, system }, state, signal) {
  const { session } = state;
  const runner = session.extensionRunner;
  const base = runner.createCommandContext().getSystemPromptOptions();
  const options = { ...base, appendSystemPrompt: "", forceSystemPrompt: system };
  const before = session.getActiveToolNames().join();
  const trigger = { messageType: "user", prompt };
  const result = await within(undefined, signal, () => runner.emitBeforeAgentStart(trigger, options));
  for (const { customType, content, display, details } of result.messages) {
    session.sessionManager.appendCustomMessageEntry(customType, content ?? [], display, details);
  }
  if (result.messages.length) session.refreshContext();
  announce(state);
  await delivered();
  const { forceSystemPrompt, appendSystemPrompt, promptGuidelines, sections } = result.systemPromptOptions;
  const active = session.getActiveToolNames();
  const tools = session.getAllTools().filter(({ name }) => active.includes(name));
  return {
    messages: result.messages.map(({ content }) => content),
    system: forceSystemPrompt,
    appended: appendSystemPrompt,
    guidelines: promptGuidelines,
    sections,
    switched: active.join() !== before,
    tools: tools.map(({ promptGuidelines, sourceInfo }) => ({ guidelines: promptGuidelines, origin: sourceInfo.path })),
  };
}

/** Handlers rewrite `args` in place, so they are returned too. Rejects if one of them throws. */
export async function guard({ id, name, args }, { session }, signal) {
  const toolCall = { type: "toolCall", id, name, arguments: args };
  const verdict = await within(undefined, signal, () => session.agent.beforeToolCall({ toolCall, args }, signal));
  return { block: Boolean(verdict?.block), reason: verdict?.reason, args };
}

export function review({ id, name, args, content, isError }, { session }, signal) {
  const event = { type: "tool_result", toolCallId: id, toolName: name, input: args, content, isError };
  return within(undefined, signal, () => session.extensionRunner.emitToolResult(event));
}
