// The people and rooms that the panel draws, and which room is open.
import { socket } from "../api/socket.svelte";
import type { Schemas } from "../api/types";
import { Loaded } from "../manage/loaded.svelte";
import { news } from "./news.svelte";
import { lan, part, shortKey } from "./requests";

export type Person = Schemas["LanPerson"];
export type Room = Schemas["LanRoom"];
export type Decision = Schemas["LanDecision"]["action"];

class Office {
  readonly status = $derived(news.latest?.status);
  readonly people = $derived(news.latest?.people ?? []);
  readonly rooms = new Loaded<Room[]>();
  /** What the user last asked for, and why it failed. */
  readonly request = new Loaded();
  /** `place` is that of a message to show. */
  opened = $state.raw<{ room: string; place?: number }>();

  readonly #byId = $derived(new Map(this.people.map((person) => [person.id, person])));
  #followers: { room?: string; tell: () => void }[] = [];
  #stale = false;

  constructor() {
    socket.on("lan_news", ({ rooms }) => {
      for (const { room, tell } of this.#followers) if (!room || rooms.includes(room)) tell();
    });
    // Nothing says what changed while the page was away.
    socket.on("hello", () => this.#followers.forEach(({ tell }) => tell()));
  }

  person(id: string) {
    return this.#byId.get(id);
  }

  room(id: string) {
    return this.rooms.value?.find((room) => room.id === id);
  }

  unread(room: string) {
    return news.latest?.unread[room] ?? 0;
  }

  /** A person's name, with the start of their key if the name alone could mislead. */
  label(id: string, otherwise = "") {
    const person = this.person(id);
    if (person && !person.namesake) return person.name;
    return `${person?.name ?? otherwise} (${shortKey(id)})`;
  }

  /** Follows one room, or everything. Returns the function that ends this. */
  onChange(room: string | undefined, tell: () => void) {
    const follower = { room, tell };
    this.#followers.push(follower);
    return () => void (this.#followers = this.#followers.filter((other) => other !== follower));
  }

  async readRooms() {
    this.#stale = true;
    while (this.#stale && !this.rooms.busy && this.status?.on) {
      this.#stale = false;
      await this.rooms.load(() => lan("GET", "/rooms"));
    }
  }

  act(method: string, path: string, body?: object) {
    return this.request.load(() => lan(method, path, body));
  }

  decide(person: string, action: Decision) {
    return this.act("POST", `/people/${part(person)}/friendship`, { action });
  }
}

export const office = new Office();
