"""What the endpoints for hosts share: a server inside the running loop, and the check of a token."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Scope

LARGEST_BODY = 64 << 20


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They belong to the program that this runs in, which must also end pi."""
        yield


@asynccontextmanager
async def running(app: ASGIApp, listener: socket.socket) -> AsyncIterator["asyncio.Task[None]"]:
    """Leaving hangs up on every caller."""
    web = _Uvicorn(uvicorn.Config(app, lifespan="off", ws="none", log_config=None, proxy_headers=False))
    serving = asyncio.create_task(web.serve([listener]))
    try:
        yield serving
    finally:
        web.should_exit = True
        for connection in list(web.server_state.connections):  # A stream of events would never end by itself.
            connection.transport.abort()
        await serving


def has_token(scope: Scope, token: str) -> bool:
    scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and secrets.compare_digest(given.strip().encode("latin-1"), token.encode())
