// When `pi.exec` is cancelled or times out, pi signals only the program itself. Python ends all that it started.
import { randomUUID } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";

const MARK = "PI_HOST_EXEC"; // As in runtime/family.py.
const running = new Set();

export function watchPrograms(state) {
  // Node announces a child before it is spawned. pi has no hook here, so its caller is known only by name.
  subscribe("child_process", ({ process: child }) => {
    if (!/\bexecCommand\b/.test(new Error().stack)) return;
    const { spawn, kill } = child;
    const mark = randomUUID();
    let ending;
    const end = () =>
      (ending ??= state.peers
        .call("engine.end_program", { pid: running.has(end) ? child.pid : null, mark })
        .catch(() => {}));
    child.spawn = (options) =>
      spawn.call(child, { ...options, envPairs: [...options.envPairs.filter(isNoMark), `${MARK}=${mark}`] });
    child.kill = (signal) => {
      if (signal !== "SIGTERM" || !child.pid) return kill.call(child, signal);
      void end().then(() => kill.call(child, signal)); // Not before: its children would lose their parent.
      return true;
    };
    running.add(end);
    for (const event of ["exit", "error"]) child.once(event, () => running.delete(end));
  });
}

const isNoMark = (pair) => !pair.startsWith(`${MARK}=`);

export const endPrograms = async () => void (await Promise.all([...running].map((end) => end())));
