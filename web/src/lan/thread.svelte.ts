// The messages of one room that are on show, and the transfers that belong to them.
import { SvelteMap } from "svelte/reactivity";
import { troubleOf, type Trouble } from "../api/http";
import type { Schemas } from "../api/types";
import { lan, part } from "./requests";

export type Message = Schemas["LanMessage"];
export type Transfer = Schemas["LanTransfer"];

const PAGE = 50;
const MOST_MESSAGES = 500;
const MOST_TRANSFERS = 100;

export const isUnderWay = ({ state }: Transfer) => ["waiting", "moving", "paused", "no_space"].includes(state);

export class Thread {
  messages = $state.raw<Message[]>();
  /** Asks for the earlier ones, if there are any. */
  before = $state<number | null>(null);
  /** Whether it shows the past around a search hit, rather than the end. */
  past = $state(false);
  trouble = $state.raw<Trouble>();
  readonly transfers = new SvelteMap<string, Transfer>();

  #room: string;
  #work = Promise.resolve();
  #due = false;

  constructor(room: string) {
    this.#room = `/rooms/${part(room)}`;
  }

  /** Takes in what is new. Calls that come while one waits are merged into it. */
  refresh() {
    if (this.#due) return;
    this.#due = true;
    void this.#inTurn(async () => {
      this.#due = false;
      if (this.past) return;
      const known = this.messages ?? [];
      // A receipt may be for any message that still waits.
      const waiting = known.findIndex(({ state }) => state === "waiting");
      const page = await this.#page(null, Math.min(PAGE + (waiting < 0 ? 0 : known.length - waiting), MOST_MESSAGES));
      const joint = known.findIndex(({ id }) => id === page.messages[0]?.id);
      if (joint <= 0) this.before = page.before;
      this.messages = [...known.slice(0, Math.max(joint, 0)), ...page.messages];
    });
  }

  earlier() {
    return this.#inTurn(async () => {
      if (this.before === null) return;
      const page = await this.#page(this.before, PAGE);
      [this.messages, this.before] = [[...page.messages, ...(this.messages ?? [])], page.before];
    });
  }

  reach(place: number) {
    return this.#inTurn(async () => {
      if (this.messages?.some((message) => message.place === place)) return;
      const page = await this.#page(place + PAGE / 2, PAGE);
      [this.messages, this.before, this.past] = [page.messages, page.before, true];
    });
  }

  toEnd() {
    this.past = false;
    this.refresh();
  }

  markRead() {
    const through = this.messages?.at(-1)?.place;
    if (through !== undefined) lan("POST", `${this.#room}/read`, { through }).catch(troubleOf);
  }

  cancel(id: string) {
    return this.#inTurn(() => lan("POST", `/transfers/${part(id)}/cancel`));
  }

  followTransfers() {
    return this.#inTurn(async () => {});
  }

  #page(before: number | null, limit: number) {
    const query = `limit=${limit}${before === null ? "" : `&before=${before}`}`;
    return lan<Schemas["LanHistory"]>("GET", `${this.#room}/messages?${query}`);
  }

  async #readTransfers() {
    const open = (this.messages ?? []).filter(({ id, attachment }) => {
      const transfer = this.transfers.get(id);
      return attachment && (!transfer || isUnderWay(transfer));
    });
    while (open.length) {
      const query = open.splice(0, MOST_TRANSFERS).map(({ id }) => `ids=${part(id)}`);
      for (const transfer of await lan<Transfer[]>("GET", `/transfers?${query.join("&")}`))
        this.transfers.set(transfer.message, transfer);
    }
  }

  /** One request at a time, so that an old answer never replaces a newer one. */
  #inTurn(step: () => Promise<void>) {
    return (this.#work = this.#work.then(async () => {
      try {
        await step();
        await this.#readTransfers();
        this.trouble = undefined;
      } catch (error) {
        this.trouble = troubleOf(error);
      }
    }));
  }
}
