"""Serving a workbench until Ctrl+C, `pidesk stop` or `pidesk restart`."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, closing, suppress
from types import FrameType

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from pidesk.access.addresses import Addresses
from pidesk.app import Workbench
from pidesk.app.control import PIS_OUTLIVE_THE_SERVER, Control
from pidesk.errors import BaseError
from pidesk.runtime.waiting import wait_up_to
from pidesk.server import https
from pidesk.server.front import build_front
from pidesk.server.guard import Guard
from pidesk.server.options import UVICORN
from pidesk.server.outside import offering_tunnel
from pidesk.server.prefix import under

_REFRESH_SECONDS = 15
_TICK_SECONDS = 5
NameEnding = Callable[[list[dict[str, str]]], None]


class _Server(uvicorn.Server):
    def __init__(
        self,
        config: uvicorn.Config,
        workbench: Workbench,
        control: Control,
        say: Callable[[str], None],
        name: NameEnding,
        tunnel: AbstractAsyncContextManager[None],
    ) -> None:
        super().__init__(config)
        self._workbench, self._control, self._say, self._name = workbench, control, say, name
        self._let_go = False
        self._tunnel, self._beside = tunnel, AsyncExitStack()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl+C would skip ending pi, and leave its shell commands running. Ending takes seconds at most."""
        self._control.stop()

    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second to see whether it should end. A tick renews the Date header."""
        ending, loop = asyncio.Event(), asyncio.get_running_loop()
        self._control.on_ending = lambda: loop.call_soon_threadsafe(ending.set)
        try:
            while not (await self.on_tick(0) or self._control.ending):
                await wait_up_to(_TICK_SECONDS, ending)
        finally:
            self._control.on_ending = lambda: None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._control.open()
        addresses = self._workbench.door.addresses
        await super().startup([] if addresses.certificate else sockets)
        if addresses.certificate and sockets:
            self._keep(https.accept(sockets[0], addresses.certificate, self._protocol))
        if addresses.certificate or not addresses.only_loopback:
            self._keep(_follow(addresses, self._say))
        await self._beside.enter_async_context(self._tunnel)
        self._control.ready = True

    def _protocol(self) -> asyncio.Protocol:
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return make(config=self.config, server_state=self.server_state, app_state=self.lifespan.state)

    def _keep(self, work: Coroutine[None, None, None]) -> None:
        """Until the server shuts down."""
        task = asyncio.create_task(work)
        self._beside.push_async_callback(asyncio.wait, [task])
        self._beside.callback(task.cancel)

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        with self.capture_signals(), closing(self._control):
            async with self._beside:
                await super().serve(sockets)
            if self._let_go and not self._control.restarting:  # Ctrl+C came in the middle of a restart.
                from pidesk.client.leftovers import end_leftovers

                await end_leftovers(self._workbench.state_dir, self._name)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self._control.restarting and PIS_OUTLIVE_THE_SERVER:
            self._let_go = True
            self._workbench.leave_running()
        else:
            self._name(await self._control.running())
        await self._beside.aclose()
        for desk in self._workbench.desks:
            await desk.end_jobs()
        logging.getLogger("uvicorn.error").addFilter(_is_no_cut_off_request)
        await super().shutdown(sockets)


def _is_no_cut_off_request(record: logging.LogRecord) -> bool:
    """uvicorn says how many requests it cancels at the end, and would then log each as a crash."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


async def _follow(addresses: Addresses, say: Callable[[str], None]) -> None:
    """A service starts before the network is up, and outlives certificates. No portable event tells of either."""
    complaint = None
    while True:
        await asyncio.sleep(_REFRESH_SECONDS)
        try:
            if await asyncio.to_thread(addresses.refresh) and addresses.certificate:
                for line in ("pidesk has a new certificate.", *addresses.certificate.describe()):
                    say(line)
            complaint = None
        except BaseError as error:
            if complaint != str(error):
                say(f"pidesk: {error} Until then, the certificate from before is used.")
            complaint = str(error)


def _with_plain_ipv4(app: ASGIApp) -> ASGIApp:
    """A socket on `::` writes an IPv4 caller as an IPv6 one, which would put them all in one network."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if (client := scope.get("client")) and "." in client[0]:
            scope["client"] = client[0].removeprefix("::ffff:"), client[1]
        await app(scope, receive, send)

    return serve


def run(
    workbench: Workbench,
    listener: socket.socket,
    say: Callable[[str], None],
    name: NameEnding,
    options: Mapping[str, object],
    *,
    tunnel: bool,
) -> bool:
    """True if a restart was asked for. `name` gets the pis that are about to be ended."""
    front = build_front(workbench)
    addresses = workbench.door.addresses
    app = under(addresses.base, Guard(front, workbench.door))
    if addresses.certificate:
        app = https.only_https(app, addresses)
    config = uvicorn.Config(
        _with_plain_ipv4(app) if listener.family == socket.AF_INET6 else app, loop="asyncio", **UVICORN
    )
    control = Control(workbench, say, options)
    server = _Server(config, workbench, control, say, name, offering_tunnel(workbench, front, say, at_once=tunnel))
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Ignored under nohup.
        signal.signal(signal.SIGHUP, server.handle_exit)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    return control.restarting
