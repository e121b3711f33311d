"""A message on its way from the box to pi."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field

from pidesk import models
from pidesk.errors import BaseError, StateError
from pidesk.history.summary import one_line
from pidesk.sessions.agent import Agent, data_of
from pidesk.sessions.conversation import Outgoing
from pidesk.sessions.kept import Kept
from pidesk.sessions.live import LiveSession
from pidesk.sessions.queue import Message
from pidesk.sessions.views import ProblemError
from pidesk.workspace.uploads import Uploads


@dataclass(eq=False)
class Sending(Outgoing):
    images: list[str] = field(default_factory=list)


async def deliver(session: LiveSession, message: Message, *, anyway: bool = True) -> None:
    """Returns once pi has accepted the text. While a run goes on, it steers that run, or follows it."""
    conversation, queue = session.conversation, session.conversation.queue
    text = message.text
    if conversation.status == "idle" and session.agent:
        conversation.rush.begin()
    conversation.outgoing.append(outgoing := Sending(text, images=message.images))
    conversation.changed()
    try:
        async with session.waiting_for_pi():
            async with queue.changing:  # Which also keeps the messages in their order.
                contents = await images_of(session, message)
                await queue.until(lambda: not queue.compacting)  # pi would refuse it.
            async with session.writing() as agent:
                if outgoing not in conversation.outgoing:  # Stopped while pi was starting.
                    return
                if not agent.models and not text.startswith("/"):
                    raise ProblemError("no_model")
                if conversation.trust.asking and not anyway:
                    await _refuse_unknown_command(agent, text)
                session.begin(agent)
                if conversation.kept != Kept():  # The next server must find the mode, if this one dies now.
                    with suppress(StateError):
                        await session.keeper.follow()
                ahead = conversation.receipts.unstored + queue.held + queue.expected
                await session.around.deliveries.begin(message, ahead, str(agent.session_file or ""))
                if outgoing not in conversation.outgoing:
                    return
                conversation.title = conversation.title or one_line(text)
                outgoing.submitted = True
                accepted = session.spawn(submit(session, agent, message, contents))
        if not outgoing.submitted:
            return
        if text.startswith("/") and await _shows_panel(session, agent, text, accepted):
            session.spawn(_follow_after(session, accepted))
            return
        outgoing.started = await accepted == "started"
        if not outgoing.started and outgoing in conversation.outgoing:
            conversation.outgoing.remove(outgoing)
        with suppress(BaseError, OSError):  # It was accepted, so an error would have the user send it twice.
            await session.follow()
        outgoing.started = outgoing.started and session.agent is agent and agent.client.state.is_streaming
    finally:
        if not outgoing.started:
            conversation.rush.end()
        if outgoing in conversation.outgoing and not outgoing.started:
            conversation.outgoing.remove(outgoing)
        conversation.changed()
        session.around.on_row_change()


async def _refuse_unknown_command(agent: Agent, text: str) -> None:
    """It may be one of the project's, which pi has not loaded and would hand to the model as text."""
    if typed := re.match(r"/([^\s/]+)(?!\S)", text):
        commands = data_of(await agent.client.get_commands()).commands
        if all(command.name != typed[1] for command in commands):
            raise ProblemError("trust_first", typed[0])


async def _shows_panel(session: LiveSession, agent: Agent, text: str, accepted: "asyncio.Task[str]") -> bool:
    """pi answers a command only when its panel has closed, but the panel is proof enough that it arrived."""
    opened = session.spawn(session.conversation.screens.next_panel())
    await asyncio.wait([accepted, opened], return_when=asyncio.FIRST_COMPLETED)
    opened.cancel()
    return not accepted.done() and await _is_command(agent, text)


async def _follow_after(session: LiveSession, accepted: "asyncio.Task[str]") -> None:
    await accepted
    await session.follow()


async def _is_command(agent: Agent, text: str) -> bool:
    commands = data_of(await agent.client.get_commands()).commands
    return any(c.source == "extension" and f"/{c.name}" == text.split()[0] for c in commands)


async def images_of(session: LiveSession, message: Message) -> list[models.ImageContent]:
    uploads, contents = Uploads(session.around.state_dir), []
    for name in message.images:
        if not (image := await asyncio.to_thread(uploads.image, name)):
            raise ProblemError("bad_file", name, "This image is no longer kept. Remove it, and attach it again.")
        contents.append(models.ImageContent.from_bytes(*image))
    return contents


async def submit(session: LiveSession, agent: Agent, message: Message, images: list[models.ImageContent]) -> str:
    """Returns pi's disposition. An idle pi starts a run whatever the kind, so the end of a run cannot lose it."""
    conversation, queue, client = session.conversation, session.conversation.queue, agent.client
    # An extension's command is never queued itself, but may queue something else.
    if not (queue.in_run and message.text.startswith("/") and await _is_command(agent, message.text)):
        queue.expected.append(message)
    session.unsent.expect(message, str(agent.session_file or ""))
    conversation.receipts.expect(message)
    disposition = None
    once, message.once = message.once, None
    try:
        answer = await client.submit(message.text, images, "followUp" if message.later else "steer", once=once)
        disposition = data_of(answer).disposition
        return disposition
    finally:
        conversation.receipts.answered(message, started=disposition == "started")
        session.check_stored()
        if message in queue.expected:
            queue.expected.remove(message)
