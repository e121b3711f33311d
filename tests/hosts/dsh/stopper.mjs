// A plugin of DSH that cancels `exec_until_stopped` once its script has made the file `started`.
import { existsSync } from "node:fs";

export function apply(ctx) {
  ctx.on("tools/execute", async (exec, next) => {
    if (exec.name !== "exec_until_stopped") return next();
    const stop = new AbortController();
    exec.signal = stop.signal;
    const watch = setInterval(() => existsSync("started") && stop.abort(), 20);
    return next().finally(() => clearInterval(watch));
  });
}
