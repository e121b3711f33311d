// Which extension is at fault, and an end to its endless loops.
import { realpathSync } from "node:fs";
import { dirname, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { createContext, Script } from "node:vm";

const PATIENCE_MS = { first: 3000, again: 250 };
const COMPANION = /[\\/]companion[\\/]((ui|hosting)[\\/])?[\w-]+\.js\b/;

/** A stack has the path as it was given, or with its links followed. */
function spellings(path) {
  try {
    return [path, realpathSync(path)];
  } catch {
    return [path];
  }
}

/** The extension whose code is calling. All share one UI context, so only the stack can tell. */
export function callerIn(session) {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 50;
  const { stack } = new Error();
  Error.stackTraceLimit = limit;
  return extensionIn(stack, session);
}

/** The extension with the innermost frame of `stack`: by its own file, else by its folder, else by its package. */
export function extensionIn(stack, session) {
  const extensions = session?.resourceLoader.getExtensions().extensions ?? [];
  const frames = String(stack)
    .split("\n")
    .filter((frame) => /^\s+at /.test(frame) && !COMPANION.test(frame))
    .map((frame) => frame.replace(/file:\/\/\/.+?(?=:\d+:\d+)/, (url) => fileURLToPath(url)));
  const marks = extensions.flatMap(({ path, resolvedPath, sourceInfo }) => {
    if (COMPANION.test(path) || path.startsWith("<")) return [];
    const home = sourceInfo?.origin === "package" && sourceInfo.baseDir ? spellings(sourceInfo.baseDir) : [];
    const files = spellings(resolvedPath ?? path);
    return [
      ...files.map((file) => ({ path, text: `${file}:`, exact: true })),
      ...[...files.map(dirname), ...home].map((folder) => ({ path, text: folder + sep })),
    ];
  });
  marks.sort((a, b) => b.text.length - a.text.length);
  const hits = frames.flatMap((frame) => marks.find(({ text }) => frame.includes(text)) ?? []);
  // Extensions in one folder share its other files, so there the file that called them decides.
  return (hits.find(({ exact, text }) => exact && text.startsWith(hits[0].text)) ?? hits[0])?.path ?? "";
}

/** Returns `(extension, work)`, which throws if `work` does not return in time. */
export function loopGuard() {
  const looped = new Set();
  let context, script;
  let inside = false;
  return (extension, work) => {
    if (inside) return work();
    const timeout = looped.has(extension) ? PATIENCE_MS.again : PATIENCE_MS.first;
    context ??= createContext({});
    script ??= new Script("work()");
    context.work = work;
    inside = true;
    try {
      return script.runInContext(context, { timeout, displayErrors: false });
    } catch (error) {
      if (error?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      looped.add(extension);
      throw new Error(`It did not return within ${timeout / 1000} s and was interrupted.`, { cause: error });
    } finally {
      inside = false;
      context.work = undefined;
    }
  };
}
