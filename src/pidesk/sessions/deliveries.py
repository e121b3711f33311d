"""Each message reaches pi once, however often a page sends it, and also across a restart of the server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel

from pidesk.errors import StateError
from pidesk.sessions.entrusted import Entrusted, missing_from
from pidesk.sessions.queue import Message, Queue
from pidesk.sessions.unsent import Stranded
from pidesk.store.state import Shelf, State

_REMEMBERED = 500
_BEGUN_KEPT = 50
Answer = TypeVar("Answer")


class Delivered(BaseModel):
    ids: list[str] = []
    begun: dict[str, Entrusted] = {}
    """The sends that are not answered yet. Each message stands last, after those of its text that pi had before."""


class Deliveries:
    def __init__(self, state: State, unsent: Shelf[Stranded]) -> None:
        self._shelf = Shelf(state, "deliveries", Delivered, lenient=True)
        kept = self._shelf.get("")
        self._inherited = {key: note for key, note in kept.begun.items() if note.messages}
        safe = {m.id for record in unsent.all().values() for m in record.messages + record.entrusted.messages}
        self._done = {*kept.ids, *(key for key, note in self._inherited.items() if note.messages[-1].id in safe)}
        self._going: dict[str, asyncio.Task[Any]] = {}

    async def once(self, message_id: str, deliver: Callable[[], "asyncio.Task[Answer]"]) -> Answer | None:
        """A delivery that failed may be tried again."""
        if message_id in self._done:
            return None
        if not (task := self._going.get(message_id)):
            task = self._going[message_id] = asyncio.create_task(self._see_through(message_id, deliver()))
        answer: Answer = await asyncio.shield(task)
        return answer

    async def begin(self, message: Message, ahead: list[Message], file: str) -> None:
        """Before pi gets it, so that the next server knows where to look. pi's file may have room if this fails."""
        if not (once := message.once):
            return
        note = Entrusted.at_end_of(file)
        note.messages = [replace(m) for m in dict.fromkeys([*ahead, message]) if message.text in (m.text, m.expanded)]

        def add(kept: Delivered) -> None:
            kept.begun = dict([*kept.begun.items(), (once, note)][-_BEGUN_KEPT:])

        with suppress(StateError):
            await self._shelf.change("", add)

    async def has_arrived(self, message_id: str | None, queue: Queue) -> bool:
        """Whether an earlier server got it to pi, and ended before it could answer."""
        if not (note := self._inherited.get(message_id or "")):
            return False
        message = note.messages[-1]
        if any(other.id == message.id for other in queue.held + queue.owed):
            return True
        return message not in await asyncio.to_thread(missing_from, note, note.messages, ())

    async def _see_through(self, message_id: str, delivery: "asyncio.Task[Answer]") -> Answer:
        def end(kept: Delivered) -> None:
            kept.ids = [*kept.ids, message_id][-_REMEMBERED:]
            kept.begun.pop(message_id, None)

        try:
            answer = await delivery
            self._done.add(message_id)
            with suppress(StateError):  # The message has arrived, so this is no failure of the send.
                await self._shelf.change("", end)
            return answer
        finally:
            del self._going[message_id]
