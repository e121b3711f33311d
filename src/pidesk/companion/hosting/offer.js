// The tools and commands that this pi has now, and word when they change.
import { tell } from "./calls.js";

let announced; // As Python last heard of it.
let toolsTouched = false;

/** Those that pi declares to a model, and those that it would let one search for. */
export function tools(_, { session }) {
  const declared = new Map(session.agent.state.tools.map((tool) => [tool.name, tool]));
  const callable = new Set(session.getCallableToolNames());
  return session
    .getAllTools()
    .filter(({ name }) => declared.has(name) || callable.has(name))
    .map(({ name, description, parameters, annotations, sourceInfo }) => {
      const { label, outputSchema } = session.getToolDefinition(name);
      description = declared.get(name)?.description ?? description;
      return { name, label, description, parameters, outputSchema, annotations, origin: sourceInfo.path };
    });
}

export function commands(_, state) {
  return state.pi.getCommands().map(({ name, description, source, sourceInfo }) => {
    return { name, description, source, path: sourceInfo?.path };
  });
}

/** From now on, changes are announced. */
export function begin(_, state) {
  toolsTouched = false;
  announced = { tools: JSON.stringify(tools(_, state)), commands: JSON.stringify(commands(_, state)) };
}

/** pi has no event for either list. Commands are few, so they are compared after each call. */
export function announce(state) {
  if (!announced) return;
  const now = { ...announced };
  try {
    if (toolsTouched) now.tools = JSON.stringify(tools(undefined, state));
    now.commands = JSON.stringify(commands(undefined, state));
  } catch {
    return; // pi is reloading, which ends in another look.
  }
  toolsTouched = false;
  if (now.tools !== announced.tools || now.commands !== announced.commands) tell(state, "offer_changed");
  announced = now;
}

/** Registering, removing and switching a tool all end in pi assigning the agent's list. */
export function watchTools(state, session) {
  const { get, set } = Object.getOwnPropertyDescriptor(session.agent.state, "tools");
  Object.defineProperty(session.agent.state, "tools", {
    get,
    set(list) {
      set.call(this, list);
      if (!toolsTouched) setImmediate(announce, state);
      toolsTouched = true;
    },
  });
}
