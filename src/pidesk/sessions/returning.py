"""Messages on their way back to a window's box. They stay ours until it says that it has them."""

import asyncio
from collections.abc import Collection

from pydantic import BaseModel

from pidesk.sessions.following import Following
from pidesk.sessions.queue import Message

_RECEIPT_SECONDS = 10.0


class Receipt(BaseModel):
    ids: list[str] = []
    """Of the messages that this browser has been handed back."""


class Returned(BaseModel):
    text: str
    images: list[str]
    ids: list[str]
    """For the receipt."""


def hand_back(session: Following, messages: list[Message]) -> Returned:
    """As one text. With no receipt in time they count as not sent again, since this answer may have been lost."""
    if messages:
        session.conversation.queue.returning += messages
        session.spawn(_strand_later(session, messages))
    session.conversation.changed()
    images = [image for message in messages for image in message.images]
    return Returned(text="\n\n".join(m.text for m in messages), images=images, ids=[m.id for m in messages])


def take_stranded(session: Following, had: Collection[str]) -> Returned:
    """All that pi ended without. Of several windows that ask, the first gets it.

    The window names what it `had` before, as its receipt may have been lost, or met a full disk and then a crash.
    """
    receive_receipt(session, had)
    queue = session.conversation.queue
    messages, queue.stranded = queue.stranded, []
    return hand_back(session, messages)


def receive_receipt(session: Following, ids: Collection[str]) -> None:
    queue, known = session.conversation.queue, set(ids)
    queue.returning = [message for message in queue.returning if message.id not in known]
    queue.stranded = [message for message in queue.stranded if message.id not in known]
    session.conversation.changed()


async def _strand_later(session: Following, messages: list[Message]) -> None:
    await asyncio.sleep(_RECEIPT_SECONDS)
    queue = session.conversation.queue
    if late := [message for message in messages if message in queue.returning]:
        queue.returning = [message for message in queue.returning if message not in late]
        queue.stranded += late
        session.conversation.changed()
