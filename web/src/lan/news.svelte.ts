// What the server last said of colleagues. Only this is in the first load, for the count on the panel's button.
import { base } from "../api/base";
import { socket } from "../api/socket.svelte";
import type { Schemas } from "../api/types";

/** Whether the page is nothing but the panel. */
export const alone = location.pathname === `${base}/colleagues`;

class News {
  latest = $state.raw<Schemas["LanNews"]>();
  /** Unread messages and friend requests. */
  readonly count = $derived.by(() => {
    if (!this.latest?.status.on) return 0;
    const asking = this.latest.people.filter(({ standing }) => standing === "asking");
    return Object.values(this.latest.unread).reduce((sum, count) => sum + count, asking.length);
  });
}

export const news = new News();

socket.on("lan_news", (frame) => (news.latest = frame));
socket.onConnect(() => socket.send({ type: "watch_lan" }));
