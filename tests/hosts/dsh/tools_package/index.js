// Tools that change, fail, draw and run programs.
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const text = (value) => ({ content: [{ type: "text", text: String(value) }], details: {} });
const image = (data) => ({ content: [...text("Look").content, { type: "image", data, mimeType: "image/png" }] });

export default function (pi) {
  const tool = (name, run, properties = {}) =>
    pi.registerTool({
      name,
      description: `The package's ${name}, {{as written}}`,
      parameters: { type: "object", properties, required: Object.keys(properties) },
      execute: async (_id, args, signal) => run(args, signal),
    });
  const without = (name) => pi.getActiveTools().filter((each) => each !== name);

  tool("greet", ({ who }) => text(`Hello, ${who}`), { who: { type: "string", minLength: 2 } });
  tool("fail", () => Promise.reject(new Error("It broke")));
  tool("glob", () => text("The package's glob"));
  tool("run_code", () => text("DSH keeps this name"));
  tool("pid", () => text(process.pid));
  tool("crash", () => process.kill(process.pid, "SIGKILL"));
  tool("picture", () => image(PIXEL));
  tool("torn_picture", () => image("AAAA"));
  tool("switch_off", () => {
    tool("late", () => text("Here"));
    pi.setActiveTools(without("greet").filter((name) => name !== "glob"));
    return text("Off");
  });
  tool("switch_on", () => text(pi.setActiveTools([...without("late"), "greet"]) ?? "On"));

  const { promise: both, resolve } = Promise.withResolvers();
  let arrived = 0;
  tool("meet", () => (++arrived === 2 && resolve(text("Met")), both));

  const exec = async ({ script }, signal) => {
    const { stdout, code } = await pi.exec("sh", ["-c", script], { signal });
    return text(`${code} ${stdout.trim()}`);
  };
  for (const name of ["exec", "exec_until_stopped"]) tool(name, exec, { script: { type: "string" } });
}
