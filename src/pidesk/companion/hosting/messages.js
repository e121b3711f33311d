// What would start or steer a turn of pi's own goes to the host, whose conversation it is.
import { stripVTControlCharacters } from "node:util";
import { tell } from "./calls.js";
import { resolve } from "./commands.js";

const COLUMNS = 100;
const blocks = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));
let passing; // Python passes messages on in order, so the last one stands for all.

/** Resolves when the host has every message that was sent so far. */
export const delivered = () => passing;

export function takeOverMessages(state, session) {
  const record = session.sendCustomMessage.bind(session);
  session.sendCustomMessage = (message, options) => {
    const { deliverAs, triggerTurn = !session.isIdle } = options ?? {}; // As in pi, it joins a run that is under way.
    passing = tell(state, "message", { content: blocks(message.content), fromUser: false, deliverAs, triggerTurn });
    const recording = record(message, { triggerTurn: false }); // Its package may look for it in the session.
    if (message.display) show(state, session, message);
    return recording;
  };
  // `sendUserMessage` ends here, as does every other way to prompt this pi.
  session.prompt = async (input, { expandPromptTemplates = true, images, streamingBehavior, preflightResult } = {}) => {
    const text = expandPromptTemplates ? await resolve(session, input) : input;
    if (text !== undefined) {
      const content = [...blocks(text), ...(images ?? [])];
      passing = tell(state, "message", { content, fromUser: true, deliverAs: streamingBehavior });
    }
    preflightResult?.("handled");
  };
}

/** A host cannot run a package's renderer, so it gets one drawing, as a notice. */
function show(state, session, message) {
  const renderer = session.extensionRunner.getMessageRenderer(message.customType);
  if (!renderer) return;
  const whole = { ...message, role: "custom", content: message.content ?? [], timestamp: Date.now() };
  const component = new state.sdk.CustomMessageComponent(whole, renderer);
  component.setExpanded(true);
  const lines = component.render(COLUMNS).map((line) => stripVTControlCharacters(line).trimEnd());
  const text = lines.join("\n").replace(/^\n+/, "").trimEnd();
  if (text) tell(state, "notice", { text });
}
