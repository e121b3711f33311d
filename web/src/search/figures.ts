// Words money, tokens and days in the reader's language.
import { amount, dollars } from "../agent/names";
import type { Schemas } from "../api/types";
import { language } from "../i18n/language.svelte";

export type Amount = Schemas["Amount"];
export type Measure = "cost" | "tokens";

export const DAY = 86_400_000;

export function figure(value: number, measure: Measure): string {
  return measure === "cost" ? dollars(value) : amount(value, { notation: "compact", maximumSignificantDigits: 3 });
}

/** Days are reckoned as midnights in UTC, where all are equally long. */
export const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
}

/** Kept, since a format is slow to make and the chart words every column. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function days(first: number, last = first, year?: "numeric"): string {
  const key = `${language.tag} ${year ?? ""}`;
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(language.tag, { year, month: "short", day: "numeric", timeZone: "UTC" });
  formats.set(key, format);
  return format.formatRange(first, last);
}
