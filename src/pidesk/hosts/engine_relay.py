"""What packages say and ask besides their results, passed to the host or to the call that it belongs to."""

import asyncio
import contextvars
import inspect
import logging
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from pidesk import models
from pidesk.client.dialogs import Answer
from pidesk.client.names import short_name
from pidesk.errors import BaseError
from pidesk.extensions.channel import Call, Method
from pidesk.hosts.engine_losses import Losses
from pidesk.hosts.engine_records import content_of, message_of
from pidesk.hosts.host import CannotCarryError, Content, Host, Message, Outcome, Setup
from pidesk.hosts.workbench import Workbench
from pidesk.screens.ansi import plain_text
from pidesk.sessions.trust import Trust

OnProgress = Callable[[Content], object]
"""Given the content of each partial result of a tool. It may be async."""

_MOST_KEPT = 100
log = logging.getLogger("pidesk")


@dataclass
class OpenCall:
    key: int
    on_progress: OnProgress | None
    context: contextvars.Context = field(default_factory=contextvars.copy_context)
    """The caller's. The host's methods run in it, and so can tell which of its requests they serve."""
    messages: list[Message] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    passing: set[asyncio.Task[Any]] = field(default_factory=set)
    """Messages and progress on their way, which the result waits for."""
    dialogs: set[asyncio.Task[Any]] = field(default_factory=set)


class Relay:
    def __init__(self, setup: Setup, host: Host) -> None:
        self.workbench = Workbench(setup, self.remark)
        self.losses = Losses(setup.host_name)
        self.methods: dict[str, Method] = {
            "engine.notice": self._notice,
            "engine.failure": self._failure,
            "engine.refused": self._refused,
            "engine.used": self._used,
            "engine.message": self._message,
            "engine.progress": self._progress,
        }
        self._setup = setup
        self._host = host
        self._keys = count(1)
        self._open: dict[int, OpenCall] = {}
        self._said: set[str] = set()
        self._statuses: set[str] = set()
        self._delivering = asyncio.Lock()
        # From between calls, for the next result.
        self._messages: deque[Message] = deque(maxlen=_MOST_KEPT)
        self._remarks: deque[str] = deque(maxlen=_MOST_KEPT)

    @contextmanager
    def opened(self, on_progress: OnProgress | None = None) -> Iterator[OpenCall]:
        call = OpenCall(next(self._keys), on_progress)
        self._open[call.key] = call
        try:
            yield call
        except BaseException:
            for task in call.dialogs:
                task.cancel()
            self._messages += call.messages
            raise
        finally:
            del self._open[call.key]

    async def complete(self, call: OpenCall, outcome: Outcome) -> Outcome:
        while call.passing:
            await asyncio.wait(call.passing)
        outcome.messages[:0] = [*self._messages, *call.messages]
        outcome.remarks[:0] = [*self._remarks, *call.remarks]
        self._messages.clear()
        self._remarks.clear()
        return outcome

    def remark(self, text: str, once: bool = False) -> None:
        """It may concern any call that is open."""
        if once:
            if text in self._said:
                return
            self._said.add(text)
        calls = list(self._open.values())
        for each in calls[:1] if once else calls:
            each.remarks.append(text)
        if not calls:
            self._host.report(text)

    async def on_dialog(self, dialog: models.Dialog) -> Answer:
        if Trust().is_pis_question(dialog):  # Never the host's to answer: its model may be the one that does.
            self._declined(
                f"The project {self._setup.cwd} is not trusted, so its own extensions, skills and settings are not "
                "loaded. Trust it in pi or pidesk, and start this host again.",
                None,
            )
            return None
        call = self._open.get((dialog.model_extra or {}).pop("call", None))
        asking = asyncio.create_task(self._ask(dialog, call), context=call.context.copy() if call else None)
        if call:
            call.dialogs.add(asking)
        return await asking

    def on_event(self, event: models.Event) -> None:
        if isinstance(event, models.SetStatusRequest):
            self._show_status(event.status_key, plain_text(event.status_text or "") or None)
        elif isinstance(event, models.ExtensionErrorEvent):
            self.remark(_failed(event.extension_path, event.event, event.error), once=True)

    def on_end(self, reason: BaseError) -> None:
        for key in list(self._statuses):
            self._show_status(key, None)

    def _show_status(self, key: str, text: str | None) -> None:
        try:
            self._host.show_status(key, text)
        except CannotCarryError:
            if text:
                self.remark("This host cannot show status text (setStatus). A running pidesk workbench does.", True)
        else:
            (self._statuses.add if text else self._statuses.discard)(key)

    async def _ask(self, dialog: models.Dialog, call: OpenCall | None) -> Answer:
        try:
            try:
                return await self._host.ask(dialog)
            except CannotCarryError:
                return await self.workbench.ask(dialog)
        except Exception as why:
            reason = str(why) if isinstance(why, CannotCarryError) else f"asking failed ({why!r})"
            self._declined(f'The dialog "{dialog.title}" was declined, as {reason}.', call)
            return None

    def _declined(self, text: str, call: OpenCall | None) -> None:
        """A result says so even if no call is open, since a host may show its reports to nobody."""
        if call and call.key in self._open:
            call.remarks.append(text)
        else:
            self._host.report(text)
            self._remarks.append(text)

    def _say(self, text: str, about: Call) -> None:
        if call := self._open.get(about.params.get("call")):
            call.remarks.append(text)
        else:
            self._host.report(text)

    async def _notice(self, about: Call) -> None:
        level, text = about.params.get("level"), plain_text(about.params["text"])
        self._say(f"{level.capitalize()}: {text}" if level in ("warning", "error") else text, about)

    async def _failure(self, about: Call) -> None:
        self._say(_failed(*(str(about.params.get(name)) for name in ("extension", "event", "error"))), about)

    async def _refused(self, about: Call) -> str:
        text = f"ctx.{about.params['name']}() was refused: the conversation belongs to the host, not to pi."
        self._say(text, about)
        return text

    async def _used(self, about: Call) -> None:
        if text := self.losses.of_call(about.params["name"]):
            self._say(text, about)

    async def _message(self, about: Call) -> None:
        call = self._open.get(about.params.get("call"))
        await _passed(self._deliver(message_of(about.params), call), call)

    async def _deliver(self, message: Message, call: OpenCall | None) -> None:
        async with self._delivering:
            try:
                await self._host.deliver(message)
                return
            except CannotCarryError:
                pass
            except Exception:
                log.exception("The host failed to take a package's message, so a result carries it")
        if call and call.key in self._open:
            call.messages.append(message)
        else:
            self._messages.append(message)
            self.remark(
                "This host takes no messages between calls (sendMessage, sendUserMessage). "
                f"The last {_MOST_KEPT} come with the next result.",
                once=True,
            )

    async def _progress(self, about: Call) -> None:
        if (call := self._open.get(about.params.get("call"))) and call.on_progress:
            await _passed(_give(call.on_progress, content_of(about.params.get("content"))), call)


async def _passed(work: Coroutine[Any, Any, None], call: OpenCall | None) -> None:
    if not call:
        await work
        return
    call.passing.add(task := asyncio.create_task(work, context=call.context.copy()))
    task.add_done_callback(call.passing.discard)
    await task


async def _give(on_progress: OnProgress, partial: Content) -> None:
    try:
        if inspect.isawaitable(result := on_progress(partial)):
            await result
    except Exception:
        log.exception("The host failed to take a tool's progress")


def _failed(extension: str, event: str, error: str) -> str:
    return f"{short_name(extension) or 'A package'} failed in {event}: {error}"
