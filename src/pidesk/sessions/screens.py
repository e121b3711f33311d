"""A session's screens: they follow its pi, and take keys and sizes from any window."""

import asyncio
from collections.abc import Callable
from functools import partial

from pidesk import models
from pidesk.client import PiClient
from pidesk.client.names import short_name
from pidesk.needs.views import Panel
from pidesk.screens.board import Board
from pidesk.screens.keys import ESCAPE
from pidesk.sessions.part import Part

_TIME_TO_CANCEL = 0.4


class Screens(Part):
    def __init__(self) -> None:
        self.board = Board()
        self.client: PiClient | None = None
        """Set before pi is ready, since an extension may put up a screen that holds up the start."""
        self._wait_on: Callable[[Panel], asyncio.Task[None]] | None = None
        self._panels: dict[str, asyncio.Task[None] | None] = {}
        """The open ones, each with its need while it takes keys."""
        self._dismissed: set[str] = set()
        self._opened = asyncio.Event()

    def attach(self, client: PiClient, wait_on: "Callable[[Panel], asyncio.Task[None]]") -> None:
        self.client, self._wait_on = client, wait_on

    def on_event(self, event: models.Event) -> None:
        match event:
            case models.ScreenEvent():
                self.board.add(event)
                if event.lines is None:
                    self._forget(event.key)
            case models.UIEvent(name="panel", data={"key": str(key), "extension": str(path), "keys": bool(keys)}):
                need = self._panels.get(key)
                if need and not keys:
                    need.cancel()
                elif keys and not need and self._wait_on:
                    need = self._wait_on(Panel(key=key, extension=short_name(path)))
                self._panels[key] = need if keys else None
                self._opened.set()
                self._opened.clear()

    def on_exit(self) -> None:
        self.board.screens.clear()
        self.client = None
        for key in list(self._panels):
            self._forget(key)

    async def next_panel(self) -> None:
        await self._opened.wait()

    def tell(self, method: str, **params: object) -> None:
        """Calls a method of the companion's UI, in order, and does not wait."""
        if self.client:
            self.client.tell_ui(method, **params)

    def dismiss(self, key: str) -> None:
        """Escape first, so that the extension can save its state and give its own result for a cancel."""
        if self.client and key in self._panels and key not in self._dismissed:
            self._dismissed.add(key)
            self.tell("screen_keys", key=key, inputs=[ESCAPE])
            force = partial(self.client.tell_ui, "screen_close", key=key)
            asyncio.get_running_loop().call_later(_TIME_TO_CANCEL, force)

    def dismiss_all(self) -> None:
        for key in self._panels:
            self.dismiss(key)

    async def dismiss_while(self, unwatched: Callable[[], bool]) -> None:
        while unwatched():
            self.dismiss_all()
            await self.next_panel()

    def _forget(self, key: str) -> None:
        self._dismissed.discard(key)
        if need := self._panels.pop(key, None):
            need.cancel()
