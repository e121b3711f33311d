"""A pi process as a stream of lines. It ends with its parent, and leaves no process behind."""

import asyncio
import os
import secrets
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, cast

from pidesk.errors import PiExitedError, PiUnavailableError
from pidesk.runtime.family import CLEAN_EXITS, GRACE, MARK, kill_tree, reap
from pidesk.runtime.threads import in_thread
from pidesk.runtime.waiting import wait_up_to

LONGEST_LINE = 1 << 30
OVERLONG = f"One of its records was larger than {LONGEST_LINE >> 30} GB, so pidesk gave it up."
STDERR_KEPT = 4000


def own_group() -> dict[str, Any]:
    """So that Ctrl+C reaches only us: pi would die of it and leave its shell command running."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
    return {"start_new_session": True}


@contextmanager
def starting(command: Sequence[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PiUnavailableError(f"Cannot start {command[0]}: {error}. Check that it can be run.") from error


class PiProcess(asyncio.SubprocessProtocol):
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._stdout = asyncio.StreamReader(LONGEST_LINE)
        self._stderr = b""
        self._exited = asyncio.Event()
        self._drained = asyncio.Event()
        self._open_pipes = {1, 2}
        self._mark = secrets.token_hex(8)
        self._ended_by_us = False
        self._transport: asyncio.SubprocessTransport
        self._ending: asyncio.Task[None]

    @classmethod
    async def start(
        cls, command: Sequence[str], cwd: Path | None = None, env: Mapping[str, str] = os.environ
    ) -> "PiProcess":
        """`command` is any that ends up running `pi --mode rpc`, such as through `ssh` or `docker run -i`."""
        process = cls()
        with starting(command):
            process._transport, _ = await process._loop.subprocess_exec(
                lambda: process, *command, cwd=cwd, env={**env, MARK: process._mark}, **own_group()
            )
        process._ending = asyncio.create_task(process._clean_up())
        return process

    @property
    def pid(self) -> int:
        return self._transport.get_pid()

    async def read_line(self) -> bytes:
        try:
            if line := await self._stdout.readline():
                return line
        except ValueError:
            self.kill()  # Nobody reads on, so whatever else it wrote would pile up.
            raise PiExitedError(None, OVERLONG) from None
        raise PiExitedError(self._transport.get_returncode(), self._stderr.decode(errors="replace"))

    async def write_line(self, line: str) -> None:
        if not (stdin := self._stdin).is_closing():
            stdin.write(f"{line}\n".encode())

    async def close(self) -> None:
        """Ask by closing stdin, then insist, then kill."""
        for step in (self._stdin.close, self._transport.terminate, self.kill):
            with suppress(ProcessLookupError):
                step()
                await wait_up_to(GRACE, self._exited)
            if self._exited.is_set():
                break
        await asyncio.shield(self._ending)

    def kill(self) -> None:
        """End pi and what it is running at once. No extension gets the chance to append to the session."""
        if not self._exited.is_set():
            self._ended_by_us = True
            kill_tree(self.pid)

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert isinstance(data, bytes)
        if fd == 1:
            self._stdout.feed_data(data)
        else:
            self._stderr = (self._stderr + data)[-STDERR_KEPT:]

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self._open_pipes.discard(fd)
        if not self._open_pipes:
            self._drained.set()

    def process_exited(self) -> None:
        self._exited.set()

    @property
    def _stdin(self) -> asyncio.WriteTransport:
        return cast(asyncio.WriteTransport, self._transport.get_pipe_transport(0))

    async def _clean_up(self) -> None:
        try:
            await self._exited.wait()
            await wait_up_to(0.25, self._drained)  # A child of pi can hold the pipes open for ever.
            if self._transport.get_returncode() not in CLEAN_EXITS and not self._ended_by_us:
                await in_thread(lambda: reap(self._mark))
        finally:
            self._transport.close()
            self._stdout.feed_eof()
