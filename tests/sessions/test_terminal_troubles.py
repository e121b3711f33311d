"""A shared session off the beaten track: moves, a suspended terminal, odd dialogs, and cards that lie."""

import asyncio
import json
import os
import socket
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from pidesk import PiClient
from pidesk.client.installed import install_companion, remove_companion
from pidesk.errors import RequestTimeoutError
from pidesk.history.tree import tree_of
from pidesk.runtime.presence import PROTOCOL, card_folder, cards
from pidesk.sessions.visitors import Visitors
from pidesk.testing import Hold, ToolCall
from tests.sessions.test_outliving import until
from tests.sessions.test_terminals import holder
from tests.support.branch import one_branch

ODD = """export default (pi) => {
  pi.registerCommand("odd", { handler: async (_, { ui }) => ui.notify(`got ${await ui.select("How many?", [1, 2])}`) });
  pi.registerCommand("go", { handler: (path, ctx) => ctx.switchSession(path.trim()) });
};"""

SLOW = """import { existsSync, writeFileSync } from "node:fs";
export default async () => {
  writeFileSync("has-read", "");
  while (!existsSync("go-on")) await new Promise((resume) => setTimeout(resume, 20));
};"""


def leave_card(name, **fields):
    card = {"protocol": PROTOCOL, "holder": "terminal", "machine": socket.gethostname(), "pid": os.getpid()}
    card |= {"since": time.time(), "address": {}, "cwd": "/", "sessionId": name, "sessionFile": f"/{name}.jsonl"}
    card_folder().mkdir(exist_ok=True)
    (card_folder() / f"{name}.json").write_text(json.dumps(card | fields))


@pytest.mark.slow
async def test_a_terminal_is_followed_through_its_own_commands_and_the_pages(
    model, session_file, open_terminal, server, open_window, tmp_path
):
    (odd := tmp_path / "odd.js").write_text(ODD)
    session, other = session_file([("first", "one"), ("second", "two")]), session_file([("elsewhere", "there")])
    terminal = await open_terminal("--session", session.path, "-e", odd)
    window = await open_window(server, session.id)
    await window.until(lambda: holder(window))

    await terminal.enter("/odd ")
    await terminal.sees("How many?")
    await window.call("POST", "warm")  # The server has seen the dialog by now, and cannot show it.
    terminal.type("\r")
    await terminal.sees("got 1")

    terminal.type("\x1b[200~/model lab/scripted-mini\x1b[201~\r")  # Pasted, or Enter would pick a completion.
    await window.until(lambda: window.state["model"]["id"] == "scripted-mini")
    tree = tree_of(session.path)
    await window.call("POST", "fork", place=tree.places[tree.kinds.index("prompt", tree.kinds.index("prompt") + 1)])
    await window.until(lambda: window.state["id"] != session.id and window.texts("answer") == ["one"])
    await terminal.sees("second")
    terminal.type("\x15")
    await window.http.post("/api/list/name", json={"id": window.state["id"], "name": "My fork"})
    await terminal.sees("My fork")
    assert (await window.http.post("/api/trash", json={"ids": [window.state["id"]]})).json()["refused"]

    terminal.type(f"/go {other.path} \r")
    await window.until(lambda: (window.state["id"], window.state["title"]) == (other.id, "elsewhere"))
    await window.ask("more")
    await terminal.enter("/fork ")
    await terminal.sees("Fork from Message")
    terminal.type("\r")
    await window.until(lambda: window.state["id"] != other.id and window.texts("answer") == ["there"])
    await terminal.sees("Forked")
    terminal.type("\x15")
    await window.ask("again")
    await terminal.enter("/tree ")
    await terminal.sees("Session Tree")
    terminal.type("\x1b[A\r")
    await terminal.sees("Summarize branch?")
    terminal.type("\r")
    await window.until(lambda: window.texts("answer") == ["there"])


@pytest.mark.slow
async def test_a_terminal_keeps_its_mode_in_sessions_that_it_began_with_no_server_and_no_installed_file(
    model, project, session_file, open_terminal, server, open_window
):
    session = session_file([("first", "one")])
    install_companion()
    terminal = await open_terminal("--session", session.path, plain=True)
    window = await open_window(server, session.id)
    await window.until(lambda: holder(window))
    await window.call("PUT", "mode", mode="ask")
    server.kill()
    remove_companion()
    for _ in range(2):
        before = cards()[0].session_id
        await terminal.enter("/new ")
        await until(lambda before=before: cards()[0].session_id != before)
        await terminal.sees("New session started")
    model.reply(ToolCall("write", {"path": "new.txt", "content": "x"}))
    await terminal.enter("write it")
    window = await open_window(server.start(), cards()[0].session_id)
    await window.until(lambda: window.needs or ("write it" in window.texts("prompt") and window.idle))
    assert window.needs
    assert not (project / "new.txt").exists()


