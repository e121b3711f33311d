"""Starts pi and the MCP server side by side, and ends both."""

import asyncio
import gc
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from pidesk.client.dialogs import Answer
from pidesk.hosts.engine import Engine
from pidesk.hosts.host import CannotCarryError, Host, Setup
from pidesk.models.dialogs import Dialog
from pidesk.runtime.threads import in_thread

if TYPE_CHECKING:
    from pidesk.hosts.mcp.server import PiServer

Transport = Callable[["PiServer"], Awaitable[None]]


class McpHost(Host):
    server: "PiServer | None" = None

    def offer_changed(self) -> None:
        if self.server:
            self.server.offer_changed()

    async def ask(self, dialog: Dialog) -> Answer:
        if not self.server:
            raise CannotCarryError
        return await self.server.calls.ask(dialog)

    def report(self, text: str) -> None:
        with suppress(OSError):  # The host may be gone, which is no reason to leave pi running.
            print(f"pidesk: {text}", file=sys.stderr, flush=True)


async def serve(setup: Setup, transport: Transport) -> None:
    """Until the transport ends, a signal comes, or pi cannot start."""
    host, loop = McpHost(), asyncio.get_running_loop()
    started: asyncio.Future[Engine] = loop.create_future()
    ending = asyncio.Event()
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):
        signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(ending.set))

    async def run_pi() -> None:
        async with Engine(setup, host) as engine:
            started.set_result(engine)
            await asyncio.Event().wait()

    async def run_server() -> None:
        # The handshake does not wait for pi, which may first have to install a package.
        module = await in_thread(lambda: import_module("pidesk.hosts.mcp.server"))
        gc.freeze()
        gc.enable()
        host.server = module.PiServer(lambda: asyncio.shield(started))
        async with host.server:
            await transport(host.server)

    pi = asyncio.create_task(run_pi())
    tasks = [asyncio.create_task(ending.wait()), asyncio.create_task(run_server()), pi]
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in tasks:  # In this order, so that open calls are cancelled in a pi that still runs.
        task.cancel()
        await asyncio.wait([task])
    for task in done:
        task.result()
