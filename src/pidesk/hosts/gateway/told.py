"""Reads what a call in another process tells while it runs."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from pidesk.models.lines import Json


async def told(call: Callable[[Callable[[Json], None]], Coroutine[Any, Any, Any]]) -> AsyncGenerator[Json]:
    """Ends with `{"type": "result", "result": ...}`, or raises as the call does. Closing it cancels the call."""
    events: asyncio.Queue[Json | None] = asyncio.Queue()
    work = asyncio.create_task(call(events.put_nowait))
    work.add_done_callback(lambda _: events.put_nowait(None))
    try:
        while event := await events.get():
            yield event
        yield {"type": "result", "result": work.result()}
    finally:
        work.cancel()
