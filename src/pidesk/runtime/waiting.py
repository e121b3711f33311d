"""Waiting for an event, for a limited time."""

import asyncio
from contextlib import suppress


async def wait_up_to(seconds: float | None, event: asyncio.Event) -> None:
    """Not `asyncio.wait_for`, which in Python 3.11 drops a cancel that comes together with the event."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
