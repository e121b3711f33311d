"""One open session as its windows see it: items, state, and who is watching."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pidesk import models
from pidesk.errors import SessionFileError
from pidesk.screens.board import ScreenChange
from pidesk.sessions.editing import Editing
from pidesk.sessions.elsewhere import Elsewhere
from pidesk.sessions.extension_ui import ExtensionUI
from pidesk.sessions.holder import Holder
from pidesk.sessions.kept import Kept
from pidesk.sessions.listing import Listing
from pidesk.sessions.origin import Origin, origin_of
from pidesk.sessions.part import Part
from pidesk.sessions.queue import Queue
from pidesk.sessions.reading import Reading
from pidesk.sessions.receipts import Receipts
from pidesk.sessions.rendering import Rendering
from pidesk.sessions.rush import Rush
from pidesk.sessions.screens import Screens
from pidesk.sessions.trust import Trust
from pidesk.sessions.views import ModelChoice, Offer, Page, Problem, SessionState, Status
from pidesk.sessions.vitals import Vitals
from pidesk.transcript.fold import Backlog
from pidesk.transcript.items import Operation


@dataclass(eq=False)
class Outgoing:
    """A message on its way to pi."""

    text: str
    submitted: bool = False
    started: bool = False


@dataclass(eq=False)
class Conversation:
    cwd: Path
    elsewhere: Elsewhere
    id: str | None = None
    title: str = ""
    reading: Reading = field(default_factory=Reading)
    activity: Status = "idle"
    stopping: bool = False
    model: ModelChoice | None = None
    models: list[ModelChoice] | None = None
    outgoing: list[Outgoing] = field(default_factory=list)
    queue: Queue = field(default_factory=Queue)
    receipts: Receipts = field(default_factory=Receipts)
    vitals: Vitals = field(default_factory=Vitals)
    extension_ui: ExtensionUI = field(default_factory=ExtensionUI)
    screens: Screens = field(default_factory=Screens)
    editing: Editing = field(default_factory=Editing)
    rendering: Rendering = field(default_factory=Rendering)
    holder: Holder = field(default_factory=Holder)
    trust: Trust = field(default_factory=Trust)
    offer: Offer | None = None
    origin: Origin | None = None
    problem: Problem | None = None
    kept: Kept = field(default_factory=Kept)
    needs: int = 0
    """How many of its requests wait for the user."""
    sending_approved: bool = False
    """The user has approved a command of this turn that visibly writes to a colleague."""
    feeds: list["Feed"] = field(default_factory=list)
    on_change: Callable[[], None] = lambda: None

    @cached_property
    def rush(self) -> Rush:
        return Rush(self.changed)

    @property
    def parts(self) -> list[Part]:
        drawn = [self.extension_ui, self.screens, self.editing, self.rendering]
        return [self.queue, self.vitals, *drawn, self.holder, self.trust]

    @property
    def status(self) -> Status:
        if self.stopping:
            return "stopping"
        if self.needs:
            return "waiting"
        return "starting" if self.activity == "idle" and self.outgoing else self.activity

    def state(self) -> SessionState:
        return SessionState(
            id=self.id,
            title=self.title,
            cwd=str(self.cwd) if self.cwd.is_absolute() else "",
            status=self.status,
            model=self.model or self.reading.model,
            models=self.models,
            pending=[message.text for message in self.outgoing],
            queue=self.queue.view(),
            vitals=self.vitals.view(self.reading.leaf if self.activity == "idle" else None),
            extension_ui=self.extension_ui.view(),
            editing=self.editing.view(),
            rendering=self.rendering.view(),
            elsewhere=self.elsewhere.view(),
            holder=self.holder.view,
            asks_trust=self.trust.asking and not self.holder.view,
            offer=self.offer,
            origin=self.origin,
            problem=self.problem,
            mode=self.kept.mode,
            allowed=self.kept.allowed,
        )

    def show(self, path: Path | None, listing: Listing) -> None:
        """Read another file, or none. Blocking."""
        self.reading.open(path)
        self.elsewhere.on_read(self.reading)
        self.origin = origin_of(path, listing) if path else None

    def catch_up(self) -> bool:
        """Read what was appended to the file. Returns whether there was anything."""
        try:
            changed = self.reading.catch_up()
        except SessionFileError as error:
            self.problem = Problem(code="unreadable_file", subject=str(self.reading.path), detail=str(error))
            changed = True
        if changed:
            self.elsewhere.on_read(self.reading)
            if self.activity == "idle":
                self.reading.transcript.end_calls()
            self.changed()
        return changed

    def strand_unstored(self, *, ended: bool) -> bool:
        """What pi took and did not store counts as not sent. Returns whether there was any."""
        missing = self.receipts.take_missing(self.reading.has_prompt, ended=ended)
        if self.holder.view:  # Someone else's pi may keep no file at all.
            return False
        self.queue.stranded += [message for message in missing if message not in self.queue.owed]
        return bool(missing)

    def changed(self) -> None:
        self.on_change()
        self.wake_windows()

    def wake_windows(self) -> None:
        for feed in self.feeds:
            feed.wake.set()


class Feed:
    """What one window has yet to be told. While the window is busy, changes merge."""

    def __init__(self, conversation: Conversation, wake: asyncio.Event) -> None:
        self.conversation = conversation
        self.wake = wake
        self._backlog = Backlog()
        self._screens: dict[str, models.ScreenEvent] = {}
        self._edition: int | None = None
        self._state: SessionState | None = None
        conversation.feeds.append(self)
        conversation.reading.transcript.backlogs.append(self._backlog)

    def pause(self) -> None:
        """Nobody is looking, but the changes go on being noted."""
        if self in self.conversation.feeds:
            self.conversation.feeds.remove(self)

    def resume(self, wake: asyncio.Event) -> None:
        self.pause()
        self.wake = wake
        self._screens.clear()
        self.conversation.feeds.append(self)

    def close(self) -> None:
        self.pause()
        self.conversation.reading.transcript.backlogs.remove(self._backlog)

    def take_window(self) -> tuple[Page, SessionState] | None:
        """All items, when operations cannot bring this window up to date."""
        reading = self.conversation.reading
        if self._edition == reading.edition:
            return None
        self._edition, self._state = reading.edition, self.conversation.state()
        self._backlog.clear()
        return reading.window(), self._state

    def take_screens(self) -> list[ScreenChange]:
        return self.conversation.screens.board.take(self._screens)

    def take_changes(self) -> tuple[list[Operation], SessionState | None]:
        before, self._state = self._state, self.conversation.state()
        return self.conversation.reading.transcript.take(self._backlog), self._state if self._state != before else None
