"""The pis that this server did not start: in terminals, in Python programs, and left by the server before it."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, suppress

from pidesk.client import PiClient
from pidesk.errors import BaseError, RequestTimeoutError
from pidesk.runtime.presence import Card, card_folder, cards
from pidesk.runtime.waiting import wait_up_to
from pidesk.sessions.live import LiveSession

log = logging.getLogger("pidesk")

_LOOK_EVERY = 0.2
_LOOK_AT_REST_EVERY = 3.0
"""With nobody here, a new pi matters only for its notifications."""
_PATIENCE_AT_START = 1.5
_RUNNING = (
    "This session is running in pidesk. A message from here would split it, so none is taken until that run ends. "
    "Then this terminal takes the session over."
)


class Visitors:
    def __init__(
        self,
        env: Mapping[str, str],
        owner: str,
        session_for: Callable[[Card], Awaitable[LiveSession]],
        in_use: Callable[[], bool] = lambda: True,
    ) -> None:
        self._env = {**os.environ, **env}
        self._owner = owner
        self._session_for = session_for
        self._in_use = in_use
        self._roused = asyncio.Event()
        self._welcomes: dict[tuple[int, float], asyncio.Task[None]] = {}
        self._first: list[asyncio.Task[None]] = []

    async def run(self) -> None:
        """A look at the folder costs less than a watcher's thread, and the folder need not exist."""
        try:
            seen = self._stamp()
            self._look(first=True)
            self._first = list(self._welcomes.values())
            while True:
                await self._pause()
                if (now := self._stamp()) != seen:
                    seen = now
                    self._look(first=False)
        finally:
            for task in self._welcomes.values():
                task.cancel()
            await asyncio.gather(*self._welcomes.values(), return_exceptions=True)

    def rouse(self) -> None:
        """The workbench is about to be used, so a long pause is cut short."""
        self._roused.set()

    async def arrived(self) -> None:
        """A window that came back before its pi would show the run as ended."""
        self.rouse()
        if self._first:
            await asyncio.wait(self._first, timeout=_PATIENCE_AT_START)
            self._first = []

    async def _pause(self) -> None:
        if self._in_use() or self._roused.is_set():
            self._roused.clear()
            await asyncio.sleep(_LOOK_EVERY)
        else:
            await wait_up_to(_LOOK_AT_REST_EVERY, self._roused)

    def _stamp(self) -> object:
        with suppress(OSError), os.scandir(card_folder(self._env)) as files:
            return {(file.name, file.stat().st_mtime_ns) for file in files}
        return None

    def _look(self, *, first: bool) -> None:
        present = {(card.pid, card.since): card for card in cards(self._env) if card.session_file}
        for key in self._welcomes.keys() - present.keys():
            self._welcomes.pop(key).cancel()
        for key, card in present.items():
            # Later on, a pi of this workbench is one that it has just started.
            wanted = card.holder != "workbench" or (first and card.owner == self._owner)
            if wanted and key not in self._welcomes:
                self._welcomes[key] = asyncio.create_task(self._welcome(card))

    async def _welcome(self, card: Card) -> None:
        try:
            if await _is_hosted(card) or await self._hand_over(card):
                return
            async with AsyncExitStack() as warning:
                if card.holder == "terminal":
                    await self._warn(card, await warning.enter_async_context(await PiClient.reach(card)))
                while card.is_alive() and not await self._hand_over(card):
                    await asyncio.sleep(_LOOK_EVERY)
        except (BaseError, OSError) as error:
            log.info("Cannot join %s: %s", card.who, error)

    async def _hand_over(self, card: Card) -> bool:
        """Seen through even if the card changes meanwhile, as the catching up itself can make it."""
        while True:
            with suppress(RequestTimeoutError):  # A terminal's pi can be suspended for any length of time.
                session = await self._session_for(card)
                return await session.see_through(session.hand_over(card))

    async def _warn(self, card: Card, terminal: PiClient) -> None:
        agent = (await self._session_for(card)).agent
        if agent and agent.card and not agent.is_ours:
            text = f"This session is also open in {agent.card.who}. Writing in both splits it into two branches."
            await terminal.ask_companion("tell_terminal", text=text)
        else:
            terminal.tell_companion("hold_input", text=_RUNNING)


async def _is_hosted(card: Card) -> bool:
    """Another agent's pi only keeps its packages' state, which is no conversation to list. See guests.py."""
    if card.holder != "program":
        return False
    async with await PiClient.reach(card) as client:
        client.set_timeout(None)  # It may be suspended.
        return bool((await client.ask_companion("about"))["kept"].get("hosted"))
