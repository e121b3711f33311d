"""What the endpoints for hosts share: a server inside the running loop, the check of a token, and a body's limits."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Scope

from pidesk.errors import BaseError
from pidesk.models.crowding import TOO_MANY, is_crowded
from pidesk.runtime.http_heads import BoundedHeads

LARGEST_BODY = 64 << 20


class TooLargeError(BaseError):
    """A request is past a limit."""


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They belong to the program that this runs in, which must also end pi."""
        yield


@asynccontextmanager
async def running(app: ASGIApp, listener: socket.socket) -> AsyncIterator["asyncio.Task[None]"]:
    """Leaving hangs up on every caller."""
    config = uvicorn.Config(app, lifespan="off", http=BoundedHeads, ws="none", log_config=None, proxy_headers=False)
    web = _Uvicorn(config)
    serving = asyncio.create_task(web.serve([listener]))
    try:
        yield serving
    finally:
        web.should_exit = True
        for connection in list(web.server_state.connections):  # A stream of events would never end by itself.
            connection.transport.abort()
        await serving


async def json_body(request: Request) -> bytes:
    too_large = TooLargeError(f"The request is larger than {LARGEST_BODY >> 20} MiB. Send fewer or smaller images.")
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > LARGEST_BODY:
            raise too_large
    if is_crowded(whole := bytes(body)):
        raise TooLargeError(f"The request holds {TOO_MANY}. Send less at a time.")
    return whole


def has_token(scope: Scope, token: str) -> bool:
    scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and secrets.compare_digest(given.strip().encode("latin-1"), token.encode())
