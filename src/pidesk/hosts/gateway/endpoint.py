"""Serves one source of models over HTTP, on loopback and behind a token."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import asdict

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from pidesk.errors import BaseError
from pidesk.hosts.gateway.prompts import ChatRequest, read_request, to_prompt
from pidesk.hosts.gateway.replies import Reply, failure
from pidesk.hosts.gateway.source import ModelError, Source
from pidesk.hosts.http_server import TooLargeError, has_token, json_body, running

_EVENTS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store")]
MOST_AT_ONCE = 64


@asynccontextmanager
async def serving(source: Source, token: str, port: int = 0) -> AsyncIterator[str]:
    """Gives the base URL."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise BaseError(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.") from None
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each answer stalls for 40 ms.
        async with running(_Endpoint(source, token), listener):
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/v1"


class _Endpoint:
    def __init__(self, source: Source, token: str) -> None:
        self._source = source
        self._token = token
        self._places = asyncio.Semaphore(MOST_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            if not has_token(scope, self._token):
                raise ModelError(401, "The token is missing or wrong. Send it as the API key.", "invalid_api_key")
            if (request.method, scope["path"]) == ("GET", "/v1/models"):
                listed = [
                    asdict(model) | {"object": "model", "created": 0, "owned_by": model.id.partition("/")[0]}
                    for model in await self._source.models()
                ]
                await JSONResponse({"object": "list", "data": listed})(scope, receive, send)
            elif (request.method, scope["path"]) == ("POST", "/v1/chat/completions"):
                if self._places.locked():
                    raise ModelError(429, f"{MOST_AT_ONCE} answers are under way. Try again when one has ended.")
                async with self._places:
                    await self._while_wanted(read_request(await json_body(request)), request, send)
            else:
                raise ModelError(404, "Only GET /v1/models and POST /v1/chat/completions are served here.")
        except BaseError as error:
            told = _as_model_error(error)
            await JSONResponse(failure(told), told.status)(scope, receive, send)
        except ClientDisconnect:
            pass

    async def _while_wanted(self, chat: ChatRequest, request: Request, send: Send) -> None:
        """A caller that hangs up cancels the model's work, even before its first word."""
        work = asyncio.create_task(self._complete(chat, request, send))
        tasks = [work, asyncio.ensure_future(request.receive())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        if not work.cancelled():
            work.result()

    async def _complete(self, chat: ChatRequest, request: Request, send: Send) -> None:
        async def event(data: str, *, more: bool = True) -> None:
            await send({"type": "http.response.body", "body": f"data: {data}\n\n".encode(), "more_body": more})

        reply = Reply(chat.model)
        with_usage = bool(chat.stream_options and chat.stream_options.include_usage)
        async with aclosing(self._source.answer(to_prompt(chat))) as pieces:
            if not chat.stream:
                whole = reply.whole([piece async for piece in pieces])
                await JSONResponse(whole)(request.scope, request.receive, send)
                return
            piece = await anext(pieces, None)  # Until then, a failure can have a status of its own.
            await send({"type": "http.response.start", "status": 200, "headers": _EVENTS})
            try:
                while piece is not None:
                    for chunk in reply.chunks(piece, with_usage=with_usage):
                        await event(json.dumps(chunk))
                    piece = await anext(pieces, None)
            except BaseError as error:
                await event(json.dumps(failure(_as_model_error(error))))
            await event("[DONE]", more=False)


def _as_model_error(error: BaseError) -> ModelError:
    if isinstance(error, ModelError):
        return error
    return ModelError(413 if isinstance(error, TooLargeError) else 502, str(error))
