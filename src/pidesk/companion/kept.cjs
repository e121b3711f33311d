// Lets pi fill in mcp.json's `${VARIABLES}` with the secrets that pidesk keeps, while no child process inherits them.
/* eslint-disable @typescript-eslint/no-require-imports -- An ES module as a preload would change how programs load. */
/* global process, require */
const file = process.env.PIDESK_KEPT;
delete process.env.PIDESK_KEPT;

if (file) {
  let kept = {};
  try {
    kept = JSON.parse(require("node:fs").readFileSync(file, "utf8"));
  } catch {
    // There are none yet, or the MCP page tells what is wrong with the file.
  }
  // A lookup by name reaches these. A copy of the environment, which is what a child gets, does not.
  const beneath = {};
  for (const [name, value] of Object.entries(kept ?? {})) {
    if (process.env[name] === "") delete process.env[name];
    Object.defineProperty(beneath, name, { value: String(value), writable: true });
  }
  Object.setPrototypeOf(process.env, beneath);
}
