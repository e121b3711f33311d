// Tells the server which handed-back messages this browser has, so that none is lost on the way or comes twice.
import { troubleOf } from "../api/http";
import { recall, remember } from "../api/storage";
import type { Chat } from "../sessions/chat.svelte";

const KEY = "returned";
const REMEMBERED = 500;

let known: string[] = [];

export const returnedBefore = () => [...new Set([...known, ...(recall<string[]>(KEY) ?? [])])];

/** Once their text is in the draft. If the receipt is lost, the next request for what was not sent carries it. */
export function confirmReturned(chat: Chat, ids: string[]) {
  if (!ids.length) return;
  remember(KEY, (known = [...returnedBefore(), ...ids].slice(-REMEMBERED)));
  chat.call("POST", "/receipt", { ids }).catch(troubleOf);
}
