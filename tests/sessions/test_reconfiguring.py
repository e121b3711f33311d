import asyncio
import json
import os

import pytest

from pidesk.extensions.files import GivenExtensions
from pidesk.sessions import controls, talk
from pidesk.sessions.listing import Listing
from pidesk.sessions.queue import Message
from pidesk.sessions.registry import Sessions
from pidesk.sessions.settings import Settings
from pidesk.store.state import State
from pidesk.testing import Hold, Text


@pytest.fixture
async def sessions(pi_env, project, tmp_path):
    state = State(tmp_path / "state")
    listing = Listing(tmp_path / "state/index.db", os.environ, project)
    sessions = Sessions(listing, state, {}, project, Settings(GivenExtensions([]), 60))
    sessions.join(asyncio.Event())
    running = asyncio.create_task(sessions.run())
    yield sessions
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    state.close()


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.02)


def edit(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


@pytest.mark.slow
async def test_running_pis_take_in_what_the_page_changed(sessions, agent_dir, model):
    session = await sessions.get("new~live")
    conversation = session.conversation
    model.reply(Text("Half"), hold := Hold())
    await talk.send(session, Message("first"))
    await until(hold.reached.is_set)
    spare = await sessions.get("new~spare")
    await spare.warm()
    pid, spares_pid = session.agent.client.pid, spare.agent.client.pid

    def has_new_model(session):
        return not session.busy and "late" in [choice.provider for choice in session.conversation.models]

    (provider,) = json.loads((agent_dir / "models.json").read_text())["providers"].values()
    edit(agent_dir / "models.json", lambda file: file["providers"].update(late=provider | {"apiKey": "$UNSET_KEY"}))
    (agent_dir / "auth.json").write_text('{"late": {"type": "api_key", "key": "k"}}')
    edit(agent_dir / "settings.json", lambda file: file.update(enabledModels=["late/*"]))
    await sessions.reconfigure()
    await until(lambda: has_new_model(spare))
    assert spare.agent.client.pid != spares_pid
    assert conversation.status == "running"
    hold.release()
    await until(lambda: has_new_model(session))
    await controls.cycle_model(session)
    assert (conversation.model.provider, conversation.offer) == ("late", None)

    await spare.hibernate()
    (agent_dir / "prompts").mkdir()
    (agent_dir / "prompts/greet.md").write_text("Greetings")
    await sessions.reconfigure()
    assert conversation.offer == "reload"
    await talk.send(session, Message("/reload"))
    await talk.send(session, Message("/greet"))
    await until(lambda: model.requests[-1].prompts[-1] == "Greetings" and not session.busy)
    await sessions.reconfigure()
    assert (session.agent.client.pid, conversation.offer) == (pid, None)

    await sessions.reconfigure(upgraded=True)
    assert conversation.offer == "restart"
    await talk.send(session, Message("/reload"))
    assert session.agent.client.pid != pid
    assert (conversation.model.provider, conversation.offer) == ("late", None)
