"""What a page has been told, kept beyond its connection, so that the next one need only send what it missed."""

import asyncio
import hashlib
import secrets
from itertools import count

from pidesk.server import frames
from pidesk.sessions.conversation import Conversation, Feed
from pidesk.sessions.rows import ListView

KEPT_SECONDS = 15 * 60
MOST_KEPT = 32
MOST_ROWS = 10_000
_numbers = count(1)
"""One series for all streams, so that a late acknowledgement never counts for another conversation."""


class Stream:
    """One page's frames of one conversation. At most one is unacknowledged, so at most one can be lost."""

    def __init__(self, conversation: Conversation, wake: asyncio.Event) -> None:
        self.token = secrets.token_hex(12)
        self.feed = Feed(conversation, wake)
        self._applied = 0
        self._in_flight: frames.Window | frames.Changes | None = None
        self._lost = False
        self._shown: tuple[object, str | None] | None = None

    def acknowledge(self, number: int) -> None:
        if self._in_flight and self._in_flight.number == number:
            self._applied, self._in_flight, self._lost = number, None, False

    def resume(self, number: int, wake: asyncio.Event) -> bool:
        """Go on after the frame that the page applied last, if that is possible."""
        self.acknowledge(number)
        if number != self._applied:
            return False
        self._lost = self._in_flight is not None
        self.feed.resume(wake)
        return True

    def take(self, handle: str) -> frames.Window | frames.Changes | None:
        if self._in_flight:
            lost, self._lost = self._lost, False
            # A new chat may have got its id since, and the screens start anew.
            return self._in_flight.model_copy(update={"handle": handle, "screens": []}) if lost else None
        held = self._holds_back()
        if not held and (window := self.feed.take_window()):
            page, state = window
            self._in_flight = frames.Window(
                handle=handle, token=self.token, number=next(_numbers), items=page.items, older=page.older, state=state
            )
            return self._in_flight
        operations, changed = ([], None) if held else self.feed.take_changes()
        screens = self.feed.take_screens()
        if operations or changed or screens:
            self._in_flight = frames.Changes(
                handle=handle, number=next(_numbers), operations=operations, screens=screens, state=changed
            )
        return self._in_flight

    def _holds_back(self) -> bool:
        """A sent message shows at once. The steps of the run's start come with its first token, in one drawing."""
        conversation = self.feed.conversation
        before, self._shown = self._shown, (conversation.rush.wait, conversation.id)
        return bool(conversation.rush.wait) and before == self._shown and conversation.status in ("starting", "running")


class Streams:
    """A connection is known by its `wake`. One that has died unnoticed loses its stream to the page's next."""

    def __init__(self) -> None:
        self._all: dict[str, Stream] = {}
        self._parked: dict[Stream, asyncio.TimerHandle] = {}

    def open(self, conversation: Conversation, wake: asyncio.Event, since: frames.Since | None) -> Stream:
        stream = self._all.get(since.token) if since else None
        if since and stream and stream.feed.conversation is conversation and stream.resume(since.number, wake):
            if expiry := self._parked.pop(stream, None):
                expiry.cancel()
            return stream
        stream = Stream(conversation, wake)
        self._all[stream.token] = stream
        return stream

    def leave(self, stream: Stream, wake: asyncio.Event, *, may_return: bool) -> None:
        if stream.feed.wake is not wake:
            return
        if not may_return:
            self._close(stream)
            return
        stream.feed.pause()
        self._parked[stream] = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._close, stream)
        if len(self._parked) > MOST_KEPT:
            self._close(next(iter(self._parked)))

    def _close(self, stream: Stream) -> None:
        if expiry := self._parked.pop(stream, None):
            expiry.cancel()
        del self._all[stream.token]
        stream.feed.close()


class Listings:
    """The lists that were last sent, each under a hash of its content."""

    def __init__(self) -> None:
        self._kept: dict[str, frames.Listing] = {}

    def frame(self, view: ListView) -> frames.Listing:
        return frames.Listing(**dict(view), token=hashlib.sha256(view.model_dump_json().encode()).hexdigest()[:24])

    def keep(self, listing: frames.Listing) -> None:
        self._kept.pop(listing.token, None)
        self._kept[listing.token] = listing
        while sum(len(kept.rows) + len(kept.pins) + 1 for kept in self._kept.values()) > MOST_ROWS:
            del self._kept[next(iter(self._kept))]

    def since(self, token: str | None, listing: frames.Listing) -> frames.Listing | frames.ListingChanges:
        if not (held := self._kept.get(token or "")):
            return listing
        places = {row.id: place for place, row in enumerate(held.rows)}
        rows = [
            places[row.id] if row.id in places and held.rows[places[row.id]] == row else row for row in listing.rows
        ]
        return frames.ListingChanges(rows=rows, rest=listing.model_copy(update={"rows": []}))
