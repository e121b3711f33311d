// A notification as the server words it, for the page and the service worker alike.
export type Notice = Target & { event?: string; title: string; body: string };
/** What a tap opens: a session, or a conversation with colleagues. */
export type Target = { session: string | null; room?: string | null };

/** One for each session: the later replaces the earlier, and alerts again. */
export const options = ({ event, body, session, room }: Notice) => ({
  body,
  tag: `pidesk-${session ?? (event === "message" ? event : "")}`,
  renotify: true,
  data: { session, room },
});
