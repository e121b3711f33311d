"""MCP on this process's stdin and stdout."""

import json
import os
from typing import IO, TYPE_CHECKING

import anyio

from pidesk.hosts.child import take_streams
from pidesk.models.crowding import MOST_VALUES, is_crowded
from pidesk.runtime.threads import in_thread

if TYPE_CHECKING:
    from pidesk.hosts.mcp.server import PiServer

LONGEST_LINE = 64 << 20


class _Pipe(anyio.AsyncFile[str]):
    """anyio's own reads cannot be cancelled, so the server would outlive a signal until the host wrote a line."""

    def __init__(self, file: IO[str], answers: "_Pipe | None" = None) -> None:
        super().__init__(file)
        self._answers = answers

    async def readline(self) -> str:
        while (line := await in_thread(self._read)) is None:
            words = f"A message may hold {LONGEST_LINE:,} characters at most, and {MOST_VALUES:,} JSON values."
            error = {"code": -32600, "message": words}
            assert self._answers
            await self._answers.write(json.dumps({"jsonrpc": "2.0", "id": None, "error": error}) + "\n")
        return line

    def _read(self) -> str | None:
        """None for a line that is past a limit, which is passed over."""
        line = self.wrapped.readline(LONGEST_LINE + 1)
        if len(line) <= LONGEST_LINE or line.endswith("\n"):
            return None if is_crowded(line) else line
        while line and not line.endswith("\n"):
            line = self.wrapped.readline(1 << 20)
        return None

    async def flush(self) -> None:
        """The output is line-buffered, which saves each message a second trip to a thread."""


class Stdio:
    def __init__(self) -> None:
        """Takes both streams at once, so that no installer or child process reads or writes the protocol's."""
        reading, writing = take_streams()
        self._output = _Pipe(os.fdopen(writing, "w", buffering=1, encoding="utf-8", newline="\n"))
        self._input = _Pipe(os.fdopen(reading, encoding="utf-8", errors="replace"), self._output)

    async def __call__(self, server: "PiServer") -> None:
        from mcp.server.stdio import stdio_server

        try:
            async with stdio_server(self._input, self._output) as (reading, writing):
                await server.run(reading, writing, server.create_initialization_options())
        except* BrokenPipeError:
            pass  # The host has gone.
