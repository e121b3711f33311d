"""The services behind one server, for the user's own pi or for the demo."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pidesk.access import Door
from pidesk.app.colleagues import Colleagues
from pidesk.app.finder import Finder
from pidesk.notify.announcer import Announcer
from pidesk.notify.outlets import Outlets, Reach
from pidesk.sessions.listing import Listing
from pidesk.sessions.processes import ProcessRow
from pidesk.sessions.registry import Sessions
from pidesk.sessions.settings import Settings
from pidesk.store.state import State
from pidesk.workspace.terminals.shells import Terminals

if TYPE_CHECKING:
    from pidesk.manage.home import Home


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
        self.snapshots = self.sessions.snapshots
        self.finder = Finder(state_dir, listing)
        self.outlets = Outlets(self.state, reach)
        self.announcer = Announcer(self.sessions, self.state, self.outlets)
        self.colleagues = Colleagues(state_dir, self.state, self.sessions, self.announcer, demo=demo)
        self.sessions.build_in(self.colleagues.extensions)

    @cached_property
    def home(self) -> "Home":
        from pidesk.manage.home import Home

        return Home(self.state, self.sessions)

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
        self.colleagues.start()
        try:
            # It ends first, so that what the end does to sessions is no news.
            async with self.announcer.running():
                yield
        finally:
            task.cancel()
            await self.colleagues.close()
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
