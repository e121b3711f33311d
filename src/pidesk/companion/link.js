// The companion's state, which lasts as long as the process, and how peers come and go.
import { spawn } from "node:child_process";
import { Channel } from "./channel.js";
import { sessionCommands } from "./commands.js";
import { withDialogs } from "./dialogs.js";
import { Door } from "./door.js";
import { installGate } from "./gate.js";
import "./kept.cjs";
import { Peers } from "./peers.js";
import { contextActions } from "./python.js";
import { RecentShows } from "./recent.js";
import { SharedRpc } from "./rpc.js";
import { serveSession } from "./session-rpc.js";
import { Terminal } from "./terminal.js";
import { checkToolCalls, wrapBinding } from "./wraps.js";

const LAST_RESORT_MS = 30_000;

/** `sdk` is pi's package. Without PIDESK_CHANNEL no pidesk started this pi, and only a terminal's is opened to peers. */
export function link(sdk) {
  const start = JSON.parse(process.env.PIDESK_CHANNEL ?? "null");
  delete process.env.PIDESK_CHANNEL; // The agent's shell must not find it.
  const peers = new Peers();
  const shows = new RecentShows();
  let door, address;
  const state = {
    sdk,
    start,
    peers,
    rpc: new SharedRpc(peers),
    kept: {},
    scopes: new Map(),
    lastScope: 0,
    vetoes: [],
    hookOf: new WeakMap(),
    door: () => (door ??= new Door(sdk.getAgentDir())),
    /** Puts a record into the host's events. */
    publish(record) {
      shows.note(record);
      return peers.call("publish", record, { patient: false });
    },
  };
  const welcome = (peer) =>
    Object.assign(peer, { methods: peers.methods, onLine: (line) => state.rpc.take(peer, line) });
  Object.assign(peers.methods, sessionCommands(state), contextActions(state), joining(state, shows));
  if (start) peers.add(welcome(Channel.to(start.address)), start.roles);
  if (start?.detached) outliveHost(state);

  wrapBinding(sdk.AgentSession, async (session, bindings) => {
    // pi shuts the main session down before it binds the next. Any other is a sub-agent's, however it is bound.
    if (state.occupied && session !== state.session) return;
    if (state.gated) await checkToolCalls(session);
    if (session !== state.session) vacateOnDispose(state, session);
    Object.assign(state, { session, bindings, occupied: true });
    if (bindings.mode === "tui" && !state.ui) (state.terminal ??= new Terminal(state)).adopt(bindings);
    else if (!start?.card) return;
    else withDialogs(bindings.uiContext, peers);
    state.ui?.adopt(bindings);
    await state.hosting?.(session, bindings);
    if (!start?.detached) serveSession(state);
    address ??= state.door().address(welcome);
    const shared = state.door().show({ holder: "terminal", ...start?.card, address }, session.sessionManager);
    if (shared) state.terminal?.expectWord();
  });
  return state;
}

/** Once the installed file is removed, pi loads the companion no more, and no `session_shutdown` reaches it. */
function vacateOnDispose(state, session) {
  const { dispose } = session;
  session.dispose = (...args) => {
    if (state.session === session) state.occupied = false;
    return dispose.apply(session, args);
  };
}

function joining(state, shows) {
  const { peers, rpc } = state;
  return {
    about: () => ({
      manifest: state.manifest,
      gateOwner: state.gateOwner,
      kept: state.kept,
      trusted: state.session?.settingsManager.isProjectTrusted(),
    }),
    /** What a host wants its successor to know. */
    keep: (kept) => void Object.assign(state.kept, kept),
    join({ roles }, _, peer) {
      if (roles.includes("host") && peers.in("host").length) throw new Error("This pi has a host already");
      if (roles.includes("events")) rpc.catchUp(peer);
      if (roles.includes("host")) for (const record of shows.all()) peer.call("publish", record).catch(() => {});
      peers.add(peer, roles);
      if (roles.includes("desk")) state.terminal?.joined();
    },
    /** From now on, the workbench with this state folder judges the calls. */
    async turn_gate_on({ owner }, _, peer) {
      installGate(state);
      await checkToolCalls(state.session);
      for (const other of peers.in("gate")) if (other !== peer) other.roles.delete("gate");
      state.gateOwner = owner;
      peers.add(peer, ["gate"]);
    },
    has_had: ({ once }) => rpc.hasHad(once),
    forget_once: ({ once }) => rpc.forget(once),
    cancel_dialogs: () => peers.cancelDialogs(),
    count_guests: () => peers.in("events").filter((peer) => !peer.roles.has("host")).length,
  };
}

/** Calls wait for the next host. If none comes in time, a command of Python's ends this pi and its children. */
function outliveHost(state) {
  const { peers, rpc, start } = state;
  const [program, ...args] = start.detached.ending;
  let timer;
  function end() {
    void state.session?.abort();
    peers.giveUp();
    const options = { detached: true, stdio: "ignore", windowsHide: true };
    spawn(program, [...args, String(process.pid)], options).on("error", () => process.kill(process.pid));
    setTimeout(() => process.kill(process.pid), LAST_RESORT_MS);
  }
  rpc.standInForPipes();
  peers.patient = true;
  peers.onChange = () => {
    if (peers.in("host").length) timer = clearTimeout(timer);
    // One that has no session yet has no card, so nobody could find it.
    else timer ??= setTimeout(end, state.session ? start.detached.seconds * 1000 : 0);
  };
}
