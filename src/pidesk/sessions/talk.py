"""What a person does in a session: send, stop, and choose the folder."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from pidesk.errors import BaseError
from pidesk.sessions import acceptance, commands, shell
from pidesk.sessions.commands import Action
from pidesk.sessions.live import LiveSession
from pidesk.sessions.queue import Message
from pidesk.sessions.returning import Returned, hand_back
from pidesk.sessions.submission import Sending, deliver
from pidesk.sessions.views import ProblemError
from pidesk.workspace.mentions import first_missing

_STOP_PATIENCE = 4.0


async def send(session: LiveSession, message: Message, *, anyway: bool = False) -> Action | None:
    """A built-in command, a shell command, or else a message, for which it returns None."""
    once = message.once
    if await session.around.deliveries.has_arrived(once, session.conversation.queue):
        return None
    if action := await acceptance.on_a_living_pi(session, message, lambda: _send(session, message, anyway)):
        return action
    await acceptance.secure(session, message, once)
    return None


async def _send(session: LiveSession, message: Message, anyway: bool) -> Action | None:
    text = message.text
    if builtin := commands.builtin_in(text):
        return await commands.run(session, *builtin) or Action(name="none")
    if text.startswith("!") and text.strip("! \t\n"):
        await shell.start(session, text, message.once)
        return Action(name="none")
    if not anyway and (missing := first_missing(text, session.conversation.cwd)):
        raise ProblemError("no_path", missing)
    await deliver(session, message, anyway=anyway)
    return None


async def stop(session: LiveSession) -> Returned:
    """End the run, or the shell command. Returns all that had not reached the model, for the message box."""
    conversation, queue = session.conversation, session.conversation.queue
    session.refuse_if_watched()
    returned = [Message(m.text, m.images) for m in conversation.outgoing if isinstance(m, Sending) and not m.submitted]
    conversation.outgoing[:] = [message for message in conversation.outgoing if message.submitted]
    session.give_up_waiting(_STOP_PATIENCE)
    session.around.inbox.cancel(conversation)
    conversation.screens.dismiss_all()
    if (agent := session.agent) and not conversation.stopping:
        conversation.stopping = True
        conversation.changed()
        try:
            async with asyncio.timeout(_STOP_PATIENCE):
                if not agent.is_ours:  # A suspended pi would clear its queue later, with nobody to take the text.
                    await agent.client.get_state()
                await queue.withdraw(agent.client)
                await agent.client.abort()
                while queue.shell_runs:  # An abort misses a command that extensions are still looking at.
                    await agent.client.abort_bash()
                    await asyncio.sleep(0.05)
                async with queue.changing:
                    await queue.withdraw(agent.client)  # What was still on its way.
        except (TimeoutError, BaseError):  # Some tool or extension does not let go.
            if not agent.is_ours and session.agent is agent:  # Nothing is lost: the page can pull it back.
                queue.stranded = queue.take_all() + returned
                raise ProblemError("in_terminal") from None
            agent.client.kill()
            await session.hibernate(kill=True)
            conversation.problem = None
        finally:
            conversation.stopping = False
            conversation.changed()
        returned = queue.take_all() + returned
    session.around.on_row_change()
    return hand_back(session, returned)


async def choose_folder(session: LiveSession, typed: str) -> None:
    """For a session that has not begun, or one whose folder is gone."""
    conversation = session.conversation
    folder = folder_from(typed, conversation.cwd)
    if folder == conversation.cwd:
        return
    if (conversation.id and conversation.cwd.is_absolute() and conversation.cwd.is_dir()) or conversation.outgoing:
        raise ProblemError("folder_fixed")
    conversation.cwd, conversation.problem = folder, None
    conversation.trust.look(session.around.env, folder)
    session.moved = conversation.reading.path is not None
    conversation.changed()
    await session.hibernate()
    session.spawn(session.warm())
    session.recorder.warm()


def folder_from(typed: str, base: Path) -> Path:
    """A folder as people type or paste it: with `~`, spaces around it, or the quotes of "Copy as path"."""
    for text in (typed, typed.strip().strip("\"'")):
        with suppress(OSError, ValueError):
            if text and (folder := base / os.path.expanduser(text)).is_absolute() and folder.is_dir():
                return folder.resolve()
    raise ProblemError("no_folder", typed)
