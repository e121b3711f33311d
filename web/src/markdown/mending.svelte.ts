// Closes the marks that streaming text has left open. The library is large, so it loads with the first typing or run.
import { marked, render } from "./render";

let remend = $state.raw<typeof import("remend").default>();
let asked = false;

export function loadMending() {
  if (asked) return;
  asked = true;
  import("remend").then((module) => {
    remend = module.default;
    // The first drawing compiles the libraries' code and patterns, which no first token should wait for.
    marked.Lexer.lex("A line\n");
    render(remend("A first word"));
  }, console.warn);
}

export const canMend = () => remend !== undefined;

/** No text waits for the library: until it is there, an open mark shows as it was written. */
export function mend(text: string) {
  loadMending();
  return remend?.(text, { linkMode: "text-only", katex: false }) ?? text;
}
