"""MCP as streamable HTTP, behind a token."""

import asyncio
import ipaddress
import secrets
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

if TYPE_CHECKING:
    from pidesk.hosts.mcp.server import PiServer

_LARGEST_BODY = 64 << 20


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """`serve` has them, since it must also end pi."""
        yield


class Http:
    def __init__(self, listener: socket.socket, token: str, names: Sequence[str] = ()) -> None:
        """`names` are what clients may call this machine, besides loopback and the address that it listens on."""
        self._listener, self._token = listener, token.encode()
        host, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(host)
        own = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
        self.url = f"http://{own}:{port}/mcp"
        self._hosts = [name + end for name in (own, "127.0.0.1", "localhost", "[::1]", *names) for end in ("", ":*")]

    async def __call__(self, server: "PiServer") -> None:
        from mcp.server.transport_security import TransportSecuritySettings

        server.calls.met.set()
        # No Origin is allowed: only web pages send one, and this server has none.
        security = TransportSecuritySettings(allowed_hosts=self._hosts, allowed_origins=[])
        app = server.streamable_http_app(
            transport_security=security, max_request_body_size=_LARGEST_BODY, session_idle_timeout=24 * 3600
        )

        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            scheme, _, token = Headers(scope=scope).get("authorization", "").partition(" ")
            if scheme.lower() == "bearer" and secrets.compare_digest(token.strip().encode("latin-1"), self._token):
                await app(scope, receive, send)
            else:
                advice = "This server needs its token, in the header `Authorization: Bearer TOKEN`."
                await PlainTextResponse(advice, 401, {"www-authenticate": "Bearer"})(scope, receive, send)

        web = _Uvicorn(uvicorn.Config(guarded, lifespan="off", ws="none", log_config=None, proxy_headers=False))
        serving = asyncio.create_task(web.serve([self._listener]))
        try:
            async with server.session_manager.run():
                await asyncio.shield(serving)
        finally:
            web.should_exit = True
            for connection in list(web.server_state.connections):  # A stream of events would never end by itself.
                connection.transport.abort()
            await serving
