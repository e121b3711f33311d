// pi's providers for a host: their models, one answer, and signing in. No credential leaves this process.

export async function list(_, { session: { modelRuntime } }, signal) {
  await modelRuntime.refresh({ allowNetwork: false, signal }); // Another process may have signed in.
  const added = modelRuntime.getRegisteredProviderIds();
  return {
    providers: modelRuntime.getProviders().map(({ id, name, auth }) => ({
      id,
      name,
      added: added.includes(id),
      ways: [auth.oauth?.login && "oauth", auth.apiKey?.login && "api_key"].filter(Boolean),
    })),
    models: (await modelRuntime.getAvailable()).map((model) => {
      const { provider, id, name, input, reasoning, contextWindow, maxTokens } = model;
      return { provider, id, name, input, reasoning, contextWindow, maxTokens };
    }),
  };
}

export async function answer({ number, provider, id, context, options }, { session: { modelRuntime }, peers }, signal) {
  const tell = (event) => void peers.call("gateway.tell", { number, event }).catch(() => {});
  let status;
  const onResponse = (response) => void (status = response.status);
  const model = modelRuntime.getModel(provider, id);
  const stream = modelRuntime.streamSimple(model, context, { ...options, signal, onResponse });
  for await (const { type, delta } of stream) tell({ type, delta });
  return { message: await stream.result(), status };
}

export async function login({ number, provider, kind }, { session: { modelRuntime, settingsManager }, peers }, signal) {
  const notify = (event) => void peers.call("gateway.tell", { number, event }).catch(() => {});
  // A question's own signal withdraws it when something else has answered, such as the browser's redirect.
  const prompt = ({ signal: withdrawn, ...event }) =>
    peers.call("gateway.ask", { number, event }, { signal: withdrawn ?? signal });
  const getDeviceId = () => settingsManager.getOrCreateDeviceId();
  await modelRuntime.login(provider, kind, { signal, prompt, notify }, { getDeviceId });
  // Some providers name their models only to an account.
  const allowNetwork = process.env.PI_OFFLINE === undefined;
  await modelRuntime.refresh({ providers: [provider], allowNetwork, signal: AbortSignal.timeout(15_000) });
}
