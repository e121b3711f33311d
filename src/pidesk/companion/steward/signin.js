// pi's providers, and its own flows for signing in and out. No credential leaves this process.

/**
 * pi's own start, cut short before its session begins. Only that loads the built-in extensions, which add providers
 * and are not exported, and settles project trust as a session does. It spends the process, so calls are `fresh`.
 */
async function started({ cwd, flags }, pi) {
  const { PI_OFFLINE } = process.env;
  let services;
  pi.AgentSessionRuntime.prototype.setRebindSession = function () {
    services = this.services;
    throw new Error("Cut short");
  };
  process.chdir(cwd);
  await pi.main(flags).catch((error) => {
    if (!services) throw error;
  });
  if (PI_OFFLINE === undefined) delete process.env.PI_OFFLINE;
  return { ...services, allowNetwork: PI_OFFLINE === undefined };
}

const count = (modelRuntime, id) =>
  modelRuntime.getAvailableSnapshot().filter(({ provider }) => provider === id).length;

export async function providers(start, { pi }) {
  const { modelRuntime, diagnostics } = await started(start, pi);
  const way = (kind, auth) => auth && { kind, name: auth.name, interactive: Boolean(auth.login) };
  return {
    providers: modelRuntime.getProviders().map(({ id, name, auth }) => ({
      id,
      name,
      ways: [way("oauth", auth.oauth), way("api_key", auth.apiKey)].filter(Boolean),
      subscription: auth.oauth?.isSubscription === true,
      models: count(modelRuntime, id),
      ...modelRuntime.getProviderAuthStatus(id),
    })),
    warnings: diagnostics.map(({ message }) => message),
  };
}

export async function login({ provider, kind, ...start }, { pi, tell, ask, signal }) {
  const { modelRuntime, settingsManager, allowNetwork } = await started(start, pi);
  // A question's own signal withdraws it when something else has answered, such as the browser's redirect.
  const prompt = ({ signal: withdrawn, ...question }) => ask(question, withdrawn);
  const getDeviceId = () => settingsManager.getOrCreateDeviceId();
  await modelRuntime.login(provider, kind, { signal, prompt, notify: tell }, { getDeviceId });
  await settingsManager.flush();
  // Some providers name their models only to an account.
  const limit = AbortSignal.timeout(15_000);
  const { aborted, errors } = await modelRuntime.refresh({ providers: [provider], allowNetwork, signal: limit });
  return { models: count(modelRuntime, provider), refreshed: !aborted && !errors.size };
}

export async function logout({ provider }, { pi, signal }) {
  const modelRuntime = await pi.ModelRuntime.create({ refreshOnCreate: false });
  await modelRuntime.logout(provider, { signal });
}
