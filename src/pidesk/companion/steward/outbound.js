// What /share and /bug need to know of pi. Python chooses what of it is sent, and removes the secrets.
import os from "node:os";

const signedIn = (models) => models.getProviderAuthStatus("radius").configured;

function settingsOf(pi, cwd) {
  const projectTrusted = new pi.ProjectTrustStore(pi.getAgentDir()).get(cwd) === true;
  return pi.SettingsManager.create(cwd, pi.getAgentDir(), { projectTrusted });
}

export async function sharing({ cwd }, { pi }) {
  const destination = settingsOf(pi, cwd).getSessionShareDestination();
  return { destination, signedIn: signedIn(await pi.ModelRuntime.create()) };
}

/** This may renew the token, which is a request to Radius. */
export async function credential(_, { pi }) {
  const models = await pi.ModelRuntime.create();
  return (await models.getAuth("radius", { minOAuthValidityMs: 300_000 }))?.auth ?? null;
}

/** Loads the user's extensions, so it needs a process of its own. */
export async function facts({ cwd, loading, provider: name, id, summarise }, { pi, signal }) {
  const settingsManager = settingsOf(pi, cwd);
  const services = await pi.createAgentSessionServices({ cwd, settingsManager, resourceLoaderOptions: loading });
  const models = services.modelRuntime;
  const model = models.getModel(name, id);
  const provider = models.getProvider(name);
  const { extensions, errors } = services.resourceLoader.getExtensions();
  const { platform, arch, versions } = process;
  const runtime = versions.bun ? `bun/${versions.bun}` : `node/${process.version}`;
  return {
    system: { version: pi.VERSION, runtime, platform, arch, osRelease: os.release(), osVersion: os.version() },
    model,
    provider: provider && {
      id: provider.id,
      name: provider.name,
      baseUrl: provider.baseUrl,
      headers: provider.headers,
    },
    providerState: provider && {
      authTypes: [provider.auth.apiKey && "api_key", provider.auth.oauth && "oauth"].filter(Boolean),
      authStatus: models.getProviderAuthStatus(name),
      usingOAuth: models.isUsingOAuth(name),
      registeredByExtension: models.getRegisteredProviderIds().includes(name),
    },
    extensions: extensions.map(({ path, hidden = false, sourceInfo: { source, scope, origin } }) => {
      return { path, source, scope, origin, hidden };
    }),
    extensionErrors: errors.map(({ path, error }) => ({ path, error })),
    settings: { global: settingsManager.getGlobalSettings(), project: settingsManager.getProjectSettings() },
    signedIn: signedIn(models),
    summary: summarise && (await summary(pi, services, model, summarise, signal)),
  };
}

async function summary(pi, services, model, { entries, hint }, signal) {
  if (!model) throw new Error("pi does not know the session's model"); // Else it would pick another provider.
  const sessionManager = pi.SessionManager.inMemory(services.cwd);
  const { session } = await pi.createAgentSessionFromServices({ services, sessionManager, model });
  session.agent.state.messages = pi.buildSessionContext(entries).messages;
  return session.summarizeForBugReport({ hint, signal });
}
