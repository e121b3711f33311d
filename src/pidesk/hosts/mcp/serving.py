"""Starts pi and the MCP server side by side, and ends both."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import TYPE_CHECKING

from pidesk.client.dialogs import Answer
from pidesk.hosts.child import say
from pidesk.hosts.engine import Engine
from pidesk.hosts.host import Host, Setup
from pidesk.models.dialogs import Dialog
from pidesk.runtime.stopping import ending_signal
from pidesk.runtime.threads import in_thread

if TYPE_CHECKING:
    from pidesk.hosts.mcp.server import PiServer

Transport = Callable[["PiServer"], Awaitable[None]]


class McpHost(Host):
    def __init__(self) -> None:
        self.server: PiServer | None = None
        self.loaded = asyncio.Event()

    def offer_changed(self) -> None:
        if self.server:
            self.server.offer_changed()

    async def ask(self, dialog: Dialog) -> Answer:
        await self.loaded.wait()
        assert self.server
        return await self.server.calls.ask(dialog)

    def report(self, text: str) -> None:
        say(text)


async def serve(setup: Setup, transport: Transport) -> None:
    """Until the transport ends, a signal comes, or pi cannot start."""
    host, ending = McpHost(), ending_signal()

    async def run_server(engine: Engine) -> None:
        # The handshake does not wait for pi, which may first have to install a package.
        module = await in_thread(lambda: import_module("pidesk.hosts.mcp.server"))
        gc.freeze()
        gc.enable()
        async with module.PiServer(engine) as server:
            host.server = server
            host.loaded.set()
            await transport(server)

    async def watch_start(engine: Engine) -> None:
        await engine.pi()
        await ending.wait()

    async with Engine(setup, host) as engine:
        tasks = [asyncio.create_task(each) for each in (ending.wait(), watch_start(engine), run_server(engine))]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    for task in done:
        task.result()
