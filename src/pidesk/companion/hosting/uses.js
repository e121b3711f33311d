// Which parts of pi's API the packages use, so that Python can name those that its host does not carry.
import { describe } from "../probe.js";
import { tell } from "./calls.js";

export const registered = (_, { session }) => session.extensionRunner.extensions.map(describe);

/** Tells of the first call of each of these methods. */
export function watchUi(state, ui, methods) {
  for (const method of methods) {
    const original = ui[method];
    let told = false;
    if (typeof original !== "function") continue;
    ui[method] = (...args) => {
      if (!told) tell(state, "used", { name: `ui.${method}` });
      told = true;
      return original.apply(ui, args);
    };
  }
}
