"""Keeps the messages that pi ended without in state.db, until a window has taken them back."""

from pydantic import BaseModel

from pidesk.sessions.conversation import Conversation
from pidesk.sessions.queue import Message
from pidesk.store.state import Shelf


class Stranded(BaseModel):
    messages: list[Message] = []


class Unsent:
    def __init__(self, conversation: Conversation, shelf: Shelf[Stranded]) -> None:
        self._conversation = conversation
        self._shelf = shelf
        self._id = conversation.id
        self._saved = shelf.get(self._id).messages if self._id else []
        conversation.queue.stranded += self._saved

    @property
    def behind(self) -> bool:
        conversation = self._conversation
        moved = bool(self._saved) and conversation.id != self._id
        return bool(conversation.id) and (moved or conversation.queue.stranded != self._saved)

    async def save(self) -> None:
        while self.behind:
            await self._write(self._conversation.id, [*self._conversation.queue.stranded])

    async def _write(self, session_id: str | None, messages: list[Message]) -> None:
        ours = {message.id for message in self._saved + messages}

        def change(key: str, record: Stranded) -> None:
            others = [message for message in record.messages if message.id not in ours]
            record.messages = others + (messages if key == session_id else [])

        await self._shelf.change_each(filter(None, {self._id, session_id}), change)
        self._id, self._saved = session_id, messages
