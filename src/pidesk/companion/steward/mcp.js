// Signing in to one MCP server. `pi mcp login` would open a browser on this machine and take no pasted address, so
// pi's own `/mcp login` runs here, in a session that has this server and nothing else.

export async function login({ name, config, source, variables, cwd }, { pi, tell, ask }) {
  Object.assign(process.env, variables);
  const mcp = pi.createMcpExtension({
    loadConfig: () => ({ servers: [{ name, config, source, scope: "global" }], errors: [] }),
    openUrl: (link) => tell({ link }),
  });
  const settingsManager = pi.SettingsManager.inMemory();
  const resourceLoader = new pi.DefaultResourceLoader({
    cwd,
    agentDir: pi.getAgentDir(),
    settingsManager,
    noExtensions: true,
    noSkills: true,
    noPromptTemplates: true,
    noThemes: true,
    noContextFiles: true,
    extensionFactories: [mcp],
  });
  await resourceLoader.reload();
  const sessionManager = pi.SessionManager.inMemory();
  const { session } = await pi.createAgentSession({ cwd, resourceLoader, settingsManager, sessionManager });
  const notices = [];
  const uiContext = {
    notify: (text, level) => notices.push({ text, level }),
    setStatus() {},
    // pi withdraws the question when the browser reaches its callback.
    input: (_title, placeholder, { signal }) => ask({ placeholder }, signal).catch(() => undefined),
  };
  try {
    await session.bindExtensions({ uiContext, mode: "rpc", onError: ({ error }) => uiContext.notify(error, "error") });
    await session.prompt(`/mcp login ${name}`);
    return notices;
  } finally {
    session.dispose();
  }
}
