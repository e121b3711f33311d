"""One pi for task after task, with nothing carried from one to the next.

For another session, pi makes its settings, model, tools, context files, skills and MCP connections anew. It keeps its
process's folder and the programs that its shell left running, which are dealt with here. It also keeps its command
line and whatever JavaScript extensions did to the process, and for those only a new pi is sound.
"""

import json
import secrets
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from pidesk.client import options as open_options
from pidesk.client.client import PiClient
from pidesk.client.commands import StrPath
from pidesk.client.installed import installed_file
from pidesk.errors import BaseError, ExtensionError
from pidesk.extensions import Extension
from pidesk.extensions.channel import COMPANION
from pidesk.extensions.gate import Gate
from pidesk.history.header import new_header
from pidesk.runtime.family import UNATTENDED_MODE, reap
from pidesk.runtime.threads import in_thread

LARGEST_PI = 300 << 20
"""Bytes of memory. pi grows with the sessions that it has served, so past this it is replaced between tasks."""
_MARK = "PI_HOST_WORKER"


class WarmPi:
    def __init__(self, scratch: Path, model: str | None, extensions: Sequence[StrPath | Extension], gate: Gate) -> None:
        self._scratch, self._model, self._given, self._gate = scratch, model, extensions, gate
        self._mark = secrets.token_hex(8)
        self._python: list[Extension] = []
        self._client: PiClient | None = None
        self._arguments: list[str] = []
        self._reusable = False
        self._file: Path | None = None
        self._spent: Path | None = None
        """The last task's session, which pi holds until it has moved on."""

    async def begin(self, folder: Path, model: str | None, tools: Sequence[str] | None) -> PiClient:
        """A pi with an empty session in `folder`."""
        python, arguments = open_options.split_extensions(self._given)  # Python files run anew, so they start clean.
        arguments += open_options.arguments({"model": self._model, "tools": tools}, python, ExitStack())
        if self._client and (self._client.ended or arguments != self._arguments):
            await self.close()
        self._python, self._arguments, self._reusable = [*python, self._gate], arguments, False
        self._file = _empty_session(self._scratch, folder)
        try:
            if not (self._client and await _move(self._client, folder, self._file)):
                await self.close()
                self._client = await PiClient.launch(
                    folder,
                    [*arguments, "--session", str(self._file)],
                    {"env": {_MARK: self._mark, UNATTENDED_MODE: self._gate.mode}},
                    lambda: self._python,
                )
        finally:
            if self._spent:
                self._spent.unlink(missing_ok=True)
        loaded = await self._client.ask_companion("get_extensions")
        for fault in loaded["errors"]:  # At its start pi exits over these, but later it goes on without them.
            raise ExtensionError(f"Cannot load the extension {fault['path']}: {fault['error']}")
        if model:
            await self._client.ask_companion("choose_model", pattern=model)
        await _check_tools(self._client, tools or ())
        # A shutdown handler must run while its task's folder and session are still there.
        waits_for_end = any(hook.event == "session_shutdown" for extension in python for hook in extension.hooks)
        self._reusable = not waits_for_end and all(map(_keeps_nothing, loaded["paths"]))
        return self._client

    async def end(self, *, orderly: bool, ran_tools: bool) -> bytes:
        """Ends all that the task started, and returns its session file."""
        if self._client and orderly and self._reusable and _is_small(self._client):
            try:
                await self._client.ask_companion("change_folder", path=str(self._scratch))  # Windows would lock it.
                if ran_tools:
                    await self._reap(spare=self._client.pid)
            except BaseError:
                await self.close()
        else:
            await self.close()
        if self._file:
            self._spent, self._file = self._file, None
            with suppress(FileNotFoundError):
                return self._spent.read_bytes()
        return b""

    def kill(self) -> None:
        if self._client:
            self._client.kill()

    async def close(self) -> None:
        if client := self._client:
            await client.close()
            await self._reap()
            self._client = None

    async def _reap(self, spare: int | None = None) -> None:
        await in_thread(lambda: reap(self._mark, _MARK, spare))


def _empty_session(scratch: Path, folder: Path) -> Path:
    """pi takes a session's folder from its header."""
    header = new_header(str(folder))
    path = scratch / f"{header['id']}.jsonl"
    path.write_bytes(f"{json.dumps(header)}\n".encode())
    return path


async def _move(client: PiClient, folder: Path, session: Path) -> bool:
    """False if this pi has died meanwhile, or an extension keeps it where it is."""
    with suppress(BaseError):
        await client.ask_companion("change_folder", path=str(folder))
        switched = (await client.switch_session(session)).data
        return bool(switched and not switched.cancelled)
    return False


async def _check_tools(client: PiClient, wanted: Sequence[str]) -> None:
    """pi leaves out an unknown name in silence. Patterns, and the tools of MCP servers that connect late, pass."""
    if names := {name for name in wanted if name.isidentifier() and not name.startswith("mcp__")}:
        known = (await client.get_all_tools()).data
        if unknown := names - {tool.name for tool in (known.tools if known else ())}:
            raise BaseError(f"pi has no tool named {', '.join(sorted(unknown))}. Correct the task's tools.")


def _is_small(client: PiClient) -> bool:
    with suppress(psutil.Error):
        return psutil.Process(client.pid).memory_info().rss <= LARGEST_PI
    return False


def _keeps_nothing(extension: str) -> bool:
    """pi's own extensions and the companion are made to serve one session after another."""
    return extension.startswith("builtin:") or Path(extension) in (COMPANION, installed_file())
