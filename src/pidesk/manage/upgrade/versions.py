"""The pi that runs and the newest on npm. Only `newest` and what builds on it reach the network."""

import asyncio
import time

from pydantic import BaseModel, Field

from pidesk.errors import FeatureError
from pidesk.manage.home import Home
from pidesk.manage.jobs import Job, JobView
from pidesk.manage.npm import Npm
from pidesk.manage.upgrade import changelog
from pidesk.manage.upgrade.changelog import PiRelease
from pidesk.manage.upgrade.installs import Kind, Upgrade, kind_of, tarball_of
from pidesk.runtime import TESTED_PI
from pidesk.runtime.locate import PI_PACKAGE
from pidesk.runtime.programs import version_key

CACHE_SECONDS = 30 * 60
_PAGE = 3


class InstalledPi(BaseModel):
    version: str
    path: str
    kind: Kind
    tested: str


class NewestPi(BaseModel):
    version: str
    newer: bool
    untested: bool


class PiReleases(BaseModel):
    releases: list[PiRelease]
    more: bool


class _Latest(BaseModel):
    version: str = Field(pattern=r"^[0-9]+\.[0-9]+\.[0-9]+([-+][0-9A-Za-z.+-]+)?$", max_length=64)


class Versions:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._asking = asyncio.Lock()
        self._known: tuple[str, float, _Latest] | None = None
        """The registry, when it was asked, and its answer."""
        self._news: dict[str, list[PiRelease]] = {}

    async def installed(self) -> InstalledPi:
        pi = await self._home.pi()
        return InstalledPi(
            version=pi.version, path=str(pi.package or pi.command[-1]), kind=kind_of(pi), tested=TESTED_PI
        )

    async def changelog(self, start: int) -> PiReleases:
        releases = await asyncio.to_thread(changelog.of_package, (await self._home.pi()).package)
        return _page(releases, start)

    async def newest(self) -> NewestPi:
        version, pi = (await self._latest()).version, await self._home.pi()
        key = version_key(version)
        return NewestPi(version=version, newer=key > version_key(pi.version), untested=key > version_key(TESTED_PI))

    async def news(self, start: int) -> PiReleases:
        """The releases after the installed one. npm has their changelog only in the newest one's tarball."""
        version, present = (await self._latest()).version, version_key((await self._home.pi()).version)
        if version not in self._news:
            tarball = await tarball_of(version, self._home.fetcher.address("npm"))
            self._news = {version: await asyncio.to_thread(changelog.of_tarball, tarball)}
        return _page([one for one in self._news.get(version, []) if version_key(one.version) > present], start)

    async def upgrade(self, version: str) -> JobView:
        """`version` is the one that the user agreed to."""
        home, newest = self._home, await self.newest()
        if version != newest.version or not newest.newer:
            raise FeatureError("changed_meanwhile", "pi")

        async def work(job: Job) -> str:
            old = await home.pi()
            try:
                await Upgrade(old, version, home.fetcher.address("npm"), job).run()
            finally:  # Cancelling may come too late, while the old files are being cleared away.
                if (await home.pi()).version != old.version:
                    await home.sessions.reconfigure(upgraded=True)
            return version

        return home.jobs.start(work)

    async def _latest(self) -> _Latest:
        npm = self._home.part(Npm)
        async with self._asking:
            registry = await npm.registry(PI_PACKAGE)
            if not self._known or self._known[0] != registry or not 0 <= time.time() - self._known[1] < CACHE_SECONDS:
                latest = await npm.json(f"/{PI_PACKAGE.replace('/', '%2f')}/latest", _Latest, package=PI_PACKAGE)
                self._known = registry, time.time(), latest
            return self._known[2]


def _page(releases: list[PiRelease], start: int) -> PiReleases:
    return PiReleases(releases=releases[start : start + _PAGE], more=len(releases) > start + _PAGE)
