"""A task's `check`: a shell command whose exit status decides between pass and fail."""

import asyncio
import os
import secrets
import shlex
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pidesk.batches.task import Check
from pidesk.errors import BaseError
from pidesk.runtime.family import MARK, kill_tree, reap
from pidesk.runtime.process import own_group
from pidesk.runtime.programs import users_environment
from pidesk.runtime.threads import in_thread
from pidesk.runtime.waiting import wait_up_to

OUTPUT_KEPT = 16_000
"""Bytes, from the end, where test runners sum up."""
_DRAIN_SECONDS = 1.0
_TETHERED = "exec 3<&0 </dev/null; ( (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec /bin/sh -c %s 3<&-"
"""Our end of its input closes however we end, even by SIGKILL. A watcher then kills the check's process group."""


class _Shell(asyncio.SubprocessProtocol):
    """Tells the exit apart from the end of the output, which a server started by the check holds open."""

    def __init__(self) -> None:
        self.tail = b""
        self.size = 0
        self.exited = asyncio.Event()
        self.drained = asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert isinstance(data, bytes)
        self.size += len(data)
        self.tail = (self.tail + data)[-OUTPUT_KEPT:]

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == 1:
            self.drained.set()

    def process_exited(self) -> None:
        self.exited.set()

    def output(self) -> str:
        omitted = self.size - len(self.tail)
        return (f"[{omitted} earlier bytes left out]\n" if omitted else "") + self.tail.decode(errors="replace")


async def run_check(
    command: str, cwd: Path, seconds: float | None = None, env: Mapping[str, str] | None = None
) -> Check:
    """`exit_code` is None if it ran out of `seconds`. Nothing that it started outlives the call."""
    mark, tethered = secrets.token_hex(8), sys.platform != "win32"
    try:
        transport, shell = await asyncio.get_running_loop().subprocess_shell(
            _Shell,
            _TETHERED % shlex.quote(command) if tethered else command,
            cwd=cwd,
            env={**users_environment(), **(env or {}), MARK: mark},
            stdin=subprocess.PIPE if tethered else subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
            **own_group(),
        )
    except (OSError, ValueError) as error:
        raise BaseError(f"The check could not start in {cwd}: {error}") from error
    try:
        await wait_up_to(seconds, shell.exited)
        code = transport.get_returncode()
    finally:
        await _end(transport, shell, mark)
    return Check(passed=code == 0, exit_code=code, output=shell.output())


async def _end(transport: asyncio.SubprocessTransport, shell: _Shell, mark: str) -> None:
    try:
        if transport.get_returncode() is None:
            kill_tree(transport.get_pid())
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(transport.get_pid(), signal.SIGKILL)
        await in_thread(lambda: reap(mark))
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await shell.exited.wait()
                await shell.drained.wait()
    finally:
        transport.close()
