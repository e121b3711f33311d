// The items that the page holds of a conversation, in blocks that are drawn or dropped as a whole.
import type { Item, Operation, Page, Schemas } from "../api/types";

/** Little enough to draw within a frame or two. */
const BLOCK_ITEMS = 16;
const BLOCK_CHARACTERS = 4000;

type Excerpt = Schemas["Excerpt"];

export const offsetOf = (place: string) => parseInt(place);

/** An item that was streamed has another key than the same item read from the file, but the same part of its entry. */
const partOf = (key: string) => key.replace(/^[^.]*/, "");

/** An item, with what must outlast its drawing. */
export class Cell {
  item: Item = $state.raw()!;
  /** Undefined until the reader folds or unfolds it. */
  open = $state<boolean>();

  constructor(item: Item) {
    this.item = item;
  }
}

export class Block {
  cells = $state.raw<Cell[]>([]);

  constructor(cells: Cell[]) {
    this.cells = cells;
  }
}

function blockful(next: () => Cell | undefined) {
  const cells: Cell[] = [];
  let characters = 0;
  while (cells.length < BLOCK_ITEMS && characters < BLOCK_CHARACTERS) {
    const cell = next();
    if (!cell) break;
    cells.push(cell);
    if (cell.item.kind === "answer" || cell.item.kind === "prompt") characters += cell.item.text.length;
  }
  return cells;
}

export class Transcript {
  blocks = $state.raw<Block[]>([]);
  readonly empty = $derived(this.blocks.every((block) => block.cells.every(({ item }) => item.kind === "entry")));
  /** Whether the last block is the end of the live conversation. After a jump it is not. */
  reachesEnd = $state(true);
  /** While another branch is being read: its last place. */
  elsewhere = $state<string | null>(null);
  /** The item that the view is to bring into sight. Each jump makes a new object. */
  target = $state.raw<{ cell: Cell; quiet: boolean }>();
  /** Goes up with each window from the server. */
  edition = $state(0);
  pageFailed = $state(false);
  /** Set by the view, to scroll as soon as a frame has been drawn. */
  ondrawn?: () => void;
  /** Set by the view too. */
  isDrawn?: (cell: Cell) => boolean;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- an index that nothing draws from
  #cells = new Map<string, Cell>();
  /** Held, but not yet in a block. */
  #reserve: Cell[] = [];
  /** The same, below the blocks. */
  #ahead: Cell[] = [];
  #older: string | null = null;
  #newer: string | null = null;
  /** The live end, kept up to date while a stretch that does not join it is shown. `#cells` then has only these. */
  #aside?: { cells: Cell[]; older: string | null };
  #following = $state(true);
  #fetching = false;
  #fetchPage: (before: string) => Promise<Page>;

  constructor(fetchPage: (before: string) => Promise<Page>) {
    this.#fetchPage = fetchPage;
  }

  /** Whether the reader is at the bottom. Setting it brings the live end back. */
  get following() {
    return this.#following;
  }

  set following(following: boolean) {
    this.#following = following;
    if (!following || this.reachesEnd) return;
    const { cells, older } = this.#aside ?? { cells: this.#shown(), older: this.#older };
    this.#showEnd(cells, older);
  }

