// One thing that a page asks the server for. Of overlapping requests, the last one counts.
import { troubleOf, type Trouble } from "../api/http";

export class Loaded<Value = unknown> {
  value = $state.raw<Value>();
  trouble = $state.raw<Trouble>();
  busy = $state(false);
  #latest = 0;

  /** Whether it worked. The old value stays while it runs, and if it fails. */
  async load(request: () => Promise<Value>): Promise<boolean> {
    const number = ++this.#latest;
    [this.busy, this.trouble] = [true, undefined];
    try {
      const value = await request();
      if (number === this.#latest) this.value = value;
      return true;
    } catch (error) {
      if (number === this.#latest) this.trouble = troubleOf(error);
      return false;
    } finally {
      if (number === this.#latest) this.busy = false;
    }
  }
}
