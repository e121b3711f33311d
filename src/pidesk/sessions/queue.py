"""The messages that wait in pi for a run to take them.

pi tells only their texts, with templates and skills expanded. What was typed, and the images, are kept here.
"""

import asyncio
import re
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from pidesk import models
from pidesk.client import PiClient
from pidesk.models.lines import Json
from pidesk.sessions.part import Part
from pidesk.transcript.items import View


@dataclass(eq=False)
class Message:
    text: str
    images: list[str] = field(default_factory=list)
    """The names of uploads."""
    later: bool = False
    """A follow-up, which waits until the run would end. Otherwise it steers."""
    expanded: str | None = None
    """The text as pi queued it."""
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    once: str | None = None
    """The id under which a window sent it, until it has been submitted."""


class QueuedView(View):
    id: str
    text: str
    images: list[str]
    later: bool
    stranded: bool
    """pi ended without it, so it can only be pulled back."""


class QueueView(View):
    messages: list[QueuedView]


class Queue(Part):
    def __init__(self) -> None:
        self.waiting: list[Message] = []
        """In pi."""
        self.withdrawn: list[Message] = []
        """Out of pi, to be put back in another order or returned by Stop."""
        self.stranded: list[Message] = []
        self.returning: list[Message] = []
        """Handed back to a window, which has yet to say that it has them."""
        self.expected: list[Message] = []
        """Submitted, and not yet answered."""
        self.changing = asyncio.Lock()
        self.in_run = self.compacting = self.shell_runs = False
        self.taking = False
        """Between two turns, when pi still lists the messages that its run has already picked up."""
        self.picked_up: Message | None = None
        """It has left the queue for the run, and its own event is yet to come."""
        self._left: list[list[Message]] = []
        self._just_left: Message | None = None
        self._news = asyncio.Event()
        self._client: PiClient | None = None
        self._told: list[Json] = []
        self._inherited: list[Message] = []

    def inherit(self, told: list[Json]) -> None:
        """What the server before this one left with pi, which is about to tell what is still queued."""
        self._told = told
        for fields in told:
            message = Message(**fields["message"])
            (self.stranded if fields["withdrawn"] else self._inherited).append(message)

    async def on_start(self, client: PiClient) -> None:
        self._client, self._inherited = client, []
        self.leave_word()

    def leave_word(self) -> None:
        """After each change. The next server hands back what pi was last told is withdrawn."""
        messages = self.waiting + self.withdrawn
        word = [{"message": asdict(message), "withdrawn": message in self.withdrawn} for message in messages]
        if self._client and word != self._told:
            self._told = word
            self._client.tell_companion("keep", queue=word)

    @property
    def held(self) -> list[Message]:
        """All that is queued, also in the midst of a change, or on its way from the queue into the run."""
        leaving = [message for left in self._left for message in left]
        return ([self.picked_up] if self.picked_up else []) + leaving + self.withdrawn + self.waiting

    @property
    def owed(self) -> list[Message]:
        """All that will not reach pi, and that no window is known to have."""
        return self.returning + self.stranded

    def view(self) -> QueueView:
        return QueueView(
            messages=[
                QueuedView(id=m.id, text=m.text, images=m.images, later=m.later, stranded=m in self.stranded)
                for m in (*self.stranded, *sorted(self.waiting + self.withdrawn, key=lambda m: m.later))
            ]
        )

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def withdraw(self, client: PiClient) -> None:
        """Empty pi's queue into `withdrawn`. While `taking`, the run may still deliver some, which then drop out."""
        left: list[Message] = []
        self._left.append(left)
        try:
            cleared = (await client.clear_queue()).data
        finally:
            self._left = [other for other in self._left if other is not left]
        if cleared:
            self.withdrawn += _among(left, cleared.steering, later=False) + _among(left, cleared.follow_up, later=True)
            self.leave_word()

    def take_all(self) -> list[Message]:
        messages = self.stranded + sorted(self.withdrawn, key=lambda message: message.later)
        self.stranded, self.withdrawn = [], []
        self.leave_word()
        return messages

    def on_event(self, event: models.Event) -> None:
        match event:
            case models.QueueUpdateEvent():
                self._follow(event)
            case models.MessageStartEvent(message=models.UserMessage() as message):
                self.picked_up = None
                self._delivered(as_sent(message.text))
            case models.MessageStartEvent(message=models.AssistantMessage()):
                self.taking = False
            case models.AgentStartEvent() | models.TurnEndEvent():
                self.in_run = self.taking = True
            case models.AgentEndEvent():
                self.taking = False
            case models.AgentSettledEvent():
                self.in_run = self.taking = False
                self.picked_up = None
            case models.CompactionStartEvent() | models.CompactionEndEvent():
                self.compacting = isinstance(event, models.CompactionStartEvent)
        self.leave_word()
        self._news.set()

    def on_exit(self) -> None:
        self.stranded += ([self.picked_up] if self.picked_up else []) + self.waiting + self.withdrawn
        self.picked_up = None
        self.waiting, self.withdrawn, self._client = [], [], None
        self.in_run = self.compacting = self.taking = False
        self._news.set()

    def _follow(self, queue: models.Queue) -> None:
        before, self.waiting = self.waiting, []
        for later, texts in (False, queue.steering), (True, queue.follow_up):
            lane = [message for message in before if message.later == later]
            if len(texts) < len(lane):
                self.waiting += _among(lane, texts, later=later)
            else:
                self.waiting += lane + [self._claim(text, later) for text in texts[len(lane) :]]
        gone = [message for message in before if message not in self.waiting]
        for left in self._left:
            left += gone
        self._just_left = gone[0] if len(gone) == 1 else None
        if gone and self.taking and not self._left:
            self.picked_up = self._just_left

    def _claim(self, text: str, later: bool) -> Message:
        """What nobody expected was queued by an extension, a terminal or an attached program."""
        if known := next((m for m in self._inherited if (m.expanded, m.later) == (text, later)), None):
            self._inherited.remove(known)
            return known
        lane = [message for message in self.expected if message.later == later]
        message = min(lane, key=lambda message: message.text != text, default=Message(text, later=later))
        message.expanded = text
        for messages in self.expected, self.withdrawn:
            if message in messages:
                messages.remove(message)
        return message

    def _delivered(self, text: str) -> None:
        """A message that pi had picked up before its queue was cleared must not be handed out a second time."""
        just_left, self._just_left = self._just_left, None
        if just_left and just_left.expanded == text and not self._left and just_left not in self.withdrawn:
            return
        for messages in self.withdrawn, *self._left:
            if found := next((message for message in messages if message.expanded == text), None):
                messages.remove(found)


def as_sent(text: str) -> str:
    """A user message without the notes that pi appends about the images it has scaled."""
    return re.sub(r"\n(\n\[Image[: ][^\n]*\])+\Z", "", text)


def _among(messages: list[Message], texts: list[str], *, later: bool) -> list[Message]:
    """The messages that have these texts. Of equal ones pi takes the first, so they are matched from the end."""
    rest, found = [message for message in messages if message.later == later], []
    for text in reversed(texts):
        if match := next((message for message in reversed(rest) if message.expanded == text), None):
            rest.remove(match)
            found.append(match)
    return found[::-1]
