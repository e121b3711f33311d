// What pi finds and makes of skills. Reading them runs nothing.

/** In pi's order of precedence. With `bare`, no settings file is read, so only the usual folders count. */
export async function locate({ cwd, trusted, bare }, { pi }) {
  const agentDir = pi.getAgentDir();
  const options = { projectTrusted: trusted };
  const settingsManager = bare
    ? pi.SettingsManager.inMemory({}, options)
    : pi.SettingsManager.create(cwd, agentDir, options);
  const found = await new pi.DefaultPackageManager({ cwd, agentDir, settingsManager }).resolve(async () => "skip");
  return found.skills;
}

/** Each path by itself, so that none hides another of the same name. */
export async function read({ paths }, { pi }) {
  const agentDir = pi.getAgentDir();
  return paths.map((path) => pi.loadSkills({ cwd: agentDir, agentDir, skillPaths: [path], includeDefaults: false }));
}
