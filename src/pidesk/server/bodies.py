"""Refuses a JSON body that holds too many values, before FastAPI parses it."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pidesk.models.crowding import is_crowded

MOST_VALUES = 150_000
"""Fewer than elsewhere, since each can be a fault of its own, and FastAPI describes them all."""


class CountedBodies:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def counted() -> Message:
            # The route is known by now. One that takes a file has no `body_field`, whatever the file's type.
            if not getattr(scope.get("route"), "body_field", None) or scope.get("counted"):
                return await receive()
            scope["counted"] = True
            body = await Request(scope, receive).body()
            if len(body) > MOST_VALUES and await asyncio.to_thread(is_crowded, body, MOST_VALUES):
                raise HTTPException(413, f"{MOST_VALUES:,} JSON values")
            return {"type": "http.request", "body": body}

        await self._app(scope, counted, send)
