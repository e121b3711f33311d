"""`!command`, which pi runs in the session's folder. After `!!`, the model does not see it."""

from pidesk import models
from pidesk.client import PiClient
from pidesk.history.summary import one_line
from pidesk.sessions.agent import data_of
from pidesk.sessions.live import LiveSession
from pidesk.sessions.problems import problem_of
from pidesk.sessions.submission import Sending
from pidesk.sessions.views import ProblemError


async def start(session: LiveSession, text: str, once: str | None = None) -> None:
    """Returns once the card is there. One command runs at a time, also beside a run."""
    conversation, queue = session.conversation, session.conversation.queue
    excluded = text.startswith("!!")
    command = text[1 + excluded :].strip()
    conversation.outgoing.append(outgoing := Sending(text))
    conversation.changed()
    try:
        async with session.waiting_for_pi(), session.writing() as agent:
            if once and await agent.client.ask_companion("has_had", once=once):  # From the server before this one.
                return
            if outgoing not in conversation.outgoing:  # Stopped while pi was starting.
                return
            if queue.shell_runs or conversation.stopping:
                raise ProblemError("busy")
            if not conversation.reading.path:
                await agent.begin_file()
                if outgoing not in conversation.outgoing:
                    return
            session.begin(agent)
            conversation.title = conversation.title or one_line(text)
            conversation.reading.transcript.begin_shell(command, excluded=excluded)
            queue.shell_runs = True
            _count_as_running(session)
            session.spawn(_run(session, agent.client, command, excluded, once))
    finally:
        if outgoing in conversation.outgoing:
            conversation.outgoing.remove(outgoing)
        conversation.changed()
        session.around.on_row_change()


async def _run(session: LiveSession, client: PiClient, command: str, excluded: bool, once: str | None) -> None:
    conversation, result = session.conversation, None
    outlasting = session.spawn(_outlast_runs(session, client))
    try:
        result = data_of(await client.bash_once(command, excluded, once))
    except ProblemError as error:
        conversation.problem = problem_of(error)
    finally:
        outlasting.cancel()
        conversation.queue.shell_runs = False
        conversation.reading.transcript.end_shell(result)
        if conversation.activity == "running" and not conversation.queue.in_run:
            conversation.activity = "idle"
        conversation.catch_up()
        conversation.changed()
        session.around.on_row_change()
    await session.follow()


async def _outlast_runs(session: LiveSession, client: PiClient) -> None:
    with client.receive_events(models.AgentSettledEvent, models.CompactionEndEvent) as ends:
        async for _ in ends:
            _count_as_running(session)


def _count_as_running(session: LiveSession) -> None:
    if session.conversation.activity == "idle":
        session.conversation.activity = "running"
        session.conversation.changed()
        session.around.on_row_change()
