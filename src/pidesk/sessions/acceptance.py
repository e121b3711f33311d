"""What stands around a send: a pi that had died unnoticed is replaced, and only a stored message is accepted."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from pidesk.errors import BaseError, StateError
from pidesk.sessions import requeue, returning
from pidesk.sessions.agent import Agent
from pidesk.sessions.live import LiveSession
from pidesk.sessions.problems import problem_of
from pidesk.sessions.queue import Message
from pidesk.sessions.views import ProblemError

_SAVE_AGAIN_SECONDS = 0.1
Answer = TypeVar("Answer")


async def on_a_living_pi(session: LiveSession, message: Message, send: Callable[[], Awaitable[Answer]]) -> Answer:
    """A question travels just ahead of the message. A pi that never answered it cannot have acted on the message."""
    agent, attempts, once = session.agent, session.attempts, message.once
    if not (agent and agent.is_ours):
        return await send()
    answered = session.spawn(_answers(agent))
    try:
        return await send()
    except BaseError as error:
        gone = problem_of(error).code in ("no_pi", "pi_exited")
        if not gone or session.attempts != attempts or session.conversation.stopping or await answered:
            raise
    await session.give_up(agent)
    message.once = once
    return await send()


async def _answers(agent: Agent) -> bool:
    with suppress(BaseError):
        await agent.client.ask_companion("bound")
        return True
    return False


async def secure(session: LiveSession, message: Message, once: str | None) -> None:
    """Returns once state.db, pi's file or a window has the message. pi is at work meanwhile, so no token waits."""
    queue = session.conversation.queue
    while session.unsent.has(message):
        try:
            await session.unsent.save()
            return
        except StateError:
            if message in queue.waiting + queue.stranded and await _taken_back(session, message, once):
                raise
        await asyncio.sleep(_SAVE_AGAIN_SECONDS)


async def _taken_back(session: LiveSession, message: Message, once: str | None) -> bool:
    try:
        await requeue.pull_back(session, message.id)
    except ProblemError:  # The run was quicker.
        return False
    returning.receive_receipt(session, [message.id])  # The refusal leaves it in the sender's box.
    if session.agent:
        session.agent.client.tell_companion("forget_once", once=once)
    return True
