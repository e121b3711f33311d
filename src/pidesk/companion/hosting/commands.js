// Runs a package's command, or has pi expand a prompt template or a skill.
import { inTurn, within } from "./calls.js";
import { announce } from "./offer.js";

const oneAtATime = inTurn();

/** Gives no result if pi has nothing of that name. */
export async function run({ key, name, args }, state, signal) {
  if (!state.pi.getCommands().some((command) => command.name === name)) return undefined;
  const text = await within(key, signal, () => resolve(state.session, args ? `/${name} ${args}` : `/${name}`));
  announce(state);
  return { text };
}

/** The text that pi would send a model for this input, or none if a command or an `input` handler took it. */
export async function resolve(session, input) {
  const runner = session.extensionRunner;
  const [, name, args = ""] = /^\/([^ ]*)(?: (.*))?$/s.exec(input) ?? [];
  const command = name && runner.getCommand(name);
  if (command) return void (await command.handler(args, runner.createCommandContext()));
  // pi exports no expansion, but expands what it queues. With no run, the queue is ours alone.
  return oneAtATime(async () => {
    await session.followUp(input);
    return session.clearQueue().followUp[0];
  });
}
