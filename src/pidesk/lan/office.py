"""The whole of the colleagues feature for one desk: its parts, its switches, and turning it on and off."""

import asyncio
import errno
import logging
import os
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from pidesk.errors import BaseError, FeatureError
from pidesk.lan import addresses, naming
from pidesk.lan.database import open_database
from pidesk.lan.discovery import Discovery
from pidesk.lan.groups import Groups
from pidesk.lan.identity import NAME_LENGTH, id_of, own_key, plain_name
from pidesk.lan.link import Link
from pidesk.lan.messages import Messages
from pidesk.lan.people import People
from pidesk.lan.shared_sessions import SharedSessions
from pidesk.lan.transfers import Transfers
from pidesk.sessions.colleagues.messages import LanRoom
from pidesk.sessions.colleagues.views import LanMe, LanStatus, LanSwitches
from pidesk.sessions.problems import problem_of
from pidesk.store.colleagues import choose, chosen, default_name
from pidesk.store.database import private_folder
from pidesk.store.state import State

if TYPE_CHECKING:
    from pidesk.notify.announcer import Announcer
    from pidesk.sessions.registry import Sessions

log = logging.getLogger("pidesk")

_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 60.0


class Office:
    def __init__(
        self, state_dir: Path, state: State, sessions: "Sessions", announcer: "Announcer", *, demo: bool = False
    ) -> None:
        self.folder = private_folder(state_dir / "lan")
        self.sessions = sessions
        self.announcer = announcer
        self.host = "127.0.0.1" if demo else os.environ.get("PIDESK_LAN_HOST", "")
        """The address to listen on. An empty one stands for all."""
        self.watchers: set[Callable[[str | None], object]] = set()
        self._state = state
        self._choices = chosen(state)
        self._failure: BaseError | None = None
        self._turn = asyncio.Lock()
        self._tasks: list[asyncio.Task[None]] = []
        with ExitStack() as opened:
            # Two servers with one key would each tell friends something else.
            try:
                opened.enter_context(FileLock(self.folder / "lock", timeout=0, thread_local=False))
            except Timeout as error:
                raise FeatureError("lan_elsewhere", state_dir) from error
            self.key = own_key(self.folder / "key")
            self.database = open_database(self.folder)
            opened.callback(self.database.close)
            self._opened = opened.pop_all()
        self._id = id_of(self.key)
        self.people = People(self)
        self.link = Link(self)
        self.messages = Messages(self)
        self.groups = Groups(self)
        self.transfers = Transfers(self)
        self.shared_sessions = SharedSessions(self)
        self.discovery = Discovery(self)

    @property
    def on(self) -> bool:
        return bool(self.link.port)

    @property
    def port(self) -> int:
        return self.link.port or self._choices.port

    @property
    def me(self) -> LanMe:
        return LanMe(id=self._id, name=self._choices.name or default_name())

    @property
    def switches(self) -> LanSwitches:
        choices = self._choices
        return LanSwitches(invisible=choices.invisible, pause_files=choices.pause_files, quiet=choices.quiet)

    def status(self) -> LanStatus:
        return LanStatus(
            on=self.on,
            me=self.me,
            name=self.me.name,
            port=self.port,
            addresses=[addresses.join(host, self.port) for host in addresses.own_hosts(self.host)] if self.on else [],
            switches=self.switches,
            problem=problem_of(self._failure) if self._failure else None,
        )

    def room_named(self, text: str) -> LanRoom:
        return naming.room_named(self, text)

    def require_on(self) -> None:
        if not self.on:
            raise FeatureError("lan_off")

    def changed(self, room: str | None = None) -> None:
        for watcher in list(self.watchers):
            try:
                watcher(room)
            except Exception:
                log.exception("A watcher of colleagues failed")

    async def turn_on(self, port: int | None = None, name: str | None = None) -> LanStatus:
        """Also changes the port or name while it is on. Port 0 picks a free one, which is then kept."""
        if port is not None and not 0 <= port < 65536:
            raise FeatureError("bad_request", detail="port: it must be from 0 to 65535")
        if name is not None and (not plain_name(name) or len(name.strip()) > NAME_LENGTH):
            raise FeatureError("bad_request", detail=f"name: it must have from 1 to {NAME_LENGTH} characters")
        async with self._turn:
            was_on = self.on
            await self._listen(self.port if port is None else port)
            try:
                await self._choose(on=True, port=self.link.port, name=name and plain_name(name))
            except BaseException:
                if not was_on:
                    await self.link.stop()
                raise
            self._run_parts()
        return self.status()

    async def turn_off(self) -> LanStatus:
        async with self._turn:
            try:
                await self._choose(on=False)
            finally:  # A full disk must not keep the listener open.
                self._failure = None
                await self._stop()
        return self.status()

    async def switch(
        self, *, invisible: bool | None = None, pause_files: bool | None = None, quiet: bool | None = None
    ) -> LanStatus:
        await self._choose(invisible=invisible, pause_files=pause_files, quiet=quiet)
        return self.status()

    async def resume(self) -> None:
        """At the server's start, if it was left on. A failure is kept for `status`."""
        async with self._turn:
            try:
                if self._choices.on:
                    await self._listen(self.port)
                    self._run_parts()
            except BaseError as error:
                log.warning("Colleagues stays off: %s", error)
                self._failure = error
                self.changed()

    async def close(self) -> None:
        """Whether it is on stays as it is, for the next start."""
        async with self._turn:
            await self._stop()
            self._opened.close()

    async def _listen(self, port: int) -> None:
        try:
            await self.link.start(self.host, port)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise FeatureError("lan_port_taken", port) from error
            raise FeatureError("lan_cannot_listen", addresses.join(self.host or "*", port), error) from error
        self._failure = None

    async def _choose(self, **wanted: object) -> None:
        self._choices = await choose(self._state, **wanted)
        for person in self.people.ids():
            self.link.refresh(person)
        self.changed()

    def _run_parts(self) -> None:
        if not self._tasks:
            parts = (self.messages.run, self.transfers.run, self.discovery.run)
            self._tasks = [asyncio.create_task(_keep_running(run)) for run in parts]
        self.changed()

    async def _stop(self) -> None:
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        await self.link.stop()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.people.lost()


async def _keep_running(run: Callable[[], Awaitable[None]]) -> None:
    pause = _FIRST_PAUSE
    while True:
        try:
            return await run()
        except Exception:
            log.exception("%s failed, and starts again", run.__qualname__)
        if (task := asyncio.current_task()) and task.cancelling():  # It failed while it was being stopped.
            return None
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
