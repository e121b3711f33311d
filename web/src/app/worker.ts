// The service worker, at /sw.js. It keeps the page's own files, so that the page opens at once and offline.
import "../notify/worker";
import { shelfPrefix } from "./shelf";

/** The server puts both in front of this script, so that each build has a worker of its own. */
declare const BUILD: string;
declare const FIRST_FILES: string[];

// The compiler takes either a window's types or a worker's, and this project has a window's.
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Lasting & { request: Request; respondWith(response: Promise<Response>): void };
const worker = self as unknown as {
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const root = new URL("./", location.href);
const prefix = shelfPrefix(root.pathname);
const cacheName = prefix + BUILD;
const held = (address: string) => caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);

/** All or nothing, and never what a proxy's own sign-in page answers in our place. */
async function keepShell() {
  const page = await fetch(root, { redirect: "error" });
  if (page.headers.get("pidesk-build") !== BUILD) throw new Error("The server has another build.");
  const cache = await caches.open(cacheName);
  await cache.addAll(FIRST_FILES);
  await cache.put(root, page);
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function shell(event: Fetching) {
  const page = await held(root.href);
  if (!page) event.waitUntil(keepShell().catch(console.warn));
  return page ?? fetch(event.request);
}

async function asset(event: Fetching) {
  const kept = await held(event.request.url);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok && response.headers.get("cache-control")?.includes("immutable")) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(event.request.url, copy)));
  }
  return response;
}

// Notifications need the worker even where there is no room for the files.
worker.addEventListener("install", (event) =>
  event.waitUntil(Promise.all([keepShell().catch(console.warn), worker.skipWaiting()])),
);
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(root.href)) return;
  const address = url.slice(root.href.length).split("#")[0];
  // Any other query may be a link that signs in, which only the server can take.
  if (mode === "navigate" && /^(s\/[^/?]+|colleagues)?(\?at=[^&]*)?$/.test(address)) event.respondWith(shell(event));
  else if (/^assets\/[^/?]+$/.test(address)) event.respondWith(asset(event));
});
