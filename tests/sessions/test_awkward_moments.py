import asyncio
import json
import os
import signal
import sys

import psutil
import pytest

from pidesk.history.branch import Cursor
from pidesk.history.repair import examine
from pidesk.sessions.reading import Reading
from pidesk.testing import ToolCall
from pidesk.testing.session_files import assistant, tool_result, user
from pidesk.transcript.fold import Backlog
from tests.sessions.test_talking import install_extension, is_one_branch


async def test_stop_ends_a_pi_that_never_finishes_starting(server, open_window, model, agent_dir):
    extension = install_extension(agent_dir, "return new Promise(() => setInterval(() => {}, 1000));")
    window = await open_window(server)
    warming = asyncio.create_task(window.call("POST", "warm"))
    sending = asyncio.create_task(window.send("never mind"))
    await window.until(lambda: window.state["status"] == "starting")
    assert await window.take_back("POST", "stop") == "never mind"
    answers = await asyncio.wait_for(asyncio.gather(warming, sending), 15)
    assert ([answer.status_code for answer in answers], server.pis()) == ([204, 204], [])
    extension.unlink()
    await window.ask("this one")
    assert [request.prompts for request in model.requests] == [["this one"]]


async def test_a_session_that_an_extension_switches_to_can_be_continued(server, open_window, session_file, agent_dir):
    other = session_file([("one", "1")])
    switch = f"(_, ctx) => ctx.switchSession({json.dumps(str(other.path))})"
    install_extension(agent_dir, f"pi.registerCommand('over', {{ handler: {switch} }});")
    reader, window = await open_window(server, other.id), await open_window(server)
    await window.send("/over")
    await window.until(lambda: window.state["id"] == other.id and window.idle)
    await window.ask("two")
    await reader.ask("three")
    assert reader.texts("prompt") == ["one", "two", "three"]
    assert is_one_branch(other.path)


async def test_a_message_of_control_characters_is_no_crash(server, open_window):
    await (await open_window(server)).ask("\x1c")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no SIGINT to one process.")
async def test_ctrl_c_twice_still_ends_the_running_command(server, open_window, model, agent_dir, tmp_path):
    leaving = tmp_path / "leaving"
    mark = f"process.getBuiltinModule('fs').writeFileSync({json.dumps(str(leaving))}, '')"
    wait = "new Promise((done) => setTimeout(done, 300))"
    install_extension(agent_dir, f"pi.on('session_shutdown', () => {{ {mark}; return {wait}; }});")
    window = await open_window(server)
    model.reply(ToolCall("bash", {"command": "echo begun; sleep 100"}))
    await window.send("go")
    await window.until(lambda: window.texts("tool") == ["begun\n"])
    started = server.pis()
    os.kill(server.pid, signal.SIGINT)
    await window.socket.wait_closed()
    os.kill(server.pid, signal.SIGINT)
    server.stop()
    assert [p for p in started if p.is_running() and p.status() != psutil.STATUS_ZOMBIE] == []
    assert leaving.exists()
    assert "Traceback" not in server.output


def test_a_reload_repeats_nothing_after_many_turns_that_a_window_has_not_taken(session_file):
    path = session_file([(f"q{number}", "a") for number in range(150)]).path
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:3]))
    reading = Reading()
    reading.open(path)
    reading.transcript.backlogs.append(Backlog())
    path.write_bytes(b"".join(lines))
    reading.catch_up()
    items, older = (page := reading.window()).items, page.older
    while older:
        page = reading.page(Cursor.parse(older))
        items, older = page.items + items, page.older
    assert [item.text for item in items if item.kind == "prompt"] == [f"q{number}" for number in range(150)]


async def test_a_line_that_another_pi_left_torn_does_not_swallow_our_next_one(server, open_window, session_file):
    session = session_file([("one", "1")])
    window = await open_window(server, session.id)
    await window.ask("two")
    with session.path.open("a") as file:
        file.write('{"type":"mess')
    await window.ask("three")
    assert window.texts("prompt") == ["one", "two", "three"]
    assert examine(session.path).sound


def test_calls_that_share_an_id_each_get_their_own_result(session_file):
    calls = [{"type": "toolCall", "id": "same", "name": "read", "arguments": {"path": path}} for path in "ab"]
    reading = Reading()
    reading.open(session_file([user("q"), assistant(*calls), *map(tool_result, calls, "AB")]).path)
    tools = [(item.subject, item.text, item.status) for item in reading.window().items if item.kind == "tool"]
    assert tools == [("a", "A", "done"), ("b", "B", "done")]
