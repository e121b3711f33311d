// The reader's language, and `t`, which words a key in it. English is built in; the others load when chosen.
import { recall, remember } from "../api/storage";
import english from "./en";
import { spelled } from "./spelled";

export type Key = keyof typeof english | keyof (typeof import("./en/later"))["default"];
type Catalogue = Record<Key, string>;

let laterEnglish: Promise<Partial<Catalogue>> | undefined;

export const LANGUAGES = {
  en: { name: "English", load: async (): Promise<Partial<Catalogue>> => ({ ...english, ...(await laterEnglish) }) },
  "zh-CN": { name: "简体中文", load: async (): Promise<Catalogue> => (await import("./zh-CN")).default },
  ja: { name: "日本語", load: async (): Promise<Catalogue> => (await import("./ja")).default },
};
export type Tag = keyof typeof LANGUAGES;

function firstKnown(wishes: readonly string[]): Tag {
  const tags = Object.keys(LANGUAGES) as Tag[];
  return wishes.flatMap((wish) => tags.filter((tag) => tag.split("-")[0] === wish.split("-")[0]))[0] ?? "en";
}

class Language {
  tag = $state<Tag>("en");
  catalogue = $state.raw<Partial<Catalogue>>(english);
  #wanted: Tag = "en";

  start() {
    return this.#use(firstKnown([recall<string>("language") ?? "", ...navigator.languages]));
  }

  choose(tag: Tag) {
    remember("language", tag);
    return this.#use(tag);
  }

  /** Resolves when all words are there. Until then, one of en/later.ts is empty. */
  async later() {
    laterEnglish ??= import("./en/later").then(
      ({ default: words }) => ((this.catalogue = { ...words, ...this.catalogue }), words),
      () => ((laterEnglish = undefined), {}),
    );
    await laterEnglish;
  }

  async #use(tag: Tag) {
    this.#wanted = tag;
    const catalogue = await LANGUAGES[tag].load().catch(() => null);
    if (!catalogue || tag !== this.#wanted) return;
    this.catalogue = catalogue;
    this.tag = document.documentElement.lang = tag;
  }
}

export const language = new Language();

export function t(key: Key, values: Record<string, string | number> = {}): string {
  const words = language.catalogue[key] ?? (void language.later(), "");
  return words.replace(/\{(\w+)\}/g, (_, name) => spelled(String(values[name])));
}
