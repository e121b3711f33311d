"""Each message reaches pi once, however often a page sends it, and also across a restart of the server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel

from pidesk.errors import StateError
from pidesk.store.state import Shelf, State

_REMEMBERED = 500
Answer = TypeVar("Answer")


class Delivered(BaseModel):
    ids: list[str] = []


class Deliveries:
    def __init__(self, state: State) -> None:
        self._shelf = Shelf(state, "deliveries", Delivered, lenient=True)
        self._done = set(self._shelf.get("").ids)
        self._going: dict[str, asyncio.Task[Any]] = {}

    async def once(self, message_id: str, deliver: Callable[[], "asyncio.Task[Answer]"]) -> Answer | None:
        """A delivery that failed may be tried again."""
        if message_id in self._done:
            return None
        if not (task := self._going.get(message_id)):
            task = self._going[message_id] = asyncio.create_task(self._see_through(message_id, deliver()))
        answer: Answer = await asyncio.shield(task)
        return answer

    async def _see_through(self, message_id: str, delivery: "asyncio.Task[Answer]") -> Answer:
        try:
            answer = await delivery
            self._done.add(message_id)
            with suppress(StateError):  # The message has arrived, so this is no failure of the send.
                await self._shelf.change("", lambda kept: setattr(kept, "ids", [*kept.ids, message_id][-_REMEMBERED:]))
            return answer
        finally:
            del self._going[message_id]
