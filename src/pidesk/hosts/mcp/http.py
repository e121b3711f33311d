"""MCP as streamable HTTP, behind a token."""

import asyncio
import ipaddress
import socket
from collections.abc import Sequence
from typing import TYPE_CHECKING

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pidesk.hosts.http_server import LARGEST_BODY, TooLargeError, has_token, json_body, running
from pidesk.hosts.mcp.plain_answers import PlainAnswers

if TYPE_CHECKING:
    from pidesk.hosts.mcp.server import PiServer


class Http:
    def __init__(self, listener: socket.socket, token: str, names: Sequence[str] = ()) -> None:
        """`names` are what clients may call this machine, besides loopback and the address that it listens on."""
        self._listener, self._token = listener, token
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
            transport_security=security, max_request_body_size=LARGEST_BODY, session_idle_timeout=24 * 3600
        )

        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            if has_token(scope, self._token):
                await (_post(app, scope, receive, send) if scope["method"] == "POST" else app(scope, receive, send))
            else:
                advice = "This server needs its token, in the header `Authorization: Bearer TOKEN`."
                await PlainTextResponse(advice, 401, {"www-authenticate": "Bearer"})(scope, receive, send)

        async with running(guarded, self._listener) as serving, server.session_manager.run():
            await asyncio.shield(serving)


async def _post(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """The `mcp` package bounds a body's bytes, but not its values."""

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    try:
        unread: list[Message] = [{"type": "http.request", "body": await json_body(Request(scope, receive))}]
    except TooLargeError as error:
        await PlainTextResponse(str(error), 413)(scope, receive, send)
    except ClientDisconnect:
        pass
    else:
        await app(scope, again, PlainAnswers(send))
