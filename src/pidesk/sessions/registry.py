"""All open sessions of one workbench: opened when watched, and forgotten when nothing needs them."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from pidesk.client import PiClient
from pidesk.client.holders import holder_of_file
from pidesk.extensions import Extension
from pidesk.needs.inbox import Inbox
from pidesk.runtime.presence import Card
from pidesk.runtime.waiting import wait_up_to
from pidesk.sessions import talk
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.deliveries import Deliveries
from pidesk.sessions.elsewhere import Elsewhere
from pidesk.sessions.endings import Ending
from pidesk.sessions.folders import suggest_folders
from pidesk.sessions.guests import Guests
from pidesk.sessions.kept import Kept
from pidesk.sessions.listing import Listing
from pidesk.sessions.live import LiveSession
from pidesk.sessions.marks import Marks
from pidesk.sessions.names import Names
from pidesk.sessions.orphans import Orphans
from pidesk.sessions.processes import Processes
from pidesk.sessions.rows import Rows
from pidesk.sessions.settings import Settings
from pidesk.sessions.surroundings import Surroundings
from pidesk.sessions.taken import Rewound, Taken
from pidesk.sessions.trash import Trash
from pidesk.sessions.unsent import Stranded
from pidesk.sessions.views import Folders, Problem, ProblemError
from pidesk.sessions.visitors import Visitors
from pidesk.store.state import Shelf, State
from pidesk.workspace.snapshots.store import Snapshots
from pidesk.workspace.worktrees.worktree import Worktree, holding

NEW = "new~"
_UNWATCHED_SECONDS = 60
_PATIENCE_WITH_A_START = 10


class Sessions:
    def __init__(
        self, listing: Listing, state: State, env: Mapping[str, str], project: Path, settings: Settings
    ) -> None:
        self.listing = listing
        self.env = env
        self.project = project
        """The folder of the next new session."""
        self.version = 0
        """Goes up whenever the rows may have changed."""
        self.extensions = settings.extensions
        self.inbox = Inbox(settings.unseen_seconds, self._wake_pages)
        self.inbox.on_redraw = self._nudge_pages
        self.guests = Guests(self.inbox)
        self.on_ending: Callable[[Ending], None] = lambda _: None
        self.snapshots = Snapshots(state.path.parent)
        self.worktrees = Shelf(state, "worktrees", Worktree, lenient=True)
        kept = Shelf(state, "sessions", Kept)
        self._around = Surroundings(
            env,
            state.path.parent,
            listing,
            settings.extensions,
            self.inbox,
            kept,
            self._rows_changed,
            self._started,
            lambda ending: self.on_ending(ending),
            settings.reclaim_seconds,
            self.snapshots,
            Shelf(state, "snapshots", Taken),
            Shelf(state, "rewinds", Rewound),
            unsent := Shelf(state, "unsent", Stranded),
            Deliveries(state, unsent),
        )
        self._open: list[LiveSession] = []
        self._new: dict[str, LiveSession] = {}
        self._pages: set[asyncio.Event] = set()
        self._deliveries = self._around.deliveries
        self._orphans = Orphans(self._around)
        self._live_rows: list[tuple[str, str, bool]] = []
        self._leaving: set[str] = set()
        self._stirred = asyncio.Event()
        self.leave_running = False
        """Set before the end, to leave each pi for the next server."""
        self.marks = Marks(state, self._marks_changed)
        self.rows = Rows(listing, self.marks, self._open)
        self.names = Names(listing, self.marks)
        self.processes = Processes(self._open, self.marks, settings)
        self.trash = Trash(state, listing, self.marks, unsent, self._closed)
        self._visitors = Visitors(env, self._around.owner, self._session_for, self._in_use)
        listing.on_change = self._files_changed

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.listing.run())
                tasks.create_task(self._visitors.run())
                while True:
                    await self._rest()
                    await self.processes.put_away(keep_spare=bool(self._pages))
                    await self._forget_unwanted()
        finally:
            await self.guests.close()
            await asyncio.gather(*(session.close(leave_running=self.leave_running) for session in self._open))
            await self.marks.flush()

    def build_in(self, extensions: Callable[[], Sequence[Extension]]) -> None:
        """They are asked for before each message, and an idle pi that has others is reloaded."""
        self._around.built_in = extensions

    def join(self, page: asyncio.Event) -> None:
        self._pages.add(page)
        self.listing.watched.set()
        self._visitors.rouse()

    def leave(self, page: asyncio.Event) -> None:
        self._pages.discard(page)
        self.inbox.show(page, ())
        if not self._pages:
            self.listing.watched.clear()

    def trim_spares(self) -> None:
        """Of the empty chats that nobody looks at, one keeps its pi."""
        for session in [s for s in self._unused() if s.agent or s.busy][:-1]:
            session.spawn(session.hibernate())

    async def reconfigure(self, *, upgraded: bool = False) -> None:
        """pi's files have changed, or with `upgraded` pi itself. It waits for no pi, and ends no run."""
        self._around.models = None
        for session in self._open:
            session.reconfigure(upgraded=upgraded)

    async def get(self, handle: str) -> LiveSession:
        """Opening a session starts no process and changes no file."""
        await self._visitors.arrived()
        if handle in self._leaving:
            raise ProblemError("no_session", handle)
        if not (session := self._find(handle)):
            session = self._begin(handle) if handle.startswith(NEW) else await self._read(handle)
        if self._orphans and session.conversation.id is None:
            await self._orphans.hand_to(session, self._find)
        session.seen_at = time.monotonic()
        return session

    def running_as(self, session_id: str) -> LiveSession | None:
        return next((s for s in self._open if s.agent and s.agent.client.state.session_id == session_id), None)

    def exists(self, handle: str) -> bool:
        return handle in self.listing.snapshot.sessions and handle not in self._leaving

    def is_known_as(self, conversation: Conversation, handle: str) -> bool:
        return handle == conversation.id or bool((found := self._find(handle)) and found.conversation is conversation)

    def is_open(self, conversation: Conversation) -> bool:
        return any(session.conversation is conversation for session in self._open)

    def works_in(self, folder: Path) -> bool:
        """Some session has a run or a `!` command going in this folder, in one within it, or in one around it."""
        conversations = (session.conversation for session in self._open)
        busy = (c.cwd.resolve() for c in conversations if c.status != "idle" or c.queue.shell_runs)
        folder = folder.resolve()
        return any(cwd.is_relative_to(folder) or folder.is_relative_to(cwd) for cwd in busy)

    def mark_read(self, conversation: Conversation) -> None:
        if conversation.id:
            self.marks.set_unread(conversation.id, False)

    async def rename(self, handle: str, name: str) -> None:
        """It starts no pi. One that is there, or starting, is told."""
        session = self._find(handle)
        await self.names.give(handle, name, session.conversation if session else None)
        if session and (session.agent or session.busy):
            session.spawn(self.names.tell_live(session))

    async def send(self, handle: str, message_id: str, *message: Any, **how: Any) -> Any:
        """Takes and returns what `talk.send` does. A message that is sent again with the same id is delivered once."""
        session = await self.get(handle)
        if session.conversation.id is None:
            cwd, session.first_handle = session.conversation.cwd, handle
            worktree = holding(self.worktrees.all().values(), cwd)  # It is for this one session.
            self.project = worktree.in_main(cwd) if worktree else cwd
        return await self._deliveries.once(message_id, lambda: session.spawn(talk.send(session, *message, **how)))

    async def warm(self, handle: str, *, without_extensions: bool = False) -> None:
        session = await self.get(handle)
        if without_extensions:
            session.args = ["--no-extensions"]
        warmed = await session.see_through(session.warm())
        session.recorder.warm()
        if not warmed:
            # This file waits for a real message. Any pi can tell the models meanwhile.
            if self._around.models is None:
                await self._begin(f"{NEW}spare").warm_unattended()
            session.conversation.models, session.conversation.problem = self._around.models, None
            session.conversation.changed()

    def folders(self, typed: str) -> Folders:
        """Blocking."""
        return suggest_folders(typed, self.project, (s.cwd for s in self.listing.snapshot.sessions.values()))

    def _find(self, handle: str) -> LiveSession | None:
        """An extension can move a pi to a session that is open already. Only the one with that pi can write."""
        found = (session for session in self._open if handle in (session.conversation.id, session.first_handle or None))
        return self._new.get(handle) or max(found, key=lambda session: bool(session.agent), default=None)

    def _conversation(self, cwd: Path, handle: str | None = None, title: str = "") -> Conversation:
        conversation = Conversation(cwd, Elsewhere(self._around.env), handle, title)
        conversation.trust.look(self.env, cwd)
        return conversation

    def _unused(self) -> list[LiveSession]:
        return [s for s in self._open if not (s.conversation.id or s.conversation.feeds or s.conversation.outgoing)]

    def _begin(self, handle: str) -> LiveSession:
        """An empty chat that nobody looks at any more is the spare: a fresh pi, already started."""
        unused = sorted(self._unused(), key=lambda session: not (session.agent or session.busy))
        spare = next((s for s in unused if s.conversation.cwd == self.project and s.is_untouched()), None)
        if spare:
            self._new = {other: session for other, session in self._new.items() if session is not spare}
        else:
            self._open.append(spare := LiveSession(self._conversation(self.project), self._around))
        self._new[handle] = spare
        self._stirred.set()
        return spare

    async def _read(self, handle: str) -> LiveSession:
        if not (summary := await self.listing.find(handle)):
            if not (session := self._find(handle)):
                if not (cwd := self._orphans.claim(handle)):
                    raise ProblemError("no_session", handle)
                self._open.append(session := LiveSession(self._conversation(cwd, handle), self._around))
                self._stirred.set()
                session.settle()
            return session
        conversation = self._conversation(Path(summary.cwd), handle, self.marks.of(handle).title(summary))
        await asyncio.to_thread(conversation.show, Path(summary.path), self.listing)
        conversation.reading.transcript.end_calls()
        if not os.path.isdir(summary.cwd):
            conversation.problem = Problem(code="folder_gone", subject=summary.cwd)
        if handle in self._leaving:
            raise ProblemError("no_session", handle)
        self._stirred.set()
        if not (session := self._find(handle)):
            self._open.append(session := LiveSession(conversation, self._around))
            if session.unsent.inherits and not holder_of_file(Path(summary.path), {**os.environ, **self.env}):
                session.settle()
        return session

    async def _session_for(self, card: Card) -> LiveSession:
        """The open session that this pi belongs in. One that has moved takes its windows along."""
        path = Path(card.session_file or "")
        if stored := path.is_file():
            await self.listing.refresh({str(path)})
        handle = self.listing.handle_of(path) or card.session_id
        followed = next((s for s in self._open if s.agent and s.agent.card and s.agent.card.pid == card.pid), None)
        if followed:
            await followed.follow()
            followed.conversation.cwd = Path(card.cwd)
            if not any(other is not followed for other in self._all_of(handle)):
                return followed
            self._remove(followed)
            await followed.close(leave_running=True)
            self._wake_pages()
        conversation = self._conversation(Path(card.cwd), handle)
        if stored and not self._find(handle):
            await asyncio.to_thread(conversation.show, path, self.listing)
            self.names.show(conversation)
        if not (session := self._find(handle)):
            self._open.append(session := LiveSession(conversation, self._around))
        return session

    @asynccontextmanager
    async def _closed(self, handle: str) -> AsyncIterator[None]:
        """For this block the session has no pi, and cannot be opened."""
        with suppress(TimeoutError):  # A pi that is only starting, because someone typed, is no reason to refuse.
            async with asyncio.timeout(_PATIENCE_WITH_A_START):
                while any(s.busy and s.conversation.status == "idle" for s in self._all_of(handle)):
                    await asyncio.sleep(0.05)
        sessions = self._all_of(handle)
        if handle in self._leaving or any(session.busy for session in sessions):
            raise ProblemError("busy")
        for session in sessions:
            session.refuse_if_not_ours()
        summary = self.listing.snapshot.sessions.get(handle)
        unjoined = summary and not any(session.agent for session in sessions)
        if summary and unjoined and holder_of_file(Path(summary.path), {**os.environ, **self.env}):
            raise ProblemError("held")
        self._leaving.add(handle)
        try:
            for session in sessions:
                self._remove(session)
            await asyncio.gather(*(session.close() for session in sessions))
            yield
        finally:
            self._leaving.discard(handle)
            self._wake_pages()

    def _all_of(self, handle: str) -> list[LiveSession]:
        return [session for session in self._open if session.conversation.id == handle]

    def _files_changed(self, paths: set[str] | None) -> None:
        for session in self._open:
            if paths is None or str(session.conversation.reading.path) in paths:
                self.names.show(session.conversation)
                session.file_changed()
        self.names.drop_overtaken()
        self._wake_pages()

    def _marks_changed(self) -> None:
        for session in self._open:
            self.names.show(session.conversation)
        self._wake_pages()

    async def _started(self, session_id: str | None, client: PiClient) -> None:
        """A name given meanwhile reaches pi here."""
        self._stirred.set()
        await self.processes.note_launch(client)
        if session_id:
            await self.names.tell(session_id, client)

    def _rows_changed(self) -> None:
        conversations = (session.conversation for session in self._open if session.agent)
        rows = [(c.id, c.title, c.status != "idle") for c in conversations if c.id]
        if rows == self._live_rows:
            return
        before, self._live_rows = self._live_rows, rows
        for handle in {h for h, _, running in before if running} - {h for h, _, running in rows if running}:
            if not any(session.conversation.feeds for session in self._all_of(handle)):
                self.marks.set_unread(handle, True)
        self._wake_pages()

    def _wake_pages(self) -> None:
        self.version += 1
        self._nudge_pages()

    def _nudge_pages(self) -> None:
        for page in self._pages:
            page.set()

    def _in_use(self) -> bool:
        return bool(self._pages) or any(session.agent or session.busy for session in self._open)

    async def _rest(self) -> None:
        """With no pi and no page, only what is still open needs one more look."""
        pause: float | None = _UNWATCHED_SECONDS if self._open else None
        if any(session.agent for session in self._open):
            await asyncio.sleep(self.processes.interval)
            return
        self._stirred.clear()
        await wait_up_to(pause, self._stirred)

    async def _forget_unwanted(self) -> None:
        for session in list(self._open):
            wanted = session.agent or session.busy or session.conversation.feeds or session.conversation.queue.owed
            if not wanted and session in self._open and time.monotonic() - session.seen_at >= _UNWATCHED_SECONDS:
                self._remove(session)
                await session.close()

    def _remove(self, session: LiveSession) -> None:
        self._open.remove(session)
        self._new = {handle: other for handle, other in self._new.items() if other is not session}
