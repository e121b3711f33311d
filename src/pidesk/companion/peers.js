// All who are connected to this pi, each in some roles:
// `host` runs its Python extensions and sees its screens, `gate` judges a terminal's tool calls, `dialog` answers
// dialogs, and `events` follows what pi does. A call goes to all in one role, and the first answer counts.
import { Unreachable } from "./channel.js";

export class Peers {
  methods = {};
  /** With nobody in its role, a call waits for someone to come, instead of failing. */
  patient = false;
  onChange = () => {};
  /** If set, gives the fields by which a dialog says what work it belongs to. */
  origin;
  #all = new Set();
  #open = new Set();

  in(role) {
    return [...this.#all].filter((peer) => peer.roles.has(role));
  }

  /** The calls that wait in these roles go to `peer` too. */
  add(peer, roles) {
    if (!this.#all.has(peer)) {
      void peer.closed.then(() => {
        this.#all.delete(peer);
        for (const call of this.#open) call.check();
        this.onChange();
      });
    }
    this.#all.add(peer);
    const added = roles.filter((role) => !peer.roles.has(role));
    for (const role of added) peer.roles.add(role);
    for (const call of this.#open) if (added.includes(call.role)) call.offer(peer);
    this.onChange();
  }

  call(method, params, { role = "host", patient, signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const over = new AbortController();
      const ending = (settle) => (outcome) => {
        this.#open.delete(call);
        signal?.removeEventListener("abort", abort);
        over.abort(null);
        settle(outcome);
      };
      const [answer, fail] = [ending(resolve), ending(reject)];
      const abort = () => fail(new Error("Operation aborted"));
      let again = false;
      const call = {
        role,
        answer,
        check: () => (patient ?? this.patient) || this.in(role).length || fail(new Unreachable()),
        offer: (peer) => {
          // Work that was begun once may not be safe to begin anew. Python knows.
          const asked = again && method === "handle" ? { ...params, again } : params;
          again = true;
          peer
            .call(method, asked, { signal: over.signal, onProgress })
            .then(answer, (error) => error instanceof Unreachable || fail(error));
        },
      };
      this.#open.add(call);
      signal?.addEventListener("abort", abort);
      this.in(role).forEach(call.offer);
      call.check();
    });
  }

  cancelDialogs() {
    for (const call of this.#open) if (call.role === "dialog") call.answer(undefined);
  }

  giveUp() {
    this.patient = false;
    for (const call of this.#open) call.check();
  }
}
