"""A page's one WebSocket. Nothing is queued: whenever the page is ready, it gets what has changed."""

import asyncio
import time
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from pidesk.access.visit import Visit
from pidesk.app.workbench import Desk
from pidesk.errors import BaseError
from pidesk.manage.installation import installation
from pidesk.server import frames, shell
from pidesk.server.admission import takes_frame
from pidesk.server.catching_up import Listings, Stream, Streams
from pidesk.server.file_frames import FileRequest, FileTap
from pidesk.server.lan_frames import LanTap, WatchLan
from pidesk.server.notify_frames import Looking, NotifyTap
from pidesk.server.terminal_frames import TerminalRequest, TerminalTap
from pidesk.sessions.conversation import Feed
from pidesk.sessions.problems import problem_of
from pidesk.sessions.waiting import needs_in
from pidesk.transcript.items import View

_BEAT = 1.0
_page_frames: TypeAdapter[frames.PageFrame] = TypeAdapter(frames.PageFrame)


async def connect(socket: WebSocket) -> None:
    await socket.accept()
    await PageSocket(socket, socket.app.state.workbench.desk).serve()
    with suppress(RuntimeError, WebSocketDisconnect):
        await socket.close()


class PageSocket:
    def __init__(self, socket: WebSocket, desk: Desk) -> None:
        self._socket = socket
        self._desk = desk
        self._wake = asyncio.Event()
        self._browsing: frames.Browse | None = None
        self._listed: tuple[frames.Browse, int] | None = None
        self._listing: frames.Listing | None = None
        self._needs: tuple[int, object] | None = None
        self._handle = ""
        self._missing: str | None = None
        """The session to show as soon as it exists, as when it comes back from the trash."""
        self._streams: Streams = socket.app.state.streams
        self._listings: Listings = socket.app.state.listings
        self._stream: Stream | None = None
        self._opening: asyncio.Task[None] | None = None
        self._unavailable: frames.Unavailable | None = None
        self._terminals = TerminalTap(desk, self._wake)
        self._files = FileTap(desk, self._wake)
        self._news = NotifyTap(desk, self._wake)
        self._lan = LanTap(desk, self._wake)
        self._visit: Visit = socket.scope["visit"]

    @property
    def _feed(self) -> Feed | None:
        """None also once the page's next connection has taken it over."""
        return self._stream.feed if self._stream and self._stream.feed.wake is self._wake else None

    async def serve(self) -> None:
        self._desk.sessions.join(self._wake)
        tasks = [asyncio.create_task(work) for work in (self._listen(), self._speak(), self._desk.left.wait())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            with suppress(WebSocketDisconnect, ValidationError, KeyError):  # Gone, or not our page.
                done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            self._unwatch(may_return=True)
            self._terminals.close()
            self._files.close()
            self._news.close()
            self._lan.close()
            self._desk.sessions.leave(self._wake)

    async def _listen(self) -> None:
        async for text in self._socket.iter_text():
            frame = _page_frames.validate_json(text)
            if not takes_frame(self._visit, frame.type):
                continue
            if isinstance(frame, TerminalRequest):
                self._terminals.apply(frame)
                continue
            if isinstance(frame, FileRequest):
                self._files.apply(frame)
                continue
            match frame:
                case Looking():
                    self._news.apply(frame)
                case WatchLan():
                    self._lan.apply(frame)
                case frames.Acknowledge():
                    if self._stream and self._feed:
                        self._stream.acknowledge(frame.number)
                case frames.Browse():
                    self._browsing, self._listing = frame, None
                    self._listed = None
                case frames.Showing():
                    self._desk.sessions.inbox.show(self._wake, frame.ids)
                case frames.Watch():
                    self._unwatch()
                    self._opening = asyncio.create_task(self._watch(frame.handle, frame.handle, frame.since))
                case _:
                    watched = self._feed.conversation.screens if self._feed else None
                    if screens := self._desk.sessions.guests.panel(frame.key) or watched:
                        frame.apply(screens)
                    continue  # Only what pi makes of it is news.
            self._wake.set()

    async def _watch(self, handle: str, session_id: str, since: frames.Since | None = None) -> None:
        """The page knows a chat that it began by its `new~` handle, also once that has an id."""
        self._handle = handle
        try:
            session = await self._desk.sessions.get(session_id)
        except BaseError as error:
            self._missing = None if self._desk.sessions.exists(session_id) else session_id
            self._unavailable = frames.Unavailable(handle=handle, problem=problem_of(error))
        else:
            session.file_changed()
            self._stream = self._streams.open(session.conversation, self._wake, since)
            self._desk.sessions.mark_read(session.conversation)
        self._wake.set()

    def _unwatch(self, *, may_return: bool = False) -> None:
        if self._opening:
            self._opening.cancel()
        if self._stream:
            self._streams.leave(self._stream, self._wake, may_return=may_return)
            self._desk.sessions.trim_spares()
        self._stream = self._missing = None

    def _follow_trash(self) -> None:
        sessions = self._desk.sessions
        if self._feed and not sessions.is_open(self._feed.conversation):
            session_id = self._feed.conversation.id or self._handle
        elif self._missing and sessions.exists(self._missing):
            session_id = self._missing
        else:
            return
        self._unwatch()
        self._opening = asyncio.create_task(self._watch(self._handle, session_id))

    async def _speak(self) -> None:
        loop = asyncio.get_running_loop()
        frame: View | None = frames.Hello(
            build=shell.build(), demo=self._desk.demo, outside=self._visit.outside, installing=installation.running
        )
        spoke_at = 0.0
        while True:
            if frame:
                await self._socket.send_text(frame.model_dump_json())
                spoke_at = time.monotonic()
            else:
                alarm = loop.call_later(spoke_at + _BEAT - time.monotonic(), self._wake.set)
                await self._wake.wait()
                alarm.cancel()
            self._wake.clear()
            self._follow_trash()
            frame = self._needs_frame() or self._conversation_frame() or self._terminals.take()
            frame = frame or self._files.take() or self._news.take() or self._listing_frame() or self._lan.take()
            if not frame and time.monotonic() >= spoke_at + _BEAT:
                frame = frames.Beat()

    def _needs_frame(self) -> View | None:
        sessions, watched = self._desk.sessions, self._feed.conversation if self._feed else None
        before, self._needs = self._needs, (sessions.inbox.version, watched if sessions.inbox.open else None)
        if self._needs == before:
            return None
        return frames.Needs(needs=[*needs_in(sessions.inbox, watched)], guests=sessions.guests.with_statuses())

    def _conversation_frame(self) -> View | None:
        if unavailable := self._unavailable:
            self._unavailable = None
            return unavailable
        return self._stream.take(self._handle) if self._stream and self._feed else None

    def _listing_frame(self) -> View | None:
        sessions = self._desk.sessions
        if (
            not self._browsing
            or not sessions.listing.ready.is_set()
            or self._listed == (self._browsing, sessions.version)
            or (self._listing and self._feed and self._feed.conversation.rush.is_on)
        ):
            return None
        self._listed = self._browsing, sessions.version
        view = sessions.rows.view(self._browsing.query, self._browsing.limit, archive=self._browsing.archive)
        before, self._listing = self._listing, self._listings.frame(view)
        if self._listing == before:
            return None
        frame = self._listing if before else self._listings.since(self._browsing.since, self._listing)
        self._listings.keep(self._listing)
        return frame
