// Keeps an element in step with growing Markdown. Finished blocks are drawn once; only the tail is drawn again.
import type { Token } from "marked";
import { highlightWhenSeen } from "./highlight";
import { canMend, mend } from "./mending.svelte";
import { marked, render } from "./render";

/** A block that streams on past this is drawn in pieces, so that the cost of a chunk does not grow with it. */
const LONGEST_TAIL = 3000;
/** Characters that mean nothing to Markdown in the middle of a line. */
const PLAIN = /^[\p{L}\p{N} ]+$/u;

export class Drawing {
  #element: HTMLElement;
  #text = "";
  #streaming = false;
  #mended = false;
  /** How much of the text is drawn for good, and the nodes of the rest. */
  #settled = 0;
  #tail: ChildNode[] = [];
  /** The opening line of a code block that was cut, which its next piece needs. */
  #fence = "";
  /** Whether the pieces may differ from the text drawn whole. */
  #approximate = false;
  #releases: (() => void)[] = [];
  #redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  update(source: string, streaming: boolean) {
    // marked does the same, and our offsets must agree with its tokens.
    const text = source.replace(/\r\n?/g, "\n");
    const mended = streaming && canMend();
    if (text === this.#text && streaming === this.#streaming && mended === this.#mended) return;
    if (streaming && this.#streaming && mended === this.#mended && this.#lengthen(text)) return;
    // An extension's transformer may rewrite the tail with every chunk, which leaves the finished blocks standing.
    if (!this.#streaming || !text.startsWith(this.#text.slice(0, this.#settled))) this.clear();
    else if (!text.startsWith(this.#text)) this.#approximate = true;
    this.#text = text;
    this.#streaming = streaming;
    this.#mended = mended;
    this.#tail.forEach((node) => node.remove());
    if (streaming) {
      this.#settleBlocks();
      const tail = render(mend(this.#rest));
      this.#tail = [...tail.childNodes];
      this.#element.append(tail);
    } else {
      this.#settle(this.#rest.length);
      if (this.#approximate) this.#redraw = setTimeout(() => this.#drawWhole(), 100);
    }
  }

  clear() {
    clearTimeout(this.#redraw);
    this.#releases.splice(0).forEach((release) => release());
    this.#element.replaceChildren();
    this.#settled = 0;
    this.#fence = "";
    this.#approximate = false;
  }

  get #rest() {
    return this.#fence + this.#text.slice(this.#settled);
  }

  /** Most chunks are plain words after plain words. They need no parsing, and leave a selection standing. */
  #lengthen(text: string) {
    if (text.length - this.#settled > LONGEST_TAIL || !text.startsWith(this.#text)) return false;
    const added = text.slice(this.#text.length);
    const [, word, gap] = /([\p{L}\p{N}]+)( ?)$/u.exec(this.#text.slice(-40)) ?? [];
    const block = this.#tail.findLast((node) => node instanceof Element);
    const end = block?.nodeName === "P" ? block.lastChild : undefined;
    if (!word || !PLAIN.test(added) || !(end instanceof Text)) return false;
    const shown = end.data.trimEnd();
    if (!shown.endsWith(word)) return false;
    end.replaceData(shown.length, end.length, gap + added);
    this.#text = text;
    return true;
  }

  #drawWhole() {
    this.clear();
    this.#settle(this.#text.length);
  }

  #settleBlocks() {
    const rest = this.#rest;
    // The last line may yet turn out to belong to the block before it, as "2" does when "." follows.
    const whole = rest.slice(0, rest.lastIndexOf("\n") + 1);
    const tokens = new marked.Lexer(marked.defaults).blockTokens(whole, []);
    const last = tokens.findLast((token) => token.type !== "space");
    if (tokens.some((token) => token.type === "def")) this.#approximate = true;
    const start = last ? whole.lastIndexOf(last.raw.trimEnd()) : 0;
    if (start > 0) this.#settle(start);
    if (this.#rest.length > LONGEST_TAIL) this.#cut(last);
  }

  #cut(block: Token | undefined) {
    const rest = this.#rest;
    const opening = block?.type === "code" ? /^ *(```|~~~).*\n/.exec(rest)?.[0] : undefined;
    const header = block?.type === "table" ? /^.*\n.*\n/.exec(rest)?.[0] : undefined;
    const item = block?.type === "list" ? rest.lastIndexOf(block.items.at(-1).raw.trimEnd()) : 0;
    const places = [item, rest.lastIndexOf("\n") + 1, rest.lastIndexOf(" ") + 1];
    this.#settle(places.find((place) => place > this.#fence.length + LONGEST_TAIL / 2) ?? rest.length);
    this.#element.lastElementChild?.classList.add("continued");
    this.#fence = opening ?? header ?? "";
    this.#approximate = true;
  }

  #settle(length: number) {
    const fragment = render(this.#rest.slice(0, length));
    const blocks = [...fragment.querySelectorAll<HTMLElement>("code[data-language]")];
    const formulas = [...fragment.querySelectorAll<HTMLElement>("code[data-maths]")];
    this.#element.append(fragment);
    // If a library cannot be fetched, the source stays.
    if (formulas.length) import("./maths").then(({ typeset }) => formulas.forEach(typeset), console.warn);
    for (const code of blocks) {
      const language = code.dataset.language!;
      if (language === "mermaid") import("./diagram").then(({ drawDiagram }) => drawDiagram(code)).catch(console.warn);
      else this.#releases.push(highlightWhenSeen(code, language));
    }
    this.#settled += length - this.#fence.length;
    this.#fence = "";
  }
}
