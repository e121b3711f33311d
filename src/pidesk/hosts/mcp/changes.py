"""Tells clients that the lists have changed: those that shook hands, and those that listen (from 2026-07-28)."""

import asyncio
from collections import deque
from contextlib import suppress

from mcp.server.session import ServerSession
from mcp.server.subscriptions import (
    InMemorySubscriptionBus,
    ListenHandler,
    PromptsListChanged,
    ResourcesListChanged,
    ToolsListChanged,
)


class Changes:
    def __init__(self) -> None:
        self._bus = InMemorySubscriptionBus()
        self.listen = ListenHandler(self._bus)
        # The library does not say when a session ends, and drops what is sent to one that has.
        self._sessions: deque[ServerSession] = deque(maxlen=1000)
        self._due = asyncio.Event()
        self._task = asyncio.create_task(self._tell())

    def join(self, session: ServerSession) -> None:
        self._sessions.append(session)

    def announce(self) -> None:
        self._due.set()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _tell(self) -> None:
        while await self._due.wait():
            self._due.clear()
            for event in (ToolsListChanged(), PromptsListChanged(), ResourcesListChanged()):
                await self._bus.publish(event)
            await asyncio.gather(*map(_notify, self._sessions), return_exceptions=True)


async def _notify(session: ServerSession) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(5):  # A client that reads nothing must not keep the next change from the others.
            await session.send_tool_list_changed()
            await session.send_prompt_list_changed()
            await session.send_resource_list_changed()
