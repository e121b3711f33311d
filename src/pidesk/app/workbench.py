"""The services behind one server, for the user's own pi or for the demo."""

import asyncio
import importlib
import logging
import os
import tempfile
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pidesk.access import Door
from pidesk.app.finder import Finder
from pidesk.errors import BaseError, FeatureError
from pidesk.extensions import Extension
from pidesk.notify.announcer import Announcer
from pidesk.notify.outlets import Outlets, Reach
from pidesk.runtime.threads import in_thread
from pidesk.sessions.agent import problem_of
from pidesk.sessions.colleague_views import LanStatus, LanSwitches
from pidesk.sessions.listing import Listing
from pidesk.sessions.processes import ProcessRow
from pidesk.sessions.registry import Sessions
from pidesk.sessions.settings import Settings
from pidesk.store import colleagues
from pidesk.store.state import DamagedRecordError, State
from pidesk.workspace.terminals.shells import Terminals

if TYPE_CHECKING:
    from pidesk.lan.office import Office
    from pidesk.manage.home import Home

log = logging.getLogger("pidesk")


class Desk:
    """One agent folder, and all that is shown of it."""

    def __init__(
        self,
        state_dir: Path,
        project: Path,
        env: Mapping[str, str],
        settings: Settings,
        reach: Reach,
        *,
        demo: bool = False,
    ) -> None:
        self.demo = demo
        self.left = asyncio.Event()
        """Set when pages should connect again, to find another desk."""
        listing = Listing(state_dir / "index.db", {**os.environ, **env}, project)
        self.state_dir = state_dir
        self.state = State(state_dir)
        self.terminals = Terminals(env)
        self.sessions = Sessions(listing, self.state, env, project, settings)
        self.sessions.build_in(self._built_in_extensions)
        self.snapshots = self.sessions.snapshots
        self.finder = Finder(state_dir, listing)
        self.outlets = Outlets(self.state, reach)
        self.announcer = Announcer(self.sessions, self.state, self.outlets)
        self.lan_watchers: set[Callable[[str | None], object]] = set()
        """The office's `watchers`, which can be joined without loading it."""
        self._lan_failure: BaseError | OSError | None = None
        self._resuming: asyncio.Task[None] | None = None

    @cached_property
    def _peer_tools(self) -> Extension:
        from pidesk.app.peer_tools import peer_tools

        return peer_tools(self.loaded_office)

    def _built_in_extensions(self) -> list[Extension]:
        with suppress(DamagedRecordError):  # A damaged record keeps colleagues off, and must not stop sessions.
            return [self._peer_tools] if colleagues.chosen(self.state).on else []
        return []

    @cached_property
    def home(self) -> "Home":
        from pidesk.manage.home import Home

        return Home(self.state, self.sessions)

    @cached_property
    def office(self) -> "Office":
        from pidesk.lan.office import Office

        office = Office(self.state_dir, self.state, self.sessions, self.announcer, demo=self.demo)
        office.watchers = self.lan_watchers
        return office

    @property
    def open_office(self) -> "Office | None":
        """None while nothing has needed it."""
        return self.office if "office" in vars(self) else None

    async def loaded_office(self) -> "Office":
        """As `office`, but sessions go on while its libraries load."""
        await self.lan_resumed()
        return await self._load_office()

    async def _load_office(self) -> "Office":
        await in_thread(lambda: importlib.import_module("pidesk.lan.office"))
        return self.office

    async def lan_resumed(self) -> None:
        """Just after the server's start, an office that was left on is still loading, and would pass for off."""
        if self._resuming and not self._resuming.done():
            await asyncio.wait([self._resuming])

    def required_office(self) -> "Office":
        """Only turning the feature on makes a key and loads its libraries."""
        if not (office := self.open_office):
            raise FeatureError("lan_off")
        return office

    async def switch_lan(self, **wanted: bool | None) -> LanStatus:
        """Without opening the office, so that one can be invisible from the first moment."""
        if office := self.open_office:
            return await office.switch(**wanted)
        await colleagues.choose(self.state, **wanted)
        self._note_lan_failure(self._lan_failure)
        return self.lan_status()

    async def turn_lan_off(self) -> LanStatus:
        """Also when the office cannot be opened, and without opening it."""
        if office := self.open_office:
            return await office.turn_off()
        await colleagues.choose(self.state, on=False)
        self._note_lan_failure(None)
        return self.lan_status()

    def _note_lan_failure(self, failure: BaseError | OSError | None) -> None:
        self._lan_failure = failure
        for watcher in list(self.lan_watchers):
            watcher(None)

    def lan_status(self) -> LanStatus:
        if office := self.open_office:
            return office.status()
        failure = self._lan_failure
        try:
            choices = colleagues.chosen(self.state)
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

    async def _resume_office(self) -> None:
        try:
            if colleagues.chosen(self.state).on:
                await (await self._load_office()).resume()
        except DamagedRecordError as error:
            log.warning("Colleagues stays off. %s", error)
        except Exception as error:
            log.exception("Colleagues stays off")
            self._note_lan_failure(error if isinstance(error, BaseError | OSError) else BaseError(repr(error)))

    async def end_jobs(self) -> None:
        """Before the server waits for its requests, since those that follow a job wait for the job."""
        if "home" in vars(self):
            await self.home.jobs.close()

    async def pis(self) -> list[ProcessRow]:
        """The workbench's own, but for the spare."""
        return [row for row in (await self.sessions.processes.table()).rows if row.session or row.state != "idle"]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self.sessions.run())
        self._resuming = resuming = asyncio.create_task(self._resume_office())
        try:
            # It ends first, so that what the end does to sessions is no news.
            async with self.announcer.running():
                yield
        finally:
            task.cancel()
            resuming.cancel()
            if office := self.open_office:
                await office.close()
            if "home" in vars(self):
                await self.home.close()
            await self.terminals.close()
            await self.finder.close()
            with suppress(asyncio.CancelledError):
                await task
            self.state.close()


