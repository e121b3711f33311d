"""Put a new pi in the old one's place. It is installed aside and started first, so a failure changes nothing."""

import asyncio
import os
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pidesk.client import PiClient
from pidesk.errors import BaseError, FeatureError
from pidesk.extensions import Extension
from pidesk.manage.home import run
from pidesk.manage.jobs import Job
from pidesk.runtime import Pi, ensure_node, find_pi, slots
from pidesk.runtime.locate import PI_PACKAGE, Copy, copy_in, our_copy, prefer
from pidesk.runtime.node import NPM_OPTIONS
from pidesk.runtime.threads import in_thread

Kind = Literal["ours", "npm", "other"]
_MODULES = "node_modules" if os.name == "nt" else "lib/node_modules"
_START_SECONDS = 60


def kind_of(pi: Pi) -> Kind:
    """Who installed it: pidesk, `npm install -g`, or something whose work pidesk could not undo."""
    if pi.package and (ours := our_copy(pi.version)) and ours.package and ours.package.samefile(pi.package):
        return "other" if os.environ.get("PI_BIN") else "ours"  # PI_BIN would go on naming the old one.
    return "npm" if _global_prefix(pi) else "other"


def _global_prefix(pi: Pi) -> Path | None:
    inside = Path(_MODULES, PI_PACKAGE).parts
    if not pi.package or pi.package.parts[-len(inside) :] != inside:
        return None
    prefix = pi.package.parents[len(inside) - 1]
    # A project that happens to be named lib has the same folders, but not npm's link to the program.
    return prefix if (prefix / ("pi.cmd" if os.name == "nt" else "bin/pi")).exists() else None


@dataclass
class Upgrade:
    old: Pi
    version: str
    registry: str
    """Empty for the one that npm is configured with."""
    job: Job

    async def run(self) -> None:
        def refuse() -> None:
            raise FeatureError("upgrading")

        try:
            with slots.locked("upgrade", refuse), slots.locked(f"pi-{self.version}", refuse):
                if kind_of(self.old) == "ours":
                    await self._beside_ours()
                elif prefix := _global_prefix(self.old):
                    await self._in_prefix(prefix)
                else:
                    raise FeatureError("not_upgradable")
        except OSError as error:
            raise self._failure(f"{error.filename or ''}: {error.strerror or error}") from error

    async def _beside_ours(self) -> None:
        """The old copy stays, as running sessions still load their code from it."""
        if present := our_copy(self.version):
            await self._try(present)
        else:
            with slots.attempt(f"pi-{self.version}") as prefix:
                (prefix / "package.json").write_text('{"private": true}', "utf-8")
                await self._install(prefix, "--global=false")
                await self._try(copy_in(prefix / "node_modules" / PI_PACKAGE))
        prefer(self.version)

    async def _in_prefix(self, prefix: Path) -> None:
        """A global package holds its own dependencies, so it can be swapped whole, and back with no network."""
        package = prefix / _MODULES / PI_PACKAGE
        async with _scratch(package.parent) as aside:  # A rename needs the same file system.
            await self._install(aside, "--global")
            fresh, old = aside / _MODULES / PI_PACKAGE, aside / "old"
            await self._try(copy_in(fresh))
            package.rename(old)
            try:
                fresh.rename(package)
                await self._link(prefix)
                await self._try(await in_thread(find_pi))
            except BaseException:
                if package.exists():
                    package.rename(fresh)
                old.rename(package)
                self.job.say(f"Went back to pi {self.old.version}")
                await self._link(prefix)
                raise

    async def _link(self, prefix: Path) -> None:
        """The program may have moved within the package."""
        await self._npm(prefix, "rebuild", "--global", PI_PACKAGE)

    async def _install(self, prefix: Path, where: str) -> None:
        self.job.say(f"Installing pi {self.version} from npm")
        await self._npm(prefix, "install", where, f"{PI_PACKAGE}@{self.version}")

    async def _npm(self, prefix: Path, *arguments: str) -> None:
        try:
            await _npm(prefix, self.registry, *arguments, job=self.job)
        except FeatureError as error:
            raise self._failure(error.detail) from error

    async def _try(self, new: Copy | Pi | None) -> None:
        """Start it as for a session, but in an empty agent folder: a new pi may migrate the files that it finds."""
        if not new or new.version != self.version:
            raise self._failure(f"The installed package is not pi {self.version}.")
        self.job.say(f"Starting pi {self.version}")
        gate = Extension("trial")
        gate.on("tool_call", last=True)(lambda event: None)
        program = new.program if isinstance(new, Copy) else new.command[-1]
        async with _scratch(None) as folder:
            env = {"PI_CODING_AGENT_DIR": str(folder), "PI_CODING_AGENT_SESSION_DIR": str(folder), "PI_OFFLINE": "1"}
            try:
                async with asyncio.timeout(_START_SECONDS):
                    client = await PiClient.open(pi_path=program, cwd=folder, env=env, extensions=[gate], ui="tui")
                    await client.close()
            except (BaseError, TimeoutError) as error:
                raise self._failure(str(error) or f"It did not start within {_START_SECONDS} s.") from error

    def _failure(self, reason: str) -> FeatureError:
        return FeatureError("upgrade_failed", self.old.version, reason)


async def tarball_of(version: str, registry: str) -> bytes:
    """Fetched by npm, which knows the user's proxy and credentials, and keeps it for the upgrade."""
    async with _scratch(None) as folder:
        try:
            await _npm(folder, registry, "pack", f"{PI_PACKAGE}@{version}")
        except FeatureError as error:
            raise FeatureError("unreachable", "npm", error.detail) from error
        return await in_thread(lambda: b"".join(file.read_bytes() for file in folder.glob("*.tgz")))


async def _npm(prefix: Path, registry: str, *arguments: str, job: Job | None = None) -> None:
    node = await in_thread(ensure_node)
    command = [*node.npm, *arguments, *NPM_OPTIONS, "--no-update-notifier", "--prefix", str(prefix)]
    await run(command, prefix, node.environment() | ({"npm_config_registry": registry} if registry else {}), job)


@asynccontextmanager
async def _scratch(parent: Path | None) -> AsyncIterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix=".pidesk-upgrade-", dir=parent))
    try:
        yield folder
    finally:
        if not (folder / "old").exists() or (folder.parent / Path(PI_PACKAGE).name).exists():  # Never the only pi.
            await in_thread(lambda: shutil.rmtree(folder, ignore_errors=True))
