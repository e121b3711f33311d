"""What a page needs to draw the list and a conversation: its files and its socket. The rest loads on first use."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from pidesk.app import Workbench
from pidesk.runtime.threads import in_thread
from pidesk.server import shell, socket
from pidesk.server.catching_up import Listings, Streams


def build_front(workbench: Workbench) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with workbench.running():
            yield

    def load_api() -> ASGIApp:
        from pidesk.server.api import build_api  # FastAPI and its routes are half of the time to load.

        built = build_api()
        built.state.workbench = workbench
        return built

    @cache
    def api() -> "asyncio.Task[ASGIApp]":
        # On the loop it would hold up the heartbeat, on a busy machine until pages take the server for gone.
        return asyncio.create_task(in_thread(load_api))

    async def elsewhere(scope: Scope, receive: Receive, send: Send) -> None:
        app = await asyncio.shield(api()) if scope["path"].startswith("/api/") else front.router.not_found
        await app(scope, receive, send)

    routes = [
        Route("/", shell.index),
        Route("/s/{handle}", shell.index),
        Route("/colleagues", shell.index),
        Route("/assets/{name}", shell.asset),
        Route("/manifest.webmanifest", shell.manifest),
        Route("/sw.js", shell.worker),
        WebSocketRoute("/api/socket", socket.connect),
    ]
    front = Starlette(routes=routes, lifespan=lifespan)
    front.router.default = elsewhere
    front.state.workbench = workbench
    front.state.streams, front.state.listings = Streams(), Listings()
    return front
