// Tells the server which handed-back messages this browser has, so that none is lost on the way or comes twice.
import { troubleOf } from "../api/http";
import { recall, remember } from "../api/storage";
import type { Schemas } from "../api/types";
import type { Chat } from "../sessions/chat.svelte";

const KEY = "returned";
const REMEMBERED = 500;

let known: string[] = [];

const returnedBefore = () => [...new Set([...known, ...(recall<string[]>(KEY) ?? [])])];

/** A request whose answer `put` adds to the draft. If the receipt is lost, the next such request carries it. */
export async function takeBack(
  chat: Chat,
  method: "POST" | "DELETE",
  path: string,
  put = (text: string, images: string[]) => chat.draft.putBack(text, images),
) {
  const body = method === "POST" ? { ids: returnedBefore() } : undefined;
  const { text, images, ids } = await chat.call<Schemas["Returned"]>(method, path, body);
  if (!ids.length) return;
  const had = returnedBefore();
  // An answer that is late can be overtaken by the second handing back.
  if (!ids.every((id) => had.includes(id))) put(text, images);
  remember(KEY, (known = [...had, ...ids].slice(-REMEMBERED)));
  chat.call("POST", "/receipt", { ids }).catch(troubleOf);
}
