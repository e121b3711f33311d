"""Offices in this process, on loopback."""

from contextlib import AsyncExitStack
from itertools import combinations

import pytest

from pidesk.app.workbench import Desk
from pidesk.extensions.files import GivenExtensions
from pidesk.notify.outlets import Reach
from pidesk.sessions.settings import Settings
from tests.support.waiting import until


class Offices:
    """`ann, bob = await offices("ann", "bob")` are on, and friends unless `friends=False`."""

    def __init__(self, folder, project):
        self._folder, self._project = folder, project
        self._desks = {}

    async def __call__(self, *names, friends=True):
        offices = [await self._open(self._folder / f"office-{len(self._desks)}") for _ in names]
        for office, name in zip(offices, names, strict=True):
            await office.turn_on(0, name)
        for pair in combinations(offices, 2) if friends else ():
            await self.befriend(*pair)
        return offices

    async def befriend(self, one, other):
        await one.people.add_address(other.status().addresses[0])
        await until(lambda: other.people.bond_with(one.me.id).theirs)
        await other.people.accept(one.me.id)
        for here, there in ((one, other), (other, one)):
            await until(lambda a=here, b=there.me.id: a.people.is_friend(b) and a.link.is_online(b))

    def desk_of(self, office):
        return self._desks[office][0]

    async def stop(self, office):
        """As at the server's end."""
        await self._desks[office][1].aclose()

    async def restart(self, office):
        """A new office on the same folder and port. The old one may have been stopped before."""
        await self.stop(office)
        again = await self._open(office.folder.parent)
        await again.resume()
        return again

    async def close(self):
        for office in self._desks:
            await self.stop(office)

    async def _open(self, state):
        reach = Reach(state / "push-key", lambda _: False, lambda: None)
        desk = Desk(state, self._project, {}, Settings(GivenExtensions([]), unseen_seconds=60), reach)
        stack = AsyncExitStack()
        self._desks[desk.colleagues.office] = desk, stack
        stack.callback(desk.state.close)
        stack.push_async_callback(desk.colleagues.office.close)
        return desk.colleagues.office


@pytest.fixture
async def offices(pi_env, tmp_path, project):
    """Their desks' sessions are not running, so no pi is started."""
    offices = Offices(tmp_path, project)
    yield offices
    await offices.close()