  replace(page: Page) {
    this.edition++;
    if (!this.following && this.#replaceEnd(page.items)) return;
    const before = [...this.#cells.values()].filter((cell) => cell.open !== undefined);
    this.#cells.clear();
    const cells = page.items.map((item) => this.#hold(item));
    for (const { item, open } of before) {
      const cell = this.#cells.get(item.key);
      if (cell) cell.open = open;
    }
    this.#showEnd(cells, page.older);
  }

  /** The held item of this entry that has this key in the file. */
  cellAt(place: string, key: string) {
    return this.#shown().find(({ item }) => item.place === place && partOf(item.key) === partOf(key));
  }

  /** Shows a stretch from anywhere in the file, in place of what is shown. */
  enter(excerpt: Excerpt) {
    this.#aside ??= { cells: this.#shown(), older: this.#older };
    this.#reserve = [];
    this.#ahead = [];
    this.blocks = [];
    this.#older = excerpt.older;
    this.elsewhere = excerpt.elsewhere;
    this.#following = this.reachesEnd = this.pageFailed = false;
    this.#extend(excerpt);
  }

  /** Aims the view at a held item. Unless that is drawn, the blocks begin anew with it. */
  aim(cell: Cell, quiet: boolean) {
    this.#following = false;
    if (!this.blocks.some((block) => block.cells.includes(cell)) || !this.isDrawn?.(cell)) {
      const cells = this.#shown();
      const index = cells.indexOf(cell);
      this.#reserve = cells.slice(0, index);
      this.#ahead = cells.slice(index);
      this.blocks = [];
      this.revealNewer();
      this.revealOlder();
    }
    this.target = { cell, quiet };
  }

  /** Returns how many characters a streaming item has gained. */
  apply(operation: Operation): number {
    const cell = this.#cells.get(operation.op === "upsert" ? operation.item.key : operation.key);
    const before = cell?.item;
    if (operation.op === "upsert") {
      if (cell) cell.item = operation.item;
      else this.#add(operation.item);
    } else if (!cell) return 0;
    else if (operation.op === "append") cell.item = { ...cell.item, text: cell.item.text + operation.text };
    else this.#remove(cell);
    return before && "streaming" in before && before.streaming ? cell.item.text.length - before.text.length : 0;
  }

  /** Puts one more block at the top, if its items are here. */
  revealOlder(): boolean {
    if (!this.#reserve.length) return false;
    this.blocks = [new Block(blockful(() => this.#reserve.pop()).reverse()), ...this.blocks];
    return true;
  }

  /** The same at the bottom. */
  revealNewer(): boolean {
    const cells = blockful(() => this.#ahead.shift());
    if (cells.length) this.blocks = [...this.blocks, new Block(cells)];
    this.reachesEnd = !this.#aside && !this.#ahead.length;
    return cells.length > 0;
  }

  /** Fetches the page before when the reserve runs low. Tells whether there is news. */
  async fetchOlder(): Promise<boolean> {
    const cursor = this.#older;
    if (cursor === null || this.#fetching || this.pageFailed || this.#reserve.length > BLOCK_ITEMS) return false;
    this.#fetching = true;
    const page = await this.#fetchPage(cursor).catch(() => null);
    this.#fetching = false;
    if (cursor !== this.#older) return true;
    this.pageFailed = !page;
    if (!page) return false;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing draws from it
    const seen = new Set(this.#shown().map((cell) => cell.item.key));
    const unseen = page.items.filter((item) => !seen.has(item.key));
    this.#reserve = [...unseen.map((item) => (this.#aside ? new Cell(item) : this.#hold(item))), ...this.#reserve];
    this.#older = page.older;
    return true;
  }

  /** The same for the page after. */
  async fetchNewer(fetchPage: (after: string) => Promise<Excerpt>): Promise<boolean> {
    const cursor = this.#newer;
    if (cursor === null || this.#fetching || this.pageFailed || this.#ahead.length > BLOCK_ITEMS) return false;
    this.#fetching = true;
    const page = await fetchPage(cursor).catch(() => null);
    this.#fetching = false;
    if (cursor !== this.#newer) return true;
    this.pageFailed = !page;
    if (page) this.#extend(page);
    return !!page;
  }

  /** Adds a page below. Once that reaches the live end, the two are one conversation again. */
  #extend({ items, newer }: Excerpt) {
    const end = this.#aside!;
    const seam = end.cells.find(({ item }) => item.place)?.item.place;
    const joins = (item: Item) => !this.elsewhere && !!seam && !!item.place && offsetOf(item.place) >= offsetOf(seam);
    const overlap = items.findIndex(joins);
    this.#ahead.push(...(overlap < 0 ? items : items.slice(0, overlap)).map((item) => new Cell(item)));
    this.#newer = newer;
    if (this.elsewhere || (overlap < 0 && newer !== null)) return;
    const before = this.#shown();
    if (!before.length) this.#older = end.older;
    for (const cell of before) this.#cells.set(cell.item.key, cell);
    this.#ahead = [...this.#ahead, ...end.cells];
    this.#aside = undefined;
    this.#newer = null;
  }

  #shown() {
    return [...this.#reserve, ...this.blocks.flatMap((block) => block.cells), ...this.#ahead];
  }

  #showEnd(cells: Cell[], older: string | null) {
    this.#reserve = cells;
    this.#ahead = [];
    this.#older = older;
    this.#aside = this.target = undefined;
    this.#newer = this.elsewhere = null;
    this.pageFailed = false;
    this.#following = this.reachesEnd = true;
    this.blocks = [];
    this.revealOlder();
  }

  /** A reconnect sends the end again. Where it joins what is held, a reader further up keeps their place. */
  #replaceEnd(items: Item[]): boolean {
    const held = this.#aside?.cells ?? this.#shown();
    const start = held.findIndex(
      ({ item }) => item.entry !== null && item.entry === items[0]?.entry && item.key === items[0].key,
    );
    if (start < 0) return false;
    const end = held.slice(start);
    const differing = end.findIndex((cell, index) => cell.item.key !== items[index]?.key);
    // The session has moved in its tree, so what is shown may no longer lead to its end.
    if (!this.reachesEnd && (differing >= 0 || (this.elsewhere && items.length > end.length))) return false;
    if (differing >= 0) end.slice(differing).forEach((cell) => this.#remove(cell));
    for (const item of items) this.apply({ op: "upsert", item });
    this.pageFailed = false;
    return true;
  }

  #hold(item: Item) {
    const cell = new Cell(item);
    this.#cells.set(item.key, cell);
    return cell;
  }

  #add(item: Item) {
    const last = this.blocks.at(-1);
    if (!this.reachesEnd) (this.#aside?.cells ?? this.#ahead).push(this.#hold(item));
    else if (last && last.cells.length < BLOCK_ITEMS) last.cells = [...last.cells, this.#hold(item)];
    else this.blocks = [...this.blocks, new Block([this.#hold(item)])];
  }

  #remove(cell: Cell) {
    this.#cells.delete(cell.item.key);
    const block = this.blocks.findLast(({ cells }) => cells.includes(cell));
    const without = (cells: Cell[]) => cells.filter((other) => other !== cell);
    if (this.#aside) this.#aside.cells = without(this.#aside.cells);
    else if (block) block.cells = without(block.cells);
    else [this.#reserve, this.#ahead] = [without(this.#reserve), without(this.#ahead)];
  }
}
