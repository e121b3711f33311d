"""Lets a request or a socket message in, or refuses it, by the tables of `rules.py`."""

import re
from functools import cache
from typing import Literal

from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send

from pidesk.access.visit import Visit
from pidesk.server.rules import MESSAGES, ROUTES, Level

Refusal = Literal["signed_out", "locked", "closed"]

_STRICTEST_FIRST: tuple[Level, ...] = ("inside", "unlocked", "signed_in", "anyone")


def refusal(visit: Visit, level: Level) -> Refusal | None:
    if level == "anyone":
        return None
    if visit.device is None:
        return "signed_out"
    if visit.outside and level == "inside":
        return "closed"
    if visit.outside and level == "unlocked" and not visit.device.is_unlocked:
        return "locked"
    return None


def takes_frame(visit: Visit, kind: str) -> bool:
    """Asked for each message, so an unlock runs out on an open socket too."""
    return any(kind in kinds and not refusal(visit, level) for level, kinds in MESSAGES.items())


def level_of(method: str, path: str) -> Level | None:
    """`path` is the decoded one that the router gets, and the patterns are the router's own.

    Where several routes fit, the strictest counts, so the router's order cannot matter.
    """
    asked = f"{'GET' if method == 'HEAD' else method} {path}"
    for level in _STRICTEST_FIRST:
        for route in ROUTES[level]:
            # The first test only spares a start from compiling every pattern.
            if asked.startswith(route.partition("{")[0]) and _pattern(route).match(path):
                return level
    return None


@cache
def _pattern(route: str) -> re.Pattern[str]:
    return compile_path(route.partition(" ")[2])[0]


class Rules:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not (response := _refusing(scope)):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await response(scope, receive, send)


def _refusing(scope: Scope) -> Response | None:
    visit, path = scope["visit"], scope["path"]
    level = level_of(scope.get("method", "SOCKET"), path)
    # A stranger does not learn which routes there are.
    match refusal(visit, level or ("signed_in" if path.startswith("/api") else "anyone")):
        case None:
            return None if level else PlainTextResponse("pidesk has nothing at this address.", 404)
        case "signed_out":
            return PlainTextResponse("Not signed in. Open the link that pidesk printed.", 401)
        case code:
            return JSONResponse({"code": code, "subject": "", "detail": ""}, 403)
