"""What the user did to the list: pins, places, names, the archive and the grouping. It lives in state.db."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from functools import cached_property

from pydantic import BaseModel, ConfigDict, Field

from pidesk.errors import StateError
from pidesk.history.summary import Summary
from pidesk.store.state import Shelf, State

log = logging.getLogger("pidesk")


class Mark(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    name: str = ""
    """Given here, and not yet in the session's file."""
    replaces: str = ""
    """The file's naming at that time. Any other is a later one, whatever the clocks say."""
    rank: float | None = None
    """Higher comes first. A session that was never moved ranks by the time at which it started."""
    pin: float | None = None
    """Its rank among the pinned."""
    archived: bool = False
    unread: bool = False
    awake: bool = False

    def pending_name(self, summary: Summary | None) -> str:
        return self.name if self.name and self.replaces == naming(summary) else ""

    def title(self, summary: Summary) -> str:
        return self.pending_name(summary) or summary.title


def naming(summary: Summary | None) -> str:
    return f"{summary.named:.3f} {summary.name}" if summary and (summary.named or summary.name) else ""


class Layout(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    grouped: bool = False
    folded: list[str] = Field(default_factory=list)
    """The projects whose sessions are hidden."""


class Marks:
    def __init__(self, state: State, on_change: Callable[[], None]) -> None:
        self.version = 0
        self._shelf = Shelf(state, "marks", Mark, lenient=True)
        self._layouts = Shelf(state, "list", Layout, lenient=True)
        self._on_change = on_change
        self._saving: set[asyncio.Task[None]] = set()

    @cached_property
    def all(self) -> dict[str, Mark]:
        return self._shelf.all()

    @cached_property
    def layout(self) -> Layout:
        return self._layouts.get("")

    def of(self, handle: str) -> Mark:
        return self.all.get(handle) or Mark()

    async def change(self, handles: Iterable[str], change: Callable[[str, Mark], object]) -> None:
        self.all.update(await self._shelf.change_each(handles, change))
        self._changed()

    async def apply(
        self, handles: list[str], *, pinned: bool | None, archived: bool | None, unread: bool | None, awake: bool | None
    ) -> None:
        """None leaves a mark as it is. A new pin goes last, and a session is never both pinned and archived."""
        now = time.time()
        pins = {handle: -now - index / 1e4 for index, handle in enumerate(handles)}

        def edit(handle: str, mark: Mark) -> None:
            if pinned is not None:
                mark.pin = (mark.pin or pins[handle]) if pinned else None
                mark.archived = mark.archived and not pinned
            if archived is not None:
                mark.archived, mark.pin = archived, None if archived else mark.pin
            mark.unread = mark.unread if unread is None else unread
            mark.awake = mark.awake if awake is None else awake

        await self.change(handles, edit)

    def change_soon(self, handle: str, change: Callable[[Mark], object]) -> None:
        """For what nobody asked for, and so nobody waits for. It is in force at once."""

        async def save() -> None:
            try:
                await self._shelf.change(handle, change)
            except StateError as error:
                log.warning("%s", error)

        change(self.all.setdefault(handle, Mark()))
        self._saving.add(task := asyncio.create_task(save()))
        task.add_done_callback(self._saving.discard)
        self._changed()

    def set_unread(self, handle: str, unread: bool) -> None:
        if self.of(handle).unread != unread:
            self.change_soon(handle, lambda mark: setattr(mark, "unread", unread))

    async def forget(self, handle: str) -> None:
        await self._shelf.remove(handle)
        self.all.pop(handle, None)

    async def group(self, grouped: bool) -> None:
        self.layout = await self._layouts.change("", lambda layout: setattr(layout, "grouped", grouped))
        self._changed()

    async def fold(self, project: str, folded: bool) -> None:
        def edit(layout: Layout) -> None:
            layout.folded = [other for other in layout.folded if other != project] + [project] * folded

        self.layout = await self._layouts.change("", edit)
        self._changed()

    async def flush(self) -> None:
        await asyncio.gather(*self._saving)

    def _changed(self) -> None:
        self.version += 1
        self._on_change()
