"""MCP on this process's stdin and stdout."""

import os
from typing import TYPE_CHECKING

import anyio

from pidesk.hosts.child import take_streams
from pidesk.runtime.threads import in_thread

if TYPE_CHECKING:
    from pidesk.hosts.mcp.server import PiServer


class _Pipe(anyio.AsyncFile[str]):
    """anyio's own reads cannot be cancelled, so the server would outlive a signal until the host wrote a line."""

    async def readline(self) -> str:
        return await in_thread(self.wrapped.readline)

    async def flush(self) -> None:
        """The output is line-buffered, which saves each message a second trip to a thread."""


class Stdio:
    def __init__(self) -> None:
        """Takes both streams at once, so that no installer or child process reads or writes the protocol's."""
        reading, writing = take_streams()
        self._input = _Pipe(os.fdopen(reading, encoding="utf-8", errors="replace"))
        self._output = _Pipe(os.fdopen(writing, "w", buffering=1, encoding="utf-8", newline="\n"))

    async def __call__(self, server: "PiServer") -> None:
        from mcp.server.stdio import stdio_server

        try:
            async with stdio_server(self._input, self._output) as (reading, writing):
                await server.run(reading, writing, server.create_initialization_options())
        except* BrokenPipeError:
            pass  # The host has gone.
