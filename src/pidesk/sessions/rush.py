"""The moment from a message's sending to its answer's first token, in which other work stands back."""

import asyncio
from collections.abc import Callable

LONGEST = 0.2
"""A model that takes longer leaves the machine idle meanwhile."""
_TO_DRAW = 0.06


class Rush:
    def __init__(self, on_end: Callable[[], None]) -> None:
        self._on_end = on_end
        self._timer: asyncio.TimerHandle | None = None
        self._ended = asyncio.Event()
        self.wait: object | None = None
        """Stands for the present wait for a first token, if there is one."""

    @property
    def is_on(self) -> bool:
        return self._timer is not None

    def begin(self) -> None:
        if not self._timer:
            self._ended.clear()
            self.wait = object()
            self._timer = asyncio.get_running_loop().call_later(LONGEST, self.end)

    def on_token(self) -> None:
        if not self.wait:
            return
        self.wait = None
        if self._timer and self._timer.when() > (loop := asyncio.get_running_loop()).time() + _TO_DRAW:
            self._timer.cancel()
            self._timer = loop.call_later(_TO_DRAW, self.end)

    def end(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = self.wait = None
            self._ended.set()
            self._on_end()

    async def passed(self) -> None:
        if self._timer:
            await self._ended.wait()
