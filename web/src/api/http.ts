// Calls to the server. Every failure becomes a `Failure` that the page can word.
import { unlock } from "../outside/unlock.svelte";
import { base } from "./base";
import type { Problem } from "./types";

/** One of the server's problems, or one of the two that it cannot report itself. */
export type Trouble = Omit<Problem, "code"> & { code: Problem["code"] | "network" | "server" };

export class Failure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.code);
  }
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof Failure) return error.trouble;
  throw error;
}

/** What the page asks for by itself, which is no reason to break in on someone who reads or types. */
const UNASKED = /\/(warm|completions|editor\/edits|stranded|receipt)(\?|$)/;

/** From outside, a request that needs the passphrase asks for it, and is then made again. */
export async function unlocking<Answer>(path: string, request: () => Promise<Answer>): Promise<Answer> {
  try {
    return await request();
  } catch (error) {
    // An open picker waits for pi to start and name its models.
    const wanted = !UNASKED.test(path) || (path.endsWith("/warm") && document.querySelector("dialog:modal"));
    if (troubleOf(error).code === "locked" && wanted && (await unlock.ask())) return request();
    throw error;
  }
}

export const call = <Answer = void>(method: string, path: string, body?: object, limitMs?: number) =>
  unlocking(path, () => once<Answer>(method, path, body, limitMs));

async function once<Answer>(method: string, path: string, body?: object, limitMs?: number): Promise<Answer> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(`${base}/api${path}`, {
      method,
      signal: limitMs ? AbortSignal.timeout(limitMs) : undefined,
      headers: body && { "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
    });
    text = await response.text();
  } catch {
    throw new Failure({ code: "network", subject: "", detail: "" });
  }
  const json = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : undefined;
  if (response.ok) return json;
  throw new Failure(json?.code ? json : { code: "server", subject: String(response.status), detail: text });
}

export const sessionPath = (handle: string) => `/sessions/${encodeURIComponent(handle)}`;

export const contentAddress = (handle: string, name: string) =>
  `${base}/api${sessionPath(handle)}/content/${encodeURIComponent(name)}`;

/** `crypto.randomUUID` is missing over plain HTTP. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
