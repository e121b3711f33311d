// A phone that opens on the list first draws only what is in sight. The other rows and the chat behind them follow,
// a piece for each frame, so that a tap or a scroll never waits for all of them. The chat's code comes later too.
import { flushSync } from "svelte";
import { listing } from "../sessions/listing.svelte";
import { address } from "./address.svelte";

/** The least heights of a row, in pixels. */
const ROW = { plain: 50, grouped: 32 };

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A hidden page gets no frames. */
const listFirst = () => listing.view && !address.inFront && !document.hidden;

class Opening {
  /** How many of the list's rows are drawn. */
  rows = $state(Infinity);
  done = $state(true);
  Workspace = $state.raw<typeof import("./Workspace.svelte").default>();

  /** Resolves when the page has what its first frame needs. */
  async prepare() {
    if (!listFirst()) await this.#load();
  }

  /** Call it just before the page is mounted. Resolves when all is drawn. */
  async start() {
    const { view } = listing;
    if (this.Workspace || !view || !listFirst()) return this.#load();
    const screenful = Math.ceil(innerHeight / (view.grouped ? ROW.grouped : ROW.plain)) || Infinity;
    [this.rows, this.done] = [screenful, false];
    // A shortcut may be for something that is not there yet.
    addEventListener("keydown", () => flushSync(() => this.#finish()), { capture: true, once: true });
    await frame();
    const loading = this.#load();
    await frame();
    while (this.rows < view.rows.length) {
      this.rows += screenful;
      await frame();
    }
    this.#finish();
    await loading;
  }

  async #load() {
    this.Workspace ??= (await import("./Workspace.svelte").catch(console.warn))?.default;
  }

  #finish() {
    [this.rows, this.done] = [Infinity, true];
  }
}

export const opening = new Opening();
