// pi's own view of its models: which it can use, how it signs a request, and one call to a model.

/** A runtime for each call, so that it reads the files as they are now. */
async function withRuntime(pi, options, use) {
  const runtime = await pi.ModelRuntime.create(options);
  try {
    return await use(runtime);
  } finally {
    await runtime.dispose?.();
  }
}

const reference = (model) => `${model.provider}/${model.id}`;

export const builtIn = (_, { pi }) =>
  withRuntime(pi, { modelsPath: null, refreshOnCreate: false }, (runtime) =>
    runtime.getProviders().map(({ id }) => id),
  );

export const complaint = (_, { pi }) => withRuntime(pi, {}, (runtime) => runtime.getError() ?? "");

export const auth = ({ provider }, { pi, signal }) =>
  withRuntime(pi, {}, async (runtime) => (await runtime.getAuth(provider, { signal }))?.auth ?? {});

export const complete = ({ provider, id, context, options }, { pi, signal }) =>
  withRuntime(pi, {}, async (runtime) => {
    const model = runtime.getModel(provider, id);
    if (!model) throw new Error(runtime.getError() ?? `pi does not know ${provider}/${id}.`);
    const { auth = {} } = (await runtime.getAuth(model, { signal })) ?? {};
    const start = performance.now();
    const message = await runtime.completeSimple(model, context, { ...options, signal });
    return { message, auth, milliseconds: performance.now() - start };
  });

export const scope = ({ patterns }, { pi }) =>
  withRuntime(pi, {}, async (runtime) => {
    const matches = [];
    for (const pattern of patterns) {
      const { scopedModels } = await pi.resolveModelScopeWithDiagnostics([pattern], runtime);
      matches.push(scopedModels.map(({ model }) => reference(model)));
    }
    return { available: (await runtime.getAvailable()).map(reference), matches };
  });

export async function enable({ patterns }, { pi }) {
  const settings = pi.SettingsManager.create(process.cwd(), pi.getAgentDir(), { projectTrusted: false });
  settings.setEnabledModels(patterns ?? undefined);
  await settings.flush();
  const [failure] = settings.drainErrors();
  if (failure) throw failure.error;
}
