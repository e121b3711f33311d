"""The open needs of all sessions. Each ends exactly once: answered, withdrawn, or unseen for too long."""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

from pidesk.errors import BaseError
from pidesk.needs import views
from pidesk.needs.views import Answer, Asked

Outcome = Answer | Literal["unseen", "cancelled"]
_TIMES_WHEN_CALLED = 12
"""Five minutes become an hour: a phone may be in a pocket, and its owner in a meeting."""


class AlreadyAnsweredError(BaseError):
    """Another window was first, or the need is over."""


class UnfitAnswerError(BaseError):
    """The answer is not one that this need takes."""


@dataclass(eq=False)
class OpenNeed:
    id: str
    asked: Asked
    owner: object
    deadline: float | None
    outcome: "asyncio.Future[Outcome]"
    seen: bool
    unseen: asyncio.TimerHandle | None = None
    called: bool = False
    """A notification of it has gone out."""

    @property
    def seconds_left(self) -> float | None:
        return self.deadline and max(0, self.deadline - time.monotonic())

    def end(self, outcome: Outcome) -> None:
        if not self.outcome.done():
            self.outcome.set_result(outcome)


class Inbox:
    def __init__(self, patience: float, on_change: Callable[[], None]) -> None:
        self.patience = patience
        """The seconds after which a need that no window shows is denied."""
        self.open: dict[str, OpenNeed] = {}
        self.version = 0
        self.listeners = [on_change]
        self.on_redraw: Callable[[], None] = lambda: None
        self._shown: dict[object, Collection[str]] = {}

    async def ask(
        self,
        owner: object,
        asked: Asked,
        timeout: float | None = None,
        *,
        seen: bool = False,
        holds_up_a_host: bool = False,
    ) -> Outcome:
        """`timeout` is only for show: an asker that gives up cancels this call. `seen`: a terminal shows it too."""
        # A panel may hold work in progress, and has no answer that means no. But another agent cannot wait for ever.
        seen = seen or (isinstance(asked, views.Panel) and not holds_up_a_host)
        future = asyncio.get_running_loop().create_future()
        need = OpenNeed(secrets.token_hex(8), asked, owner, timeout and time.monotonic() + timeout, future, seen)
        self.open[need.id] = need
        try:
            self._watch_unseen()
            self._changed()
            return await need.outcome
        finally:
            if need.unseen:
                need.unseen.cancel()
            del self.open[need.id]
            self._changed()

    def answer(self, need_id: str, answer: Answer) -> None:
        if not (need := self.open.get(need_id)) or need.outcome.done():
            raise AlreadyAnsweredError("This request has been answered already, or was withdrawn.")
        if not _fits(need.asked, answer):
            raise UnfitAnswerError(f"That is no answer to this request, whose kind is {need.asked.kind}.")
        need.end(answer)

    def cancel(self, owner: object) -> None:
        for need in self.open.values():
            if need.owner is owner:
                need.end("cancelled")

    def show(self, window: object, ids: Collection[str]) -> None:
        if ids:
            self._shown[window] = frozenset(ids)
        else:
            self._shown.pop(window, None)
        self._watch_unseen()

    def wait_longer(self, need_id: str) -> None:
        """The user was called, and needs time to come."""
        if need := self.open.get(need_id):
            if need.unseen:
                need.unseen.cancel()
            need.called, need.unseen = True, None
            self._watch_unseen()

    def _watch_unseen(self) -> None:
        for need in self.open.values():
            if need.seen:
                continue
            if not any(need.id in ids for ids in self._shown.values()):
                patience = self.patience * (_TIMES_WHEN_CALLED if need.called else 1)
                need.unseen = need.unseen or asyncio.get_running_loop().call_later(patience, need.end, "unseen")
            elif need.unseen:
                need.unseen.cancel()
                need.unseen = None

    def redraw(self) -> None:
        """The same needs are open, but what is drawn along with them has changed."""
        self.version += 1
        self.on_redraw()

    def _changed(self) -> None:
        self.version += 1
        for listener in self.listeners:
            listener()


def _fits(asked: Asked, answer: Answer) -> bool:
    match asked, answer:
        case views.Approval(allowable=kind), views.Approve(for_session=lasting):
            return kind is not None or not lasting
        case views.Questions(questions=questions), views.Choose(choices=choices):
            return len(choices) == len(questions) and all(map(_answers, choices, questions))
        case (_, views.Deny()) | (views.Confirmation(), views.Confirm()) | (views.Writing(), views.Write()):
            return True
    return False


def _answers(choice: views.Choice, question: views.Question) -> bool:
    written = bool(choice.text.strip())
    return (
        (question.free_text or not written)
        and (written or bool(choice.options))
        and (question.multiple or len(choice.options) <= 1)
        and all(0 <= index < len(question.options) for index in choice.options)
    )
