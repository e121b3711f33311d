"""What a person changes about how a session's pi runs."""

import asyncio
from typing import cast

from pidesk import models
from pidesk.client import PiClient
from pidesk.client.names import extension_name
from pidesk.errors import CompanionError
from pidesk.policy import Mode
from pidesk.sessions.agent import data_of
from pidesk.sessions.kept import Launch
from pidesk.sessions.launch import checked
from pidesk.sessions.live import LiveSession
from pidesk.sessions.views import ProblemError


async def compact(session: LiveSession, instructions: str | None) -> None:
    """Returns once compaction has begun. The conversation shows how it ends, and Stop cancels it."""
    conversation = session.conversation
    if conversation.id is None:
        raise ProblemError("no_entry")
    async with session.writing() as agent:
        if conversation.status != "idle":  # pi would abort the run.
            raise ProblemError("busy")
        with agent.client.receive_events(models.CompactionStartEvent) as starts:
            session.spawn(_compact(session, agent.client, (instructions or "").strip() or None))
            async with asyncio.timeout(30):
                await anext(starts, None)


async def _compact(session: LiveSession, client: PiClient, instructions: str | None) -> None:
    await client.compact(instructions)
    await session.follow()


async def vetoer(client: PiClient) -> str:
    """The name of the extension that last cancelled a `session_before_*` event."""
    paths = [veto.path for veto in await client.get_vetoes() if veto.event.startswith("session_before_")]
    return extension_name(paths[-1]) if paths else ""


async def choose_thinking(session: LiveSession, level: models.ThinkingLevel) -> None:
    """pi takes the nearest level that the model has."""
    async with session.writing() as agent:
        await agent.client.set_thinking_level(level)
        session.thinking = level
    await session.follow()


async def cycle_thinking(session: LiveSession) -> None:
    async with session.writing() as agent:
        if cycled := (await agent.client.cycle_thinking_level()).data:
            session.thinking = cast(models.ThinkingLevel, cycled.level)
    await session.follow()


async def cycle_model(session: LiveSession) -> None:
    async with session.writing() as agent:
        response = await agent.client.cycle_model()
        if response.data or not response.success:  # With one model, there is no data.
            model = data_of(response).model
            session.picked = model.provider, model.id
            session.conversation.model = agent.model
    await session.follow()


async def choose_mode(session: LiveSession, mode: Mode) -> None:
    """A terminal's pi gets its gate with this."""
    session.refuse_if_watched()
    await session.keeper.change(lambda kept: setattr(kept, "mode", mode))
    if (agent := session.agent) and not agent.is_ours:
        try:
            await agent.client.ask_companion("turn_gate_on", owner=session.around.owner)
        except CompanionError as error:
            raise ProblemError("refused", detail=error) from error
        session.conversation.holder.change(gated=True)
        session.conversation.changed()


async def cancel_retry(session: LiveSession) -> None:
    session.refuse_if_watched()
    if session.agent:
        await session.agent.client.abort_retry()


async def choose_launch(session: LiveSession, wanted: Launch) -> None:
    """Starts pi anew with these options. If it does not start, they stay, to be put right."""
    conversation = session.conversation
    launch = await asyncio.to_thread(checked, wanted, conversation.cwd)
    if launch != conversation.kept.launch:
        await session.restart(lambda kept: setattr(kept, "launch", launch))
    await session.warm()
