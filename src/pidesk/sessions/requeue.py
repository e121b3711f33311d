"""Editing, moving and pulling back queued messages. pi can only clear its queue, so the rest is queued anew."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pidesk.errors import BaseError
from pidesk.sessions import commands, submission
from pidesk.sessions.live import LiveSession
from pidesk.sessions.queue import Message
from pidesk.sessions.returning import Returned, hand_back
from pidesk.sessions.views import ProblemError


async def edit(session: LiveSession, message_id: str, text: str | None, later: bool | None, step: int) -> None:
    """`step` moves it among the messages of its kind."""
    if text and (commands.builtin_in(text) or text.lstrip().startswith("!")):
        raise ProblemError("busy")
    async with _withdrawn(session, message_id) as (message, messages):
        message.text = text or message.text
        message.later = message.later if later is None else later
        places = [place for place, other in enumerate(messages) if other.later == message.later]
        here = messages.index(message)
        there = places[max(0, min(places.index(here) + step, len(places) - 1))]
        messages.insert(there, messages.pop(here))


async def pull_back(session: LiveSession, message_id: str) -> Returned:
    stranded = session.conversation.queue.stranded
    if message := next((message for message in stranded if message.id == message_id), None):
        stranded.remove(message)
        return hand_back(session, [message])
    async with _withdrawn(session, message_id) as (message, messages):
        messages.remove(message)
        return hand_back(session, [message])


@asynccontextmanager
async def _withdrawn(session: LiveSession, message_id: str) -> AsyncIterator[tuple[Message, list[Message]]]:
    conversation, queue = session.conversation, session.conversation.queue
    session.refuse_if_watched()
    async with queue.changing:
        await queue.until(lambda: not (queue.taking or queue.compacting))
        if not session.agent or conversation.stopping or message_id not in (m.id for m in queue.waiting):
            raise ProblemError("no_entry")
        try:
            await queue.withdraw(session.agent.client)
            await queue.until(lambda: not (queue.taking or queue.compacting))  # A turn may have ended just then.
            if not (message := next((m for m in queue.withdrawn if m.id == message_id), None)):
                raise ProblemError("no_entry")
            yield message, queue.withdrawn
        finally:
            await _put_back(session)
            conversation.changed()


async def _put_back(session: LiveSession) -> None:
    """If the run has ended meanwhile, the first message starts the next. If Stop came, it returns what is left."""
    conversation, queue = session.conversation, session.conversation.queue
    queue.withdrawn.sort(key=lambda message: message.later)
    queue.leave_word()
    while queue.withdrawn and (agent := session.agent) and not conversation.stopping:
        message = queue.withdrawn[0]
        message.expanded = None
        try:
            await submission.submit(session, agent, message, await submission.images_of(session, message))
        except BaseError:
            if message in queue.withdrawn:
                queue.stranded.append(message)
        if message in queue.withdrawn:
            queue.withdrawn.remove(message)
        queue.leave_word()
