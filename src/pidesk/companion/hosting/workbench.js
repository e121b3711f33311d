// A dialog that goes to the workbench arrives there with no conversation around it, so it must say who asks.
import { extensionIn } from "../ui/blame.js";

export function nameAskers(_, state) {
  const { origin } = state.peers;
  state.peers.origin = function named() {
    const caller = {};
    Error.captureStackTrace(caller, named); // Without this frame, since this folder is an extension too.
    return { ...origin?.(), extension: extensionIn(caller.stack, state.session) };
  };
}
