"""Switches colleagues on and off, and answers for the office while that is not loaded."""

import asyncio
import importlib
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pidesk.errors import BaseError, FeatureError
from pidesk.extensions import Extension
from pidesk.notify.announcer import Announcer
from pidesk.runtime.threads import in_thread
from pidesk.sessions.colleagues.views import LanStatus, LanSwitches
from pidesk.sessions.problems import problem_of
from pidesk.sessions.registry import Sessions
from pidesk.store import colleagues
from pidesk.store.state import DamagedRecordError, State

if TYPE_CHECKING:
    from pidesk.lan.office import Office

log = logging.getLogger("pidesk")


class Colleagues:
    def __init__(self, folder: Path, state: State, sessions: Sessions, announcer: Announcer, *, demo: bool) -> None:
        self._folder, self._state, self._sessions, self._announcer = folder, state, sessions, announcer
        self._demo = demo
        self.watchers: set[Callable[[str | None], object]] = set()
        """The office's `watchers`, which can be joined without loading it."""
        self._failure: BaseError | OSError | None = None
        self._resuming: asyncio.Task[None] | None = None

    def start(self) -> None:
        """An office that was left on is opened again, in the background."""
        self._resuming = asyncio.create_task(self._resume())

    async def close(self) -> None:
        if self._resuming:
            self._resuming.cancel()
        if office := self.open_office:
            await office.close()

    @cached_property
    def _peer_tools(self) -> Extension:
        from pidesk.app.peer_tools import peer_tools

        return peer_tools(self.loaded_office)

    def extensions(self) -> list[Extension]:
        """What every pi of the workbench should have loaded now."""
        with suppress(DamagedRecordError):  # A damaged record keeps colleagues off, and must not stop sessions.
            return [self._peer_tools] if colleagues.chosen(self._state).on else []
        return []

    @cached_property
    def office(self) -> "Office":
        from pidesk.lan.office import Office

        office = Office(self._folder, self._state, self._sessions, self._announcer, demo=self._demo)
        office.watchers = self.watchers
        return office

    @property
    def open_office(self) -> "Office | None":
        """None while nothing has needed it."""
        return self.office if "office" in vars(self) else None

    async def loaded_office(self) -> "Office":
        """As `office`, but sessions go on while its libraries load."""
        await self.resumed()
        return await self._load_office()

    async def _load_office(self) -> "Office":
        await in_thread(lambda: importlib.import_module("pidesk.lan.office"))
        return self.office

    async def resumed(self) -> None:
        """Just after the server's start, an office that was left on is still loading, and would pass for off."""
        if self._resuming and not self._resuming.done():
            await asyncio.wait([self._resuming])

    def required_office(self) -> "Office":
        """Only turning the feature on makes a key and loads its libraries."""
        if not (office := self.open_office):
            raise FeatureError("lan_off")
        return office

    async def switch(self, **wanted: bool | None) -> LanStatus:
        """Without opening the office, so that one can be invisible from the first moment."""
        if office := self.open_office:
            return await office.switch(**wanted)
        await colleagues.choose(self._state, **wanted)
        self._note_failure(self._failure)
        return self.status()

    async def turn_off(self) -> LanStatus:
        """Also when the office cannot be opened, and without opening it."""
        if office := self.open_office:
            return await office.turn_off()
        await colleagues.choose(self._state, on=False)
        self._note_failure(None)
        return self.status()

    def _note_failure(self, failure: BaseError | OSError | None) -> None:
        self._failure = failure
        for watcher in list(self.watchers):
            watcher(None)

    def status(self) -> LanStatus:
        if office := self.open_office:
            return office.status()
        failure = self._failure
        try:
            choices = colleagues.chosen(self._state)
        except DamagedRecordError as error:
            choices, failure = colleagues.Choices(), error
        return LanStatus(
            on=False,
            me=None,
            name=choices.name or colleagues.default_name(),
            port=choices.port,
            addresses=[],
            switches=LanSwitches.model_validate(choices, from_attributes=True),
            problem=problem_of(failure) if failure else None,
        )

    async def _resume(self) -> None:
        try:
            if colleagues.chosen(self._state).on:
                await (await self._load_office()).resume()
        except DamagedRecordError as error:
            log.warning("Colleagues stays off. %s", error)
        except Exception as error:
            log.exception("Colleagues stays off")
            self._note_failure(error if isinstance(error, BaseError | OSError) else BaseError(repr(error)))