class Workbench:
    def __init__(self, state_dir: Path, project: Path, door: Door, settings: Settings, *, demo: bool = False) -> None:
        self.door = door
        self.state_dir = state_dir
        self._project = project
        self._settings = settings
        self._reach = Reach(
            state_dir / "push-key", lambda device: door.devices.knows(device), lambda: door.addresses.public
        )
        self._own = None if demo else Desk(state_dir, project, {}, settings, self._reach)
        self._demo: Desk | None = None
        self._own_stack = AsyncExitStack()
        self._demo_stack = AsyncExitStack()
        self._switching = asyncio.Lock()

    @property
    def desk(self) -> Desk:
        desk = self._demo or self._own
        assert desk
        return desk

    @property
    def desks(self) -> list[Desk]:
        """The user's own comes first."""
        return [desk for desk in (self._own, self._demo) if desk]

    @property
    def only_demo(self) -> bool:
        return self._own is None

    def leave_running(self) -> None:
        """Before the end: the user's pis are left for the next server. The demo's end with their scratch folder."""
        if self._own:
            self._own.sessions.leave_running = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._own_stack, self._demo_stack:
            await (self._own_stack.enter_async_context(self._own.running()) if self._own else self.enter_demo())
            yield

    async def enter_demo(self) -> None:
        """The user's own sessions go on meanwhile."""
        from pidesk.testing.demo import Demo

        async with self._switching:
            if self._demo:
                return
            scratch = self._demo_stack.enter_context(ExitStack())
            demo = await asyncio.to_thread(scratch.enter_context, Demo())
            state = scratch.enter_context(tempfile.TemporaryDirectory(prefix="pidesk-", ignore_cleanup_errors=True))
            desk = Desk(Path(state), demo.project, demo.env, self._settings, self._reach, demo=True)
            await self._demo_stack.enter_async_context(desk.running())
            self._demo = desk
            if self._own:
                self._own.left.set()
                self._own.left = asyncio.Event()

    async def leave_demo(self) -> None:
        async with self._switching:
            if not self._own:
                self._own = Desk(self.state_dir, self._project, {}, self._settings, self._reach)
                await self._own_stack.enter_async_context(self._own.running())
            if desk := self._demo:
                self._demo = None
                desk.left.set()
                await self._demo_stack.aclose()
