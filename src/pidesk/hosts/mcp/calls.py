"""Open calls, with their progress and their dialogs.

Up to protocol 2025-11-25 the server asks the client in the middle of a request. From 2026-07-28 it ends the request
with the question, and the client repeats the request with the answer. The tool cannot be run again, so it waits here.
"""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from contextvars import ContextVar, copy_context
from typing import Any

import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.session import ServerSession
from mcp.shared.exceptions import MCPError
from mcp_types.version import MODERN_PROTOCOL_VERSIONS

from pidesk.client.dialogs import Answer
from pidesk.errors import BaseError
from pidesk.hosts.host import CannotCarryError, Content, Outcome
from pidesk.hosts.mcp.forms import answer_of, form_of, takes_forms
from pidesk.hosts.mcp.wire import sendable
from pidesk.models import TextContent
from pidesk.models.dialogs import Dialog

Request = ServerRequestContext[Any]
Work = Callable[[Callable[[Content], None]], Coroutine[Any, Any, Outcome]]

_SECONDS_TO_ANSWER = 15 * 60
_LONGEST_PROGRESS = 2000
_serving: ContextVar["_Call | None"] = ContextVar("serving", default=None)
"""The engine asks in the context of the call that a dialog belongs to."""


class _Call:
    def __init__(self, request: Request, subject: str, work: Work) -> None:
        self.request, self.subject = request, (request.method, subject)
        self.questions: dict[str, tuple[Dialog, asyncio.Future[object]]] = {}
        self.expiry: asyncio.TimerHandle | None = None
        """Set while the client has a question, and no request is open."""
        self._news = asyncio.Event()
        self._progress: str | None = None
        self._updates = 0
        (context := copy_context()).run(_serving.set, self)
        self.task = asyncio.create_task(work(self._note), context=context)
        self.task.add_done_callback(lambda _: self._news.set())

    def _note(self, partial: Content) -> None:
        """Only the latest is kept, so a slow client costs no memory."""
        text = "\n".join(part.text for part in partial if isinstance(part, TextContent))
        self._progress = sendable(text[-_LONGEST_PROGRESS:])
        self._updates += 1
        self._news.set()

    async def follow(self) -> None:
        """Until the work is done, or has a question for the client's next request."""
        while True:
            self._news.clear()
            if self._progress is not None:
                text, self._progress = self._progress, None
                await self.request.session.report_progress(self._updates, message=text or None)
            elif self.task.done() or self.questions:
                return
            else:
                await self._news.wait()

    async def ask(self, dialog: Dialog) -> object:
        if self.request.protocol_version not in MODERN_PROTOCOL_VERSIONS:
            return await _elicit(self.request.session, dialog, self.request.request_id)
        filled: asyncio.Future[object] = asyncio.get_running_loop().create_future()
        self.questions[dialog.id] = dialog, filled
        self._news.set()
        try:
            return await filled
        finally:
            self.questions.pop(dialog.id, None)


class Calls:
    def __init__(self) -> None:
        self.standing: ServerSession | None = None
        """A client that can be asked at any time, for the dialogs of no call."""
        self.met = asyncio.Event()
        """Set once `standing` is known. A package may ask before the client has said a word."""
        self._open: dict[str, _Call] = {}

    async def run(
        self, request: Request, params: types.InputResponseRequestParams, subject: str, work: Work
    ) -> Outcome | types.InputRequiredResult:
        if (key := params.request_state) is None:
            call = self._open[key := secrets.token_urlsafe(16)] = _Call(request, subject, work)
        else:
            call = self._resume(key, request, subject, params.input_responses or {})
        try:
            await call.follow()
        except BaseException:
            self._end(key)
            raise
        if not call.task.done():
            call.expiry = asyncio.get_running_loop().call_later(_SECONDS_TO_ANSWER, self._end, key)
            asked: types.InputRequests = {
                name: types.ElicitRequest(params=form_of(dialog)) for name, (dialog, _) in call.questions.items()
            }
            return types.InputRequiredResult(input_requests=asked, request_state=key)
        self._end(key)
        try:
            return call.task.result()
        except BaseError as error:
            return Outcome([TextContent(text=str(error))], is_error=True)

    async def ask(self, dialog: Dialog) -> Answer:
        if (call := _serving.get()) and not call.task.done():
            if not takes_forms(call.request.session.client_capabilities):
                raise CannotCarryError
            return answer_of(dialog, await call.ask(dialog))
        await self.met.wait()
        if self.standing and takes_forms(self.standing.client_capabilities):
            return answer_of(dialog, await _elicit(self.standing, dialog))
        raise CannotCarryError

    async def close(self) -> None:
        tasks = [call.task for call in self._open.values()]
        for key in list(self._open):
            self._end(key)
        await asyncio.gather(*tasks, return_exceptions=True)

    def _resume(self, key: str, request: Request, subject: str, answers: types.InputResponses) -> _Call:
        call = self._open.get(key)
        if not call or not call.expiry or call.subject != (request.method, subject):
            raise MCPError(types.INVALID_PARAMS, f"No call of {subject} waits for this answer. Call it anew.")
        call.expiry.cancel()
        call.request, call.expiry = request, None
        for name in answers.keys() & call.questions.keys():
            if not (filled := call.questions.pop(name)[1]).done():
                filled.set_result(answers[name])
        return call

    def _end(self, key: str) -> None:
        if call := self._open.pop(key, None):
            call.task.cancel()
            if call.expiry:
                call.expiry.cancel()
            for _, filled in call.questions.values():
                if not filled.done():
                    filled.set_result(None)


async def _elicit(session: ServerSession, dialog: Dialog, request_id: types.RequestId | None = None) -> object:
    form = form_of(dialog)
    try:
        return await session.elicit_form(form.message, form.requested_schema, request_id)
    except (MCPError, ValueError) as error:  # It refused the form, or answered with something else.
        raise CannotCarryError from error
