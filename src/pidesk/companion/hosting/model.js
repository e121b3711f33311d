// Takes the model that a host lends. Child processes inherit it through model-guest.cjs.
import { fileURLToPath } from "node:url";
import guest from "./model-guest.cjs";

const PRELOAD = `--require ${JSON.stringify(fileURLToPath(new URL("model-guest.cjs", import.meta.url)))}`;

export async function lend(loan, state) {
  await state.session.setModel(take(loan, state));
}

export function take({ provider, config }, { sdk, session }) {
  const { env } = process;
  if (!env.NODE_OPTIONS?.includes(PRELOAD)) {
    env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ""} ${PRELOAD}`.trim();
    env.no_proxy = env.NO_PROXY = [env.no_proxy || env.NO_PROXY, "127.0.0.1"].filter(Boolean).join();
  }
  env.PIDESK_LENT_MODEL = JSON.stringify({ provider, config });
  guest.borrow(sdk);
  guest.watch();
  session.modelRuntime.registerProvider(provider, config);
  return session.modelRuntime.getModel(provider, config.models[0].id);
}
