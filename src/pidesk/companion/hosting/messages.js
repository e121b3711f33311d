// What would start or steer a turn of pi's own goes to the host, whose conversation it is.
import { tell } from "./calls.js";
import { resolve } from "./commands.js";

const blocks = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []));

export function takeOverMessages(state, session) {
  const record = session.sendCustomMessage.bind(session);
  session.sendCustomMessage = (message, options) => {
    const { deliverAs, triggerTurn } = options ?? {};
    tell(state, "message", { content: blocks(message.content), fromUser: false, deliverAs, triggerTurn });
    return record(message, { triggerTurn: false }); // Its package may look for it in the session.
  };
  // `sendUserMessage` ends here, as does every other way to prompt this pi.
  session.prompt = async (input, { expandPromptTemplates = true, images, streamingBehavior, preflightResult } = {}) => {
    const text = expandPromptTemplates ? await resolve(session, input) : input;
    if (text !== undefined) {
      const content = [...blocks(text), ...(images ?? [])];
      tell(state, "message", { content, fromUser: true, deliverAs: streamingBehavior });
    }
    preflightResult?.("handled");
  };
}
