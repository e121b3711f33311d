// The list of sessions, as the server last sent it.
import { base } from "../api/base";
import { socket } from "../api/socket.svelte";
import { recall, remember } from "../api/storage";
import type { Schemas } from "../api/types";
import { build } from "../app/build";

const KEY = `listing${base}`;
const FIRST_ROWS = 60;
/** Few, so that the messages that match are in sight below them. */
const FIRST_MATCHES = 6;

type View = Schemas["Listing"];
type Kept = { build?: string; view: View };

/** What to draw until the socket speaks: the list that came with the page, or the one from the last visit. */
function firstView(): View | undefined {
  const given = document.getElementById("listing")?.textContent;
  if (given) return JSON.parse(given);
  const kept = recall<Kept>(KEY);
  return kept?.build === build ? kept?.view : undefined;
}

class Listing {
  view = $state.raw(firstView());
  readonly rows = $derived(this.view?.rows);
  query = $state("");
  archive = $state(false);
  #limit = FIRST_ROWS;

  constructor() {
    socket.onConnect(() => this.#browse(this.view?.token));
    socket.on("listing", (frame) => this.#take(frame));
    socket.on("listing_changes", ({ rows, rest }) =>
      this.#take({ ...rest, rows: rows.map((row) => (typeof row === "number" ? this.rows![row] : row)) }),
    );
    socket.onSignedOut(() => remember(KEY, null));
  }

  #take(view: View) {
    // A row that is the same object as before is not drawn again.
    const held = Object.fromEntries((this.rows ?? []).map((row) => [JSON.stringify(row), row]));
    this.view = { ...view, rows: view.rows.map((row) => held[JSON.stringify(row)] ?? row) };
    // Only where a worker can open the page again, as the server's own comes with a list.
    const plain = !this.query && !this.archive && view.rows.length <= FIRST_ROWS;
    if (plain && navigator.serviceWorker) remember(KEY, { build, view } satisfies Kept);
  }

  search(query: string, archive = this.archive) {
    this.query = query;
    this.archive = archive;
    this.#limit = query.trim() ? FIRST_MATCHES : FIRST_ROWS;
    this.#browse();
  }

  extend() {
    if (this.#limit > (this.rows?.length ?? 0)) return;
    this.#limit += 2 * FIRST_ROWS;
    this.#browse();
  }

  #browse(since?: string) {
    socket.send({ type: "browse", query: this.query, limit: this.#limit, archive: this.archive, since });
  }
}

export const listing = new Listing();
