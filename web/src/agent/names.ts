// Levels and amounts in the reader's language.
import { language, t, type Key } from "../i18n/language.svelte";

/** A level that a newer pi has added keeps pi's name. */
export function thinkingName(level?: string | null) {
  const key = `thinking.${level ?? "default"}`;
  return key in language.catalogue ? t(key as Key) : (level ?? "");
}

export const amount = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(language.tag, options);

export const dollars = (value: number) =>
  amount(value, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    maximumFractionDigits: value < 0.1 ? 4 : 2,
  });
