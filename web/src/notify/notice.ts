// A notification as the server words it, for the page and the service worker alike.
export type Notice = { event?: string; title: string; body: string; session: string | null };

/** One for each session: the later replaces the earlier, and alerts again. */
export const options = ({ event, body, session }: Notice) => ({
  body,
  tag: `pidesk-${session ?? (event === "message" ? event : "")}`,
  renotify: true,
  data: { session },
});
