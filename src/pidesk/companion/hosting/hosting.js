// Joins the parts of this folder to pi. Python's call `AREA.fn` runs `fn(params, state, signal)` of AREA.js.
import { createRequire } from "node:module";
import { callerIn } from "../ui/blame.js";
import { current, tell } from "./calls.js";
import { endPrograms, watchPrograms } from "./exec.js";
import { takeOverMessages } from "./messages.js";
import { announce, watchTools } from "./offer.js";
import { watchUi } from "./uses.js";

const load = createRequire(import.meta.url);

/** `packages` are pi's own, which become `state.core` and `state.ai`. */
export function hosting(pi, packages) {
  const state = globalThis[Symbol.for("pidesk.link")];
  if (!state?.start) return;
  const isMain = (ctx) => ctx.sessionManager === state.session?.sessionManager;
  pi.on("session_shutdown", (_, ctx) => (isMain(ctx) ? endPrograms() : undefined));
  pi.on("resources_discover", () => void setImmediate(announce, state));
  if (state.hosting) return;

  Object.assign(state, packages, { hosting: (session, bindings) => adopt(state, session, bindings) });
  // A dialog arrives with no conversation of pi's around it, so it must say who asks.
  state.peers.origin = () => ({ call: current()?.key, extension: callerIn(state.session) });
  state.peers.methods["*"] = (name) => {
    const [, area, exported] = /^([\w-]+)\.(\w+)$/.exec(name) ?? [];
    const method = area && load(`./${area}.js`)[exported];
    return method && (state.peers.methods[name] = (params, signal) => method(params, state, signal));
  };
  watchPrograms(state);
}

/** Before any package's `session_start`. */
async function adopt(state, session, bindings) {
  takeOverMessages(state, session);
  watchTools(state, session);
  followCallSignal(session.agent);
  const { mode, loan, watched } = await state.peers.call("engine.bind", { methods: Object.keys(bindings.uiContext) });
  bindings.mode = mode;
  if (loan) session.agent.state.model = load("./model.js").take(loan, { sdk: state.sdk, session });
  watchUi(state, bindings.uiContext, watched);
  // Over the channel, these arrive before the result of the call that they belong to.
  bindings.uiContext.notify = (text, level) => tell(state, "notice", { text: String(text ?? ""), level });
  bindings.onError = ({ extensionPath, event, error }) =>
    tell(state, "failure", { extension: extensionPath, event, error });
  for (const name of ["newSession", "fork", "switchSession", "navigateTree"]) {
    bindings.commandContextActions[name] = async () => {
      tell(state, "refused", { name });
      return { cancelled: true };
    };
  }
  session.compact = async () => {
    throw new Error(await state.peers.call("engine.refused", { ...state.peers.origin(), name: "compact" }));
  };
}

/** `ctx.signal` is the signal of pi's run, and here a call takes the place of a run. */
function followCallSignal(agent) {
  Object.defineProperty(agent, "signal", { configurable: true, get: () => current()?.signal });
}