@pytest.mark.slow
async def test_a_suspended_terminal_loses_nothing_to_stop_and_holds_up_no_server(
    model, session_file, open_terminal, server, open_window
):
    session = session_file([("first", "one")])
    await open_terminal("--session", session.path)
    window = await open_window(server, session.id)
    await window.until(lambda: holder(window))
    model.reply("Half ", hold := Hold(), "and whole.")
    await window.send("go")
    await window.until(lambda: "Half " in window.texts("answer"))
    await window.send("queued", later=True)
    pi = psutil.Process(cards()[0].pid)
    pi.suspend()
    assert (await window.call("POST", "stop")).json().get("code") == "in_terminal"
    pi.resume()
    hold.release()
    await window.until(lambda: "You said: queued" in window.texts("answer") and window.idle)

    pi.suspend()
    assert server.stop() == 0
    window = await open_window(server.start(), session.id)
    await (await open_window(server)).ask("elsewhere")
    assert server.stop() == 0
    pi.resume()


@pytest.mark.slow
async def test_a_terminal_that_fell_behind_while_it_started_holds_its_first_message_back(
    model, project, session_file, open_terminal, server, open_window, tmp_path
):
    (slow := tmp_path / "slow.js").write_text(SLOW)
    session = session_file([("first", "one")])
    window = await open_window(server, session.id)
    await window.ask("second")  # The file now has a thinking level, which a starting pi would otherwise append.
    opening = asyncio.create_task(open_terminal("--session", session.path, "-e", slow, "given at the start"))
    await until((project / "has-read").exists)
    await window.ask("meanwhile")
    (project / "go-on").touch()
    terminal = await opening
    await terminal.sees("You said: meanwhile")
    await terminal.sees("Resumed session")
    await terminal.sees("given at the start")
    terminal.type("\r")
    await window.until(lambda: "You said: given at the start" in window.texts("answer") and window.idle)
    assert model.requests[-1].prompts == one_branch(session.path)
    assert model.requests[-1].prompts == ["first", "second", "meanwhile", "given at the start"]


async def test_a_shell_command_that_is_sent_again_runs_once_and_is_not_lost_with_its_chat(
    model, project, server, open_window
):
    window = await open_window(server)
    await window.send("!printf x >> ran", id="the-command")
    await window.until(lambda: (project / "ran").exists() and window.idle and window.state["id"])
    session_id = window.state["id"]
    async with PiClient.attach(session_id) as client:  # As if the server had died before it noted the delivery.
        await client.request({"type": "bash", "command": "printf y >> ran", "once": "unnoted"})
    server.kill()
    window = await open_window(server.start(), session_id)
    assert (await window.send("!printf y >> ran", id="unnoted")).is_success
    await window.until(lambda: window.idle)
    assert (project / "ran").read_text() == "xy"


async def test_the_session_of_a_pi_that_cannot_be_joined_is_not_deleted(session_file, server, open_window):
    session = session_file([("first", "one")])
    leave_card(session.id, protocol=PROTOCOL + 1, sessionFile=str(session.path))
    window = await open_window(server, session.id)
    assert (await window.http.post("/api/trash", json={"ids": [session.id]})).json()["refused"]
    assert session.path.exists()


def test_a_card_counts_while_its_pi_listens_whatever_the_clock_and_the_host_name_did(pi_env):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, socket.socket(socket.AF_UNIX) as door:
        door.bind(path := f"{folder}/door")
        door.listen()
        leave_card("clock-was-set", since=1, address={"path": path})
        leave_card("host-was-renamed", machine="former", address={"path": path})
        leave_card("other-machine", machine="other", address={"path": f"{folder}/none"})
        leave_card("pid-reused", since=1)
        (card_folder() / "torn.json").write_text("{")
        assert [card.session_id for card in cards()] == ["clock-was-set", "host-was-renamed"]
        assert Path(path).exists()
    assert [(card_folder() / f"{name}.json").exists() for name in ("other-machine", "pid-reused")] == [True, False]


async def test_a_pi_that_did_not_answer_in_time_is_tried_again(pi_env):
    leave_card("suspended")
    tries = []

    async def hand_over(card):
        tries.append(card)
        if len(tries) == 1:
            raise RequestTimeoutError("pi did not answer.")
        return True

    async def session_for(card):
        return SimpleNamespace(see_through=asyncio.create_task, hand_over=hand_over)

    looking = asyncio.create_task(Visitors({}, "owner", session_for).run())
    await until(lambda: len(tries) == 2)
    looking.cancel()
    await asyncio.wait([looking])
