"""Keeps each accepted message in state.db, until pi's file has it or a window has taken it back."""

import asyncio
from dataclasses import replace

from pydantic import BaseModel

from pidesk.sessions.conversation import Conversation
from pidesk.sessions.entrusted import Entrusted, missing_from
from pidesk.sessions.queue import Message
from pidesk.store.state import Shelf


class Stranded(BaseModel):
    messages: list[Message] = []
    """pi will not get them, and no window is known to have them."""
    entrusted: Entrusted = Entrusted()
    """pi had them when this was written."""
    cwd: str = ""
    """Set while the session has no file that would tell."""


class Unsent:
    def __init__(self, conversation: Conversation, shelf: Shelf[Stranded]) -> None:
        self._conversation = conversation
        self._shelf = shelf
        self._turn = asyncio.Lock()
        self._left = False
        self._id: str | None = None
        self._saved = Stranded()
        self._told: object = [], [], []
        self._entrusted = Entrusted()
        self._inherited: list[Message] = []
        self._own: set[str] = set()
        """Sent from a window, and not queued by an extension or a terminal."""
        if conversation.id:
            self.take_over(conversation.id)

    def take_over(self, session_id: str) -> None:
        """Go on from what an earlier server noted."""
        self._id, self._saved = session_id, self._shelf.get(session_id)
        self._entrusted = self._saved.entrusted.model_copy(deep=True)
        self._inherited = self._entrusted.messages
        self._own = {message.id for message in self._inherited}
        self._conversation.queue.stranded += self._saved.messages
        self._told = self._facts()

    @property
    def inherits(self) -> bool:
        return bool(self._inherited)

    def settle(self) -> bool:
        """While no run goes on: what the earlier server's pi has neither stored nor queued counts as not sent."""
        if not (inherited := self._unaccounted()):
            return False
        self._inherited = []
        missing = missing_from(self._entrusted, inherited, self._conversation.receipts.stored)
        self._conversation.queue.stranded += missing
        return bool(missing)

    def leave(self) -> None:
        """pi goes on without this server, so what it has is for the next one to settle."""
        self._left = True

    def has(self, message: Message) -> bool:
        """Neither pi's file nor a window has it yet."""
        return message in self._conversation.queue.owed or message in self._with_pi()

    @property
    def behind(self) -> bool:
        session_id = self._conversation.id or self._id
        moved = session_id != self._id and bool(self._saved.messages or self._saved.entrusted.messages)
        return bool(session_id) and not self._left and (self._facts() != self._told or moved)

    def expect(self, message: Message, path: str) -> None:
        """Before pi gets a message, which it would write to this file."""
        receipts = self._conversation.receipts
        if not (self._with_pi() or receipts.awaits_answer) or path != self._entrusted.file:
            receipts.stored.clear()
            self._entrusted, self._own = Entrusted.at_end_of(path), set()
        self._own.add(message.id)

    async def save(self) -> None:
        async with self._turn:
            while self.behind:
                await self._write()

    def _with_pi(self) -> list[Message]:
        owed = self._conversation.queue.owed
        return self._unaccounted() + [m for m in self._followed() if m.id in self._own and m not in owed]

    def _followed(self) -> list[Message]:
        return [*dict.fromkeys([*self._conversation.receipts.unstored, *self._conversation.queue.held])]

    def _unaccounted(self) -> list[Message]:
        """An inherited message that turns up in pi's queue is followed like any other from then on."""
        if self._inherited:
            found = {message.id for message in self._followed() + self._conversation.queue.owed}
            self._inherited = [message for message in self._inherited if message.id not in found]
        return self._inherited

    def _facts(self) -> object:
        """This is asked at every change."""
        with_pi = [(m.id, m.text, m.expanded) for m in self._with_pi()]
        receipts = self._conversation.receipts
        known = [receipts.stamps, *receipts.stored] if with_pi else []
        return [message.id for message in self._conversation.queue.owed], with_pi, known

    async def _write(self) -> None:
        conversation, facts = self._conversation, self._facts()
        session_id, now = conversation.id or self._id, Stranded()
        now.messages = conversation.queue.owed
        if with_pi := [replace(message) for message in self._with_pi()]:
            stored = [*self._entrusted.stored, *conversation.receipts.stored]
            stamps = self._entrusted.stamps | conversation.receipts.stamps
            now.entrusted = self._entrusted.model_copy(update={"messages": with_pi, "stored": stored, "stamps": stamps})
        ours = {m.id for record in (self._saved, now) for m in record.messages + record.entrusted.messages}

        def change(key: str, record: Stranded) -> None:
            """Another server on this state folder may have messages there too."""
            own = now if key == session_id else Stranded()
            record.messages = [message for message in record.messages if message.id not in ours] + own.messages
            if own.entrusted.messages or all(message.id in ours for message in record.entrusted.messages):
                record.entrusted = own.entrusted
            has_any = record.messages or record.entrusted.messages
            record.cwd = str(conversation.cwd) if has_any and not conversation.reading.path else ""

        await self._shelf.change_each(filter(None, {self._id, session_id}), change)
        self._id, self._saved, self._told = session_id, now, facts
