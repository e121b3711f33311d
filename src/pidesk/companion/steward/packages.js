// pi's package manager and extension loader, for the Extensions page.
const settingsOf = (pi, { cwd, trusted }) =>
  pi.SettingsManager.create(cwd, pi.getAgentDir(), { projectTrusted: trusted });

const packagesOf = (pi, { cwd, builtins }, settingsManager) =>
  new pi.DefaultPackageManager({ cwd, agentDir: pi.getAgentDir(), settingsManager, builtinExtensions: builtins });

/** Installs nothing and runs no extension. */
export async function list(place, { pi }) {
  const settings = settingsOf(pi, place);
  const packages = packagesOf(pi, place, settings);
  const own = ({ packages, extensions }) => ({ packages, extensions });
  const { extensions, skills, prompts, themes } = await packages.resolve(async () => "skip");
  return {
    settings: { user: own(settings.getGlobalSettings()), project: own(settings.getProjectSettings()) },
    errors: Object.fromEntries(settings.drainErrors().map(({ scope, error }) => [scope, error.message])),
    configured: packages.listConfiguredPackages(),
    resources: { extensions, skills, prompts, themes },
  };
}

export async function save({ setter, value, ...place }, { pi }) {
  const settings = settingsOf(pi, place);
  settings[setter](value);
  await settings.flush();
  for (const { error } of settings.drainErrors()) throw error;
}

/** For a process of its own, whose environment it changes. */
export async function updates({ env, ...place }, { pi }) {
  Object.assign(process.env, env);
  return packagesOf(pi, place, settingsOf(pi, place)).checkForAvailableUpdates();
}

/** For a process of its own: it runs the code at `paths`, and only that. */
export async function load({ cwd, paths, factories }, { pi }) {
  const loader = new pi.DefaultResourceLoader({
    cwd,
    agentDir: pi.getAgentDir(),
    settingsManager: pi.SettingsManager.inMemory({}, { projectTrusted: false }),
    additionalExtensionPaths: paths,
    extensionFactories: factories.map(({ name, make }) => ({
      name,
      factory: pi[make](),
      builtin: true,
      replaceable: true,
    })),
    noExtensions: true,
    noSkills: true,
    noPromptTemplates: true,
    noThemes: true,
    noContextFiles: true,
  });
  await loader.reload();
  const { extensions, errors, warnings, runtime } = loader.getExtensions();
  return {
    errors,
    warnings,
    extensions: extensions.map(({ path, tools, commands, handlers, flags, shortcuts }) => ({
      path,
      tools: [...tools.keys()],
      commands: [...commands.keys()],
      events: [...handlers.keys()],
      flags: [...flags.keys()],
      shortcuts: [...shortcuts.keys()],
      providers: runtime.pendingProviderRegistrations
        .filter((one) => one.extensionPath === path)
        .map((one) => one.name),
    })),
  };
}
