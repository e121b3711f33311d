// pidesk's extension inside pi. It forwards between pi and Python, and decides nothing.
import { withDialogs } from "./dialogs.js";
import { installGate } from "./gate.js";
import { link } from "./link.js";
import { register } from "./python.js";
import { rehearse } from "./rehearsal.js";
import { watchVetoes } from "./vetoes.js";

const LINK = Symbol.for("pidesk.link"); // On globalThis, since pi loads its extensions anew on every reload.

/** `way` is how pi was told to load this. Of several ways, or several copies of pidesk, only the first counts. */
export async function companion(pi, sdk, way, loadUi, ai) {
  const origin = `${way} ${import.meta.url}`;
  const state = (globalThis[LINK] ??= Object.assign(link(sdk), { origin }));
  if (state.origin !== origin) return;
  state.pi ??= pi;
  // A sub-agent may load this file too.
  const onMain = (name, act) =>
    pi.on(name, (event, ctx) => (ctx.sessionManager === state.session?.sessionManager ? act(event) : undefined));
  onMain("session_start", () => {
    state.pi = pi;
    if (state.start?.card) watchVetoes(state);
  });
  // No event of RPC tells of these. A host that is alone has caused them itself.
  for (const name of ["session_start", "session_tree", "model_select"]) {
    onMain(name, () => {
      const others = state.peers.in("events").some((peer) => !peer.roles.has("host"));
      if (others) state.rpc.give({ type: "ui", name: "moved" });
    });
  }
  if (!state.start?.card) onMain("input", (event) => state.terminal?.onInput(event));
  onMain("session_shutdown", ({ reason }) => {
    state.occupied = reason === "reload";
    state.ui?.clear();
    state.terminal?.clear();
  });
  if (!state.start) return;
  state.peers.methods.rehearse = () => rehearse(sdk, ai, state.session.model?.api);

  const manifest = (state.manifest = await state.peers.call("manifest"));
  state.hostGates = manifest.gated;
  if (manifest.gated) installGate(state);
  if (manifest.ui === "tui") state.ui ??= (await loadUi()).installUi(state);
  if (state.ui) {
    // pi asks about trust before it binds a UI. Its own question, and any extension's, use this very context.
    pi.on("project_trust", (_, ctx) => {
      const notify = (message, notifyType) =>
        void state
          .publish({ type: "extension_ui_request", id: "trust", method: "notify", message, notifyType })
          .catch(() => {});
      Object.assign(ctx, { mode: "tui", hasUI: true, ui: withDialogs({ notify }, state.peers) });
      return { trusted: "undecided" };
    });
    onMain("resources_discover", () => void state.ui.started());
  }
  register(pi, state, manifest);
}
