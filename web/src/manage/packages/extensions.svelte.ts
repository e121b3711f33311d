// What the Extensions page knows, and the changes that it asks for.
import { call } from "../../api/http";
import type { Schemas } from "../../api/types";
import { Loaded } from "../loaded.svelte";
import { managePath } from "../path";

export type Package = Schemas["InstalledPackage"];
export type File = Schemas["ExtensionFile"];
type Listing = Schemas["ExtensionListing"];

export class Extensions {
  listing = new Loaded<Listing>();
  registrations = new Loaded<Schemas["Registrations"][]>();
  newer = new Loaded<string[]>();
  change = new Loaded();
  work = $state.raw<{ title: string; job: Schemas["JobView"]; running: boolean; recheck: boolean }>();
  changed = $state(false);
  #session: string;

  constructor(session: string) {
    this.#session = session;
  }

  get busy() {
    return this.change.busy || Boolean(this.work?.running);
  }

  async open() {
    await this.listing.load(() => this.#call("GET", "/glance"));
    if ((await this.refresh()) && !this.listing.value?.offline) await this.check();
  }

  async refresh() {
    const listed = await this.listing.load(() => this.#call("GET", ""));
    if (listed) void this.registrations.load(() => this.#call("POST", "/registrations"));
    return listed;
  }

  check = () => this.newer.load(() => this.#call("POST", "/check"));

  registered = (files: File[]) =>
    (this.registrations.value ?? []).filter(({ path }) => files.some((file) => file.enabled && file.path === path));

  search = (query: string, cursor: string) =>
    call<Schemas["PackageOffers"]>("GET", managePath("packages/store", this.#session, { query, cursor }));

  /** A change that is over when the server answers. */
  apply(method: string, path: string, body?: object) {
    return this.change.load(async () => {
      await this.#call(method, path, body);
      await this.refresh();
      this.changed = true;
    });
  }

  /** A change whose output is shown while it runs. */
  start(title: string, method: string, path: string, body?: object) {
    return this.change.load(async () => {
      const job = await this.#call<Schemas["JobView"]>(method, path, body);
      this.work = { title, job, running: true, recheck: Boolean(this.newer.value?.length) };
    });
  }

  async ended(succeeded: boolean) {
    const work = this.work!;
    await this.refresh();
    this.work = { ...work, running: false };
    this.changed ||= succeeded;
    if (work.recheck) await this.check();
  }

  #call<Answer>(method: string, path: string, body?: object) {
    return call<Answer>(method, managePath(`packages${path}`, this.#session), body);
  }
}
