// The service worker's part in notifications: it shows what is pushed, and a tap goes to that session or room.
import { options, type Notice, type Target } from "./notice";

// The page's types are the DOM's, which has no service workers. This is the little that is used here.
type Lasting = { waitUntil(work: Promise<unknown>): void };
type Page = { url: string; focused: boolean; focus(): Promise<unknown>; postMessage(message: unknown): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(which: object): Promise<Page[]>; openWindow(address: string): Promise<unknown> };
  addEventListener(type: "push", listener: (event: Lasting & { data: { json(): Notice } | null }) => void): void;
  addEventListener(
    type: "notificationclick",
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
};

async function show(notice: Notice) {
  await self.registration.showNotification(notice.title, options(notice));
}

async function open({ session, room }: Target) {
  const { scope } = self.registration;
  const path = session ? `s/${encodeURIComponent(session)}` : room ? `colleagues?at=${encodeURIComponent(room)}` : "";
  const address = new URL(path, scope).href;
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = all.filter(({ url }) => url.startsWith(scope));
  const at = (wanted: string) => pages.find(({ url }) => url.split("?")[0] === wanted.split("?")[0]);
  // The colleagues' own page shows no sessions.
  const page = at(address) ?? pages.find(({ url }) => !url.startsWith(`${scope}colleagues`));
  if (!page) return self.clients.openWindow(address);
  // The page goes there by itself, which loses nothing that it holds.
  if (session || room) page.postMessage({ type: "open", session, room });
  return page.focus().catch(() => self.clients.openWindow(address));
}

// Safari ends a subscription whose pushes show nothing, so every one is shown. The server decides which are sent.
self.addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data ?? { session: null }));
});
