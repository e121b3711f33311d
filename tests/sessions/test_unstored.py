"""What comes before the first prompt, with which pi would begin a session's file."""

import asyncio
from unittest.mock import create_autospec

from pidesk.extensions.files import GivenExtensions
from pidesk.history.tree import tree_of
from pidesk.sessions import registry
from pidesk.sessions.listing import Listing
from pidesk.sessions.queue import Message
from pidesk.sessions.settings import Settings
from pidesk.store.state import State


async def outlast_an_empty_chat(window):
    """An empty chat's pi that was started later has hibernated, so any other was due as well."""
    await window.http.post("/api/sessions/new~other/warm", json={})
    while None in (left := [row["session"] for row in (await window.http.get("/api/processes")).json()["rows"]]):
        await asyncio.sleep(0.1)
    return left


async def test_a_session_of_shell_commands_alone_outlives_its_pi(start_server, open_window, model):
    window = await open_window(start_server("--idle-seconds", 1))
    await window.send("!echo $((6 * 7))")
    await window.until(lambda: window.texts("tool") == ["42\n"] and window.idle)
    handle = window.state["id"]
    while (await window.http.get("/api/processes")).json()["rows"]:
        await asyncio.sleep(0.1)
    await window.until(lambda: [row["title"] for row in window.rows] == ["!echo $((6 * 7))"])
    await window.ask("Well?")
    assert window.state["id"] == handle
    assert "42" in model.requests[-1].prompts[0]


async def test_a_fork_at_the_first_prompt_keeps_its_origin(start_server, open_window, session_file):
    session = session_file([("First", "Indeed")])
    window = await open_window(start_server("--idle-seconds", 1), session.id)
    tree = tree_of(session.path)
    forked = await window.call("POST", "fork", place=tree.places[tree.kinds.index("prompt")])
    assert forked.json()["text"] == "First"
    await window.until(lambda: window.state["origin"])
    await outlast_an_empty_chat(window)
    await window.ask("Second")
    assert window.texts("prompt") == ["Second"]
    assert window.state["origin"] == {"id": session.id, "title": "First"}


async def test_a_session_is_not_forgotten_with_messages_that_were_not_sent(tmp_path, project, pi_env, monkeypatch):
    monkeypatch.setattr(registry, "_UNWATCHED_SECONDS", 0)
    state, listing = State(tmp_path / "state"), Listing(tmp_path / "index.db", pi_env, project)
    sessions = registry.Sessions(listing, state, pi_env, project, Settings(create_autospec(GivenExtensions), 60))
    conversation = (await sessions.get("new~one")).conversation
    conversation.queue.stranded.append(Message("Not sent"))
    await sessions._forget_unwanted()
    assert sessions.is_open(conversation)
    conversation.queue.take_all()
    await sessions._forget_unwanted()
    assert not sessions.is_open(conversation)
    state.close()


async def test_a_name_given_before_the_first_prompt_reaches_the_file(start_server, open_window, agent_dir):
    window = await open_window(start_server("--idle-seconds", 1))
    await window.send("/name Early bird")
    await outlast_an_empty_chat(window)
    await window.ask("Hello")
    [file] = agent_dir.glob("sessions/*/*.jsonl")
    assert "Early bird" in file.read_text()
