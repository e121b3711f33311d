// Dialogs go over our channel: pi reads no answer from stdin while it starts, and never says that one was withdrawn.
import { randomUUID } from "node:crypto";

export function withDialogs(ui, peers) {
  const ask = (request, options) =>
    peers
      .call(
        "dialog",
        { type: "extension_ui_request", id: randomUUID(), timeout: options?.timeout, ...peers.origin?.(), ...request },
        { role: "dialog", signal: options?.signal },
      )
      .catch(() => undefined);
  return Object.assign(ui, {
    select: (title, choices, options) => ask({ method: "select", title, options: choices }, options),
    confirm: async (title, message, options) => (await ask({ method: "confirm", title, message }, options)) === true,
    input: (title, placeholder, options) => ask({ method: "input", title, placeholder }, options),
    editor: (title, prefill, options) => ask({ method: "editor", title, prefill }, options),
  });
}
