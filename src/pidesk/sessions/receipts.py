"""The messages that pi has taken and not yet stored. pi accepts first, and may then die or find the disk full."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from pidesk import models
from pidesk.sessions.queue import Message


@dataclass(eq=False)
class _Receipt:
    message: Message
    accepted: bool = False
    """Until then a failure reaches the sender, who keeps the text."""
    stamp: float | None = None
    """The timestamp that its entry will have, known from its event."""


class Receipts:
    def __init__(self) -> None:
        self._open: list[_Receipt] = []
        self.stored: list[float] = []
        """The timestamps of those that were found in the file."""

    @property
    def unstored(self) -> list[Message]:
        return [receipt.message for receipt in self._open if receipt.accepted]

    @property
    def any_open(self) -> bool:
        return bool(self._open)

    @property
    def awaits_answer(self) -> bool:
        return not all(receipt.accepted for receipt in self._open)

    @property
    def stamps(self) -> dict[str, float]:
        return {receipt.message.id: receipt.stamp for receipt in self._open if receipt.stamp is not None}

    def expect(self, message: Message) -> None:
        """Before pi answers, since the message's event may be seen before that answer."""
        self._open.append(_Receipt(message))

    def answered(self, message: Message, *, started: bool) -> None:
        """One that started no run is in the queue, or was an extension's to handle."""
        for receipt in [r for r in self._open if r.message is message and not r.accepted]:
            receipt.accepted = True
            if not started:
                self._open.remove(receipt)

    def on_event(self, event: models.Event, picked_up: Message | None, stored: Container[float]) -> None:
        self.stored += [r.stamp for r in self._open if r.stamp is not None and r.stamp in stored]
        self._open = [receipt for receipt in self._open if receipt.stamp not in stored]
        if isinstance(event, models.MessageStartEvent) and isinstance(event.message, models.UserMessage):
            if picked_up:
                self._open.append(_Receipt(picked_up, accepted=True, stamp=event.message.timestamp))
            elif receipt := next((r for r in self._open if r.stamp is None), None):
                receipt.stamp = event.message.timestamp

    def take_missing(self, is_stored: Callable[[float], bool], *, ended: bool) -> list[Message]:
        """After a run, or with `ended` after pi itself. While pi lives, a message with no event is the next run's."""
        due = [r for r in self._open if r.accepted and (ended or r.stamp is not None)]
        self._open = [receipt for receipt in self._open if receipt not in due]
        return [receipt.message for receipt in due if receipt.stamp is None or not is_stored(receipt.stamp)]
