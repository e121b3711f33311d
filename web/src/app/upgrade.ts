// Replaces a page whose build is not the server's, as soon as that loses nothing.
import { base } from "../api/base";
import { socket } from "../api/socket.svelte";
import { draftsAreSafe } from "../composer/draft.svelte";
import { build } from "./build";
import { shelfPrefix } from "./shelf";

let retry: ReturnType<typeof setTimeout> | undefined;

function wouldLoseWork() {
  const fields = document.querySelectorAll<HTMLInputElement>("dialog[open] :is(input, textarea)");
  const typed = [...fields].some((field) => field.value && !field.matches("[type=checkbox], [type=radio], [readonly]"));
  return typed || !draftsAreSafe() || !dispatchEvent(new Event("beforeunload", { cancelable: true }));
}

/** `before` runs once it is settled that the page goes. */
export async function reloadSafely(before?: () => Promise<unknown>) {
  clearTimeout(retry);
  if (!socket.answered || wouldLoseWork()) {
    retry = setTimeout(reloadSafely, 1000, before);
    return;
  }
  await before?.().catch(console.warn);
  location.reload();
}

/** Spares the cache of the served build, which its worker may be filling by now. */
async function dropCachedPage(served: string) {
  const prefix = shelfPrefix(`${base}/`);
  const names = (await window.caches?.keys()) ?? [];
  const stale = names.filter((name) => name.startsWith(prefix) && name !== prefix + served);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

function compare(served: string | null | undefined) {
  // The history's entry outlives a reload. If one did not help, as behind a proxy that caches, another will not.
  const attempt = `${build} ${served}`;
  if (!served || served === build || history.state?.attempt === attempt) return;
  void reloadSafely(() => {
    history.replaceState({ ...history.state, attempt }, "");
    return dropCachedPage(served);
  });
}

export function followBuild() {
  // Once the socket counts as connected, which is after its listeners have run.
  socket.on("hello", (hello) => setTimeout(compare, 0, hello.build));
  // Nobody greets a page that is signed out, and its form may be the part that changed.
  socket.onSignedOut(() => fetch(`${base}/`).then((page) => compare(page.headers.get("pidesk-build")), console.warn));
}
