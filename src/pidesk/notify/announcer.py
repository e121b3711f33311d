"""Decides what is worth a notification, and when: what happens in a session at which nobody looks."""

import asyncio
import hashlib
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from pidesk.errors import StateError
from pidesk.needs.inbox import OpenNeed
from pidesk.notify.outlets import Outlets
from pidesk.notify.records import Told
from pidesk.notify.windows import Window
from pidesk.notify.wording import Happening, Kind, gist_of
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.endings import Ending
from pidesk.sessions.guests import Asker
from pidesk.sessions.order import folder_name
from pidesk.sessions.registry import Sessions
from pidesk.store.state import Shelf, State
from pidesk.workspace.worktrees.worktree import holding

log = logging.getLogger("pidesk")
_GATHERING = 0.5
"""What happens within so many seconds is told together."""
_BURST, _PER_SECONDS = 6, 30
_RECONNECTING = 2
"""After a start, pages get this long to say what they look at."""
_ASKED_AGAIN_WITHIN = 60
_MOST_MENTIONED = 100
_LONG_RUN = 30
"""Nobody knows who looks at a terminal or a program. Whoever began a shorter run is probably still there."""


class Announcer:
    def __init__(self, sessions: Sessions, state: State, outlets: Outlets) -> None:
        self._sessions = sessions
        self._outlets = outlets
        self._windows: list[Window] = []
        self._endings: dict[Conversation, Ending] = {}
        """One at which a window seems to look stays here, until that window shows that it is awake."""
        self._mentioned: deque[tuple[Happening, Callable[[], bool]]] = deque(maxlen=_MOST_MENTIONED)
        self._announced: set[str] = set()
        self._told = Shelf(state, "announced", Told, lenient=True)
        self._digests: dict[str, str] = {}
        self._stirred = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        sessions.on_ending = self._on_ending
        sessions.inbox.listeners.append(self._stirred.set)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._spawn(self._run())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def hear(self, before: Window | None, now: Window) -> None:
        """A page has spoken, so it was awake for all that ended before its eyes."""
        for conversation in list(self._endings):
            if self._looks(now, conversation) or (before and self._looks(before, conversation)):
                del self._endings[conversation]
        self._windows = [window for window in self._windows if window is not before] + [now]
        if not before or before.language != now.language:
            self._spawn(self._outlets.follow_language(now.browser, now.language))

    def forget(self, window: Window) -> None:
        self._windows.remove(window)

    def mention(self, happening: Happening, while_true: Callable[[], bool]) -> None:
        """News from outside the sessions. It is dropped if it is stale when its turn comes."""
        self._mentioned.appendleft((happening, while_true))
        self._stirred.set()

    def _on_ending(self, ending: Ending) -> None:
        if not ending.conversation.holder.view or ending.seconds >= _LONG_RUN:
            self._endings[ending.conversation] = ending
            self._stirred.set()

    async def _run(self) -> None:
        started, sent_at = time.monotonic(), deque[float](maxlen=_BURST)
        inherited = saved = self._told.get("").requests
        while True:
            # While something is held back, its lookers may leave or lapse at any moment.
            if not self._endings and self._sessions.inbox.open.keys() <= self._announced:
                await self._stirred.wait()
            earliest = sent_at[0] + _PER_SECONDS if len(sent_at) == _BURST else started + _RECONNECTING
            await asyncio.sleep(max(_GATHERING, earliest - time.monotonic()))
            self._stirred.clear()
            if inherited and time.monotonic() < started + _ASKED_AGAIN_WITHIN:
                inherited = self._recognise(inherited)
            needs = self._take_needs()
            happenings = [happening for _, happening in needs]
            if happenings := happenings + self._take_endings() + self._take_mentioned():
                sent_at.append(time.monotonic())
                self._spawn(self._tell(happenings, [need for need, _ in needs]))
            self._digests = {key: digest for key, digest in self._digests.items() if key in self._sessions.inbox.open}
            if saved != (saved := sorted(self._digests.values())):
                await self._save(saved)

    def _recognise(self, inherited: list[str]) -> list[str]:
        """Passes over the requests that the server before announced. Returns those that are not back yet."""
        missing = list(inherited)
        for need in self._sessions.inbox.open.values():
            if need.id not in self._announced and (digest := _digest(need)) in missing:
                missing.remove(digest)
                self._announced.add(need.id)
                self._note_called(need)
        return missing

    def _take_needs(self) -> list[tuple[OpenNeed, Happening]]:
        self._announced &= self._sessions.inbox.open.keys()
        due = [
            (need, happening)
            for need in self._sessions.inbox.open.values()
            if need.id not in self._announced and (happening := self._worth_telling(need))
        ]
        self._announced.update(need.id for need, _ in due)
        return due

    def _worth_telling(self, need: OpenNeed) -> Happening | None:
        match need.owner:
            # What an extension asks in a chat that nobody has begun holds up no work.
            case Conversation() as owner if (owner.id or owner.outgoing) and not self._is_looked_at(owner):
                return self._happening("needs_you", owner, gist_of(need.asked))
            # Its card is in every chat.
            case Asker(guest=guest) if not any(window.looks_at for window in self._windows):
                return Happening("needs_you", None, folder_name(guest.view.cwd), guest.view.host, gist_of(need.asked))
        return None

    def _take_endings(self) -> list[Happening]:
        due = [self._endings.pop(where) for where in list(self._endings) if not self._is_looked_at(where)]
        return [
            self._happening("failed" if ending.failed else "finished", ending.conversation, ending.text)
            for ending in due
            if ending.conversation.activity == "idle"  # Otherwise it has gone on, and will end again.
        ]

    def _take_mentioned(self) -> list[Happening]:
        """The latest first."""
        due = [happening for happening, is_fresh in self._mentioned if is_fresh()]
        self._mentioned.clear()
        return due

    def _happening(self, kind: Kind, conversation: Conversation, detail: str) -> Happening:
        cwd = conversation.cwd
        if worktree := holding(self._sessions.worktrees.all().values(), cwd):  # Its own name may tell of the task.
            cwd = worktree.in_main(cwd)
        return Happening(kind, conversation.id, folder_name(str(cwd)), conversation.title, detail)

    async def _tell(self, happenings: list[Happening], needs: list[OpenNeed]) -> None:
        if await self._outlets.tell(happenings, self._windows):
            for need in needs:
                self._note_called(need)

    def _note_called(self, need: OpenNeed) -> None:
        self._sessions.inbox.wait_longer(need.id)
        self._digests[need.id] = _digest(need)
        self._stirred.set()

    async def _save(self, digests: list[str]) -> None:
        with suppress(StateError):  # At worst, a restart tells of them again.
            await self._told.change("", lambda told: setattr(told, "requests", digests))

    def _is_looked_at(self, conversation: Conversation) -> bool:
        return any(self._looks(window, conversation) for window in self._windows)

    def _looks(self, window: Window, conversation: Conversation) -> bool:
        return bool((handle := window.looks_at) and self._sessions.is_known_as(conversation, handle))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)

    def _finished(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Notifying failed: %s", error, exc_info=None if isinstance(error, StateError) else error)


def _digest(need: OpenNeed) -> str:
    session = need.owner.id if isinstance(need.owner, Conversation) else None
    return hashlib.sha256(f"{session} {need.asked!r}".encode()).hexdigest()
