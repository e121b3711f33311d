// Addresses under `/api/lan`, and the words for sizes, times and keys.
import { base } from "../api/base";
import { call } from "../api/http";
import { language } from "../i18n/language.svelte";

export const part = encodeURIComponent;

export const lan = <Answer = void>(method: string, path: string, body?: object) =>
  call<Answer>(method, `/lan${path}`, body);

export const lanAddress = (path: string) => `${base}/api/lan${path}`;

export const SWITCHES = ["invisible", "pause_files", "quiet"] as const;

const UNITS = ["byte", "kilobyte", "megabyte", "gigabyte", "terabyte"];

export function size(bytes: number): string {
  const step = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1);
  const style = { style: "unit", unit: UNITS[step], unitDisplay: step ? "short" : "long" } as const;
  return (bytes / 1000 ** step).toLocaleString(language.tag, { ...style, maximumSignificantDigits: 3 });
}

export function time(seconds: number): string {
  const date = new Date(seconds * 1000);
  const day = date.toDateString() === new Date().toDateString() ? undefined : "medium";
  return date.toLocaleString(language.tag, { dateStyle: day, timeStyle: "short" });
}

/** Enough of a key to tell namesakes apart at a glance. Only the code proves who someone is. */
export const shortKey = (id: string) => id.slice(0, 8);
