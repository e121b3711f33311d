"""Every request passes here first, and is told who it comes from. `Rules` then decides."""

import asyncio
import os
import re
from collections.abc import Awaitable
from contextlib import suppress

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pidesk.access import Door
from pidesk.access.visit import Device, Visit
from pidesk.server.admission import Rules
from pidesk.server.entry import caller_of, cookie_name, securing

LARGEST_BODY = 64 << 20
LARGEST_UPLOAD = 1024 << 20
_UPLOADS = r"/api/(sessions/[^/]+/uploads|files/upload)"
"""It is streamed to disk, and never held in memory."""
_LIMITED_BY_DISK = "/api/lan/uploads"
"""A file for a colleague is streamed too, and its route refuses what the disk has no room for."""
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'; img-src 'self' data: blob:; "
        "style-src 'self' 'unsafe-inline'; font-src 'self' data:; manifest-src 'self'; base-uri 'none'; "
        "form-action 'self'; frame-src 'self'; frame-ancestors 'none'"
    ),
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-dns-prefetch-control": "off",
}


def sandbox_headers(request: HTTPConnection) -> dict[str, str]:
    """For a user's HTML or SVG: an opaque origin that can load nothing.

    A script could still carry data off by navigating. In a frame, the page's `frame-src` forbids that; in a tab of
    its own nothing does, so there no script runs.
    """
    scripts = " allow-scripts" if request.headers.get("sec-fetch-dest") == "iframe" else ""
    return {
        "content-security-policy": (
            f"sandbox{scripts}; default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; "
            "style-src 'unsafe-inline' data:; img-src data: blob:; font-src data:; media-src data: blob:; "
            "worker-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
        ),
        "connection-allowlist": "()",  # WebRTC and preconnects, which CSP does not cover.
        "referrer-policy": "no-referrer",
    }


def on_same_machine(request: HTTPConnection) -> bool:
    """Whether a window that the server opens would appear before this user. A proxy or `ssh -L` is loopback too."""
    client, server = request.client, request.scope.get("server")
    direct = not any(name in request.headers for name in ("forwarded", "x-forwarded-for"))
    local = bool(client and server and client.host in ("127.0.0.1", "::1") and request.url.port == server[1])
    return direct and local and "SSH_CONNECTION" not in os.environ


class Guard:
    def __init__(self, app: ASGIApp, door: Door, *, outside: bool = False) -> None:
        self._outside = outside
        self._app = Rules(app)
        self._door = door
        self._devices = door.devices

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            elif message["type"] == "websocket.accept":
                cookie = securing(HTTPConnection(scope), self._door, outside=self._outside)
                message["headers"] = [*message.get("headers", ()), *cookie]
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif not (refusal := self._refusal(request := HTTPConnection(scope))):
            scope["visit"] = Visit(self._outside, device := self._device(request))
            if device and scope["type"] == "websocket":
                signed_out = self._devices.until_signed_out(device, caller_of(request, outside=self._outside))
                await _serve_until(signed_out, self._app(scope, receive, send_with_headers), send)
                return
            await self._app(scope, receive, send_with_headers)
            if device:
                await self._devices.note_seen(device, caller_of(request, outside=self._outside))
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(refusal[1], refusal[0])(scope, receive, send_with_headers)

    def _device(self, request: HTTPConnection) -> Device | None:
        """The cookie comes along when another site links here. That may open the page, and nothing more."""
        if request.scope["path"].startswith("/api") and request.headers.get("sec-fetch-site") == "cross-site":
            return None
        cookie = request.cookies.get(cookie_name(request, self._door, outside=self._outside))
        return self._devices.find(cookie, outside=self._outside) if cookie else None

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        door, headers, path = self._door, request.headers, request.scope["path"]
        host = headers.get("host", "")
        if not door.addresses.takes_host(host, outside=self._outside):
            return 403, "pidesk does not answer to this host name. Open the link that it printed."
        reads = request.scope.get("method") in ("GET", "HEAD")
        if ("origin" in headers or not reads) and not door.addresses.takes_origin(
            headers.get("origin", ""), host, outside=self._outside
        ):
            return 403, "pidesk takes this request only from its own page."
        signing_in = path in ("/api/door", "/api/door/unlock") and request.scope.get("method") == "POST"
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        if path == _LIMITED_BY_DISK:
            return None
        largest = LARGEST_UPLOAD if re.fullmatch(_UPLOADS, path) else LARGEST_BODY
        if int(headers.get("content-length", 0)) > (4096 if signing_in else largest):
            return 413, f"This request may hold {'4 KB' if signing_in else f'{largest >> 20} MB'} at most."
        return None


async def _serve_until(signed_out: Awaitable[None], socket: Awaitable[None], send: Send) -> None:
    serving, watching = asyncio.ensure_future(socket), asyncio.ensure_future(signed_out)
    try:
        done, _ = await asyncio.wait((serving, watching), return_when=asyncio.FIRST_COMPLETED)
    finally:
        serving.cancel()
        watching.cancel()
        await asyncio.wait((serving, watching))
    if serving not in done:
        with suppress(OSError, RuntimeError):  # It was closing anyway.
            await send({"type": "websocket.close", "code": 1008, "reason": "Signed out"})
    for task in done:
        task.result()
