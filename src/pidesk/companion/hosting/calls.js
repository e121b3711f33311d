// Which of the host's calls the running code belongs to. Several are open at once.
import { AsyncLocalStorage } from "node:async_hooks";

const calls = new AsyncLocalStorage();

/** `{ key, signal }`, also in timers that outlast the call. Python knows which keys are still open. */
export const current = () => calls.getStore();

export const within = (key, signal, work) => calls.run({ key, signal }, work);

/** Tells the engine, in order. There is no need to wait for it. */
export function tell(state, name, params) {
  return state.peers.call(`engine.${name}`, { call: current()?.key, ...params }).catch(() => {});
}

/** Returns a function that runs the work given to it one piece at a time. */
export function inTurn() {
  let last = Promise.resolve();
  return (work) => {
    const mine = last.then(work);
    last = mine.catch(() => {});
    return mine;
  };
}
