// What the server says of batches, asked for again each second while it is in sight.
import { call, troubleOf, type Trouble } from "../api/http";

const EVERY_MS = 1000;
const LIMIT_MS = 30_000;

export class Polled<Value> {
  value = $state.raw<Value>();
  /** It stays until an answer comes, beside the last value. */
  trouble = $state.raw<Trouble>();

  /** Follows `path` as it changes, for as long as the component lives. It rests while there is none. */
  constructor(path: () => string | undefined) {
    $effect(() => {
      const asked = path();
      if (!asked) return;
      let wanted = true;
      let timer: ReturnType<typeof setTimeout>;
      const ask = async () => {
        try {
          const value = document.hidden ? undefined : await call<Value>("GET", asked, undefined, LIMIT_MS);
          if (wanted && value) [this.value, this.trouble] = [value, undefined];
        } catch (error) {
          if (wanted) this.trouble = troubleOf(error);
        }
        if (wanted) timer = setTimeout(ask, EVERY_MS);
      };
      void ask();
      return () => ((wanted = false), clearTimeout(timer));
    });
  }
}
