"""The server that a soak mistreats, on a disk that can be filled."""

import asyncio
import errno
import os
import secrets
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from benchmarks.processes import free_port
from pidesk.runtime.presence import cards
from pidesk.testing import ScriptedModel

_MARK = "STARTED_BY_SOAK"


class Rig:
    """pi's folder, the state folder and the project are on `disk`. The log is not."""

    def __init__(self, disk: Path, log: Path, model: ScriptedModel) -> None:
        self.disk, self.log = disk, log
        (disk / "project").mkdir()
        self._port = free_port()
        self._env = os.environ | model.install(disk / "agent")
        self._env |= {"PIDESK_STATE_DIR": str(disk / "state"), "PIDESK_LAN_HOST": "127.0.0.1"}
        self._env |= {"PIDESK_TOKEN": secrets.token_urlsafe(24), _MARK: secrets.token_hex(16)}
        url = f"http://127.0.0.1:{self._port}"
        self.http = httpx.AsyncClient(base_url=url, headers={"Origin": url}, timeout=60, trust_env=False)
        self.server: psutil.Popen

    async def start(self) -> None:
        command = [sys.executable, "-m", "pidesk", "serve", "--no-browser", "--port", str(self._port)]
        with self.log.open("ab") as log:
            self.server = psutil.Popen(
                command, cwd=self.disk / "project", env=self._env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        async with asyncio.timeout(60):
            while self.server.poll() is None:
                with suppress(httpx.TransportError):
                    await self.http.get("/", params={"token": self._env["PIDESK_TOKEN"]})
                    return
                await asyncio.sleep(0.2)
        raise RuntimeError(f"The server did not start. See {self.log}.")

    async def kill_server(self) -> None:
        self.server.kill()
        await asyncio.to_thread(self.server.wait)

    def kill_pi(self, session_id: str) -> bool:
        pids = {card.pid for card in cards(self._env) if card.session_id == session_id}
        found = [process for process in self.processes() if process.pid in pids]
        for process in found:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        return bool(found)

    def fill(self) -> None:
        with (self.disk / "filler").open("ab", buffering=0) as filler:
            try:
                while True:
                    filler.write(bytes(2**20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise

    def make_room(self) -> None:
        (self.disk / "filler").unlink(missing_ok=True)

    def processes(self) -> list[psutil.Process]:
        """All that any of its servers started, also orphans."""
        found = psutil.process_iter(["environ"])
        return [process for process in found if (process.info["environ"] or {}).get(_MARK) == self._env[_MARK]]

    async def stop(self) -> list[str]:
        """Stop the server as a user would. Returns what that left running, which is then killed."""
        if self.server.poll() is None:
            self.server.terminate()
        _, left = await asyncio.to_thread(psutil.wait_procs, self.processes(), 20)
        names = []
        for process in {*left, *self.processes()}:
            with suppress(psutil.NoSuchProcess):
                if process.status() != psutil.STATUS_ZOMBIE:
                    names.append(f"{process.pid} {process.name()}")
                    process.kill()
        await self.http.aclose()
        return names
