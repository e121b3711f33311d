// Goes where a notification leads.
import { alone } from "../lan/news.svelte";
import { address, addressOf } from "../shell/address.svelte";
import { panel } from "../shell/panel.svelte";
import type { Target } from "./notice";

export function follow({ session, room }: Target) {
  if (room && alone) panel.wanted = { argument: room };
  else if (room) panel.show("colleagues", room);
  // In another tab, since leaving the colleagues' own page would end its uploads.
  else if (session && alone) open(addressOf(session));
  else if (session) address.go(session);
}
