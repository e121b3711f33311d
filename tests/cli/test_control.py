"""`pidesk restart`, `stop`, `send` and `companion`, against a real server and real pi."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest

from pidesk import BaseError, PiClient
from pidesk.app.control import Control
from pidesk.client import server as control
from pidesk.client.turn import Turn
from pidesk.runtime.presence import cards
from pidesk.testing import Fail, Hold, ToolCall

posix = pytest.mark.skipif(sys.platform == "win32", reason="pi outlives its server only on POSIX")


async def begin(*args):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return await asyncio.create_subprocess_exec(sys.executable, "-m", "pidesk", *map(str, args), **pipes)


async def finish(process, given=""):
    out, err = await asyncio.wait_for(process.communicate(given.encode()), 60)
    return process.returncode, out.decode(), err.decode()


async def pidesk(*args, given=""):
    return await finish(await begin(*args), given)


async def in_mid_answer(window, model, prompt):
    model.reply("First half,", hold := Hold(), " second half.")
    await window.send(prompt)
    await window.until(lambda: window.texts("answer")[-1:] == ["First half,"])
    return hold


@posix
@pytest.mark.slow
async def test_a_restart_keeps_the_run_and_the_link_and_stop_ends_everything(
    start_server, open_window, model, tmp_path
):
    extension = tmp_path / "loaded.py"
    extension.write_text("from pidesk import Extension\nextension = Extension('x')\nprint('old code', flush=True)\n")
    server = start_server("-e", extension, env={"PIDESK_TOKEN": ""})  # So it makes its own token.
    link = server.output.split()[3]
    server.http.get(link)
    window = await open_window(server)
    hold = await in_mid_answer(window, model, "Tidy the attic")
    (pi,) = [card for card in cards() if card.session_id == window.state["id"]]
    assert Path(server.state_dir, "server.json").stat().st_mode & 0o077 == 0

    extension.write_text(extension.read_text().replace("old code", "new code"))
    code, out, err = await pidesk("restart")
    assert (code, err) == (0, "")
    assert "Going on:\n  Tidy the attic (project): running\n" in out
    assert control.find(Path(server.state_dir)).pid == server.pid
    assert server.output.count(link) == 2
    assert "set-cookie" in httpx.get(link, trust_env=False).headers

    window = await open_window(server, pi.session_id)  # With the cookie from before.
    await window.until(lambda: window.texts("answer") == ["First half,"])
    hold.release()
    await window.until(lambda: window.texts("answer") == ["First half, second half."] and window.idle)
    assert pi.is_alive()
    assert len(model.requests) == 1
    assert "new code" in server.output
    token = link.rpartition("=")[2]
    assert not [p for p in server.processes() if token in repr(p.info)]

    model.reply(ToolCall("bash", {"command": "echo begun; sleep 600"}))
    await window.send("Wait")
    await window.until(lambda: any("begun\\n" in json.dumps(item) for item in window.of("tool")))
    code, out, _ = await pidesk("stop")
    assert (code, out) == (0, "Ending:\n  Tidy the attic (project): running\npidesk has stopped.\n")
    assert server.wait() == 0
    assert server.processes() == []
    assert not Path(server.state_dir, "server.json").exists()


@posix
@pytest.mark.slow
async def test_stop_ends_what_a_killed_server_left_and_only_that(start_server, open_window, model, tmp_path):
    server = start_server()
    await in_mid_answer(await open_window(server), model, "Paint the \x1b[31mfence")
    server.kill()
    assert (await pidesk("stop", "--state-dir", tmp_path / "other"))[1].count("\n") == 1
    assert cards()
    code, out, _ = await pidesk("stop")
    assert code == 0
    assert "Ending what a killed server left:" in out
    assert "fence (project)" in out
    assert "\x1b" not in out
    assert server.processes() == []
    code, _, err = await pidesk("restart")
    assert code == 1
    assert "No server is running" in err

    server.start()  # Over the stale file.
    await in_mid_answer(await open_window(server), model, "Mow the lawn")
    assert control.find(Path(server.state_dir)).pid == server.pid
    os.kill(server.pid, signal.SIGINT)
    assert await asyncio.to_thread(server.wait) == 0
    assert "Ending:\n  Mow the lawn (project): running\n" in server.output
    assert server.processes() == []


@posix
async def test_a_second_server_gets_the_state_folder_only_after_the_first(start_server):
    first, second = start_server(), start_server()
    state = Path(first.state_dir)
    assert "Another pidesk" in second.output
    assert second.stop() == 0
    assert (await control.ask(state, "ping"))[0].pid == first.pid
    assert "error" in (await control.ask(state, "dance"))[1]
    second.start()
    psutil.Process(first.pid).send_signal(signal.SIGHUP)
    assert first.wait() == 0
    async with asyncio.timeout(30):
        while not (reply := await control.ask(state, "ping")):
            await asyncio.sleep(0.02)
    assert reply[0].pid == second.pid


@pytest.mark.slow
async def test_send_prints_its_own_answer_and_tells_of_failure(start_server, open_window, model, session_file):
    written = session_file([("old", "answer")])
    session, path = written.id, written.path
    assert "no server is running" in (await pidesk("send", session, "early"))[2]
    server = start_server()
    assert await pidesk("send", session[:8], "-", given="one\n") == (0, "You said: one\n", "")  # It wakes pi.

    window = await open_window(server, session)
    hold = await in_mid_answer(window, model, "busy")
    sends = []
    for _ in range(2):
        sends.append(await begin("send", path, "same"))
        assert b"Queued" in await sends[-1].stderr.readline()
    steered, compact = await asyncio.gather(
        pidesk("send", session, "--steer", "--no-wait", "aside"), pidesk("send", session, "/compact")
    )
    assert steered[:2] == (0, "")
    assert compact[0] == 1
    assert "idle" in compact[2]
    model.reply("For the steer.")
    model.reply("For the ", midway := Hold(), "first.")
    model.reply(Fail(400, "No more."))
    hold.release()
    assert await sends[0].stdout.readexactly(8) == b"For the "
    midway.release()
    assert await finish(sends[0]) == (0, "first.\n", "")
    code, out, err = await finish(sends[1])
    assert (code, out) == (1, "")
    assert "No more." in err

    builtin, unknown = await asyncio.gather(pidesk("send", session, "/model x"), pidesk("send", "nowhere", "hello"))
    assert (builtin[0], unknown[0]) == (1, 1)
    assert "built into pi" in builtin[2]
    assert "No session has the id" in unknown[2]
    assert model.requests[-1].prompts == ["old", "one", "busy", "aside", "same", "same"]
    code, _, err = await pidesk("send", session, "/compact")
    assert (code, "did not compact" in err) == (1, True)  # Too short a session, as pi sees it.


async def test_the_companion_is_installed_and_removed(pi_env):
    said = [(await pidesk("companion", verb))[1] for verb in ("install", "status", "remove", "status")]
    assert [line.split(" /")[0] for line in said] == [
        "The companion is installed in",
        "The companion is installed in",
        "The companion is removed from",
        "The companion is not installed in",
    ]


@posix
@pytest.mark.slow
async def test_a_restart_ends_the_demo_and_says_so_when_the_new_server_fails(start_server, open_window, tmp_path):
    broken = tmp_path / "site/sitecustomize.py"
    broken.parent.mkdir()
    server = start_server("--demo", env={"PYTHONPATH": broken.parent})
    window = await open_window(server)
    await window.send("Hello")
    await window.until(lambda: window.texts("answer"))
    before = {process.pid for process in server.processes()} - {server.pid}
    assert before
    code, out, _ = await pidesk("restart")
    assert (code, out.splitlines()[0]) == (0, "Ending:")
    assert not before & {process.pid for process in server.processes()}
    assert server.output.count("demo") == 2
    broken.write_text("import os; os._exit(3)")
    code, _, err = await pidesk("restart")
    assert code == 1
    assert "ended instead of restarting" in err


async def test_where_no_pi_outlives_the_server_a_restart_refuses_to_end_a_run(monkeypatch, tmp_path, pi_env):
    async def pis():
        return [SimpleNamespace(title="Tidy", folder="attic", state="running")]

    monkeypatch.setattr("pidesk.app.control.PIS_OUTLIVE_THE_SERVER", False)
    workbench = SimpleNamespace(state_dir=tmp_path, desks=[SimpleNamespace(demo=False, pis=pis)])
    with closing(Control(workbench, print)) as server:
        await server.open()
        server.ready = True
        code, out, err = await pidesk("restart", "--state-dir", tmp_path)
        assert (code, out) == (1, "Still running:\n  Tidy (attic): running\n")
        assert "would end these runs" in err
        assert not server.ending


async def test_a_queued_message_is_known_by_its_expanded_text_and_missed_when_dropped(
    pi_env, project, agent_dir, model
):
    (agent_dir / "prompts").mkdir()
    (agent_dir / "prompts/greet.md").write_text("Greet $1")
    async with PiClient.open(cwd=project) as client:
        model.reply(first := Hold(), "Done.")
        model.reply("Hello, Ada.")
        model.reply(second := Hold())
        await client.submit("busy")
        await asyncio.to_thread(first.reached.wait)
        greeting, _, dropped = [await Turn.send(client, text) for text in ("/greet Ada", "held", "dropped")]
        first.release()
        assert [e.message.text async for e in greeting.answer() if e.type == "turn_end"] == ["Hello, Ada."]
        await asyncio.to_thread(second.reached.wait)
        await client.clear_queue()
        await client.abort()
        with pytest.raises(BaseError, match="before pi came to the message"):
            await anext(dropped.answer())


@posix
async def test_send_reaches_a_terminal_with_no_server_and_stop_leaves_it_alone(open_terminal):
    terminal = await open_terminal()
    (card,) = cards()
    assert (await pidesk("stop"))[1].count("\n") == 1
    assert await pidesk("send", card.session_id, "from afar") == (0, "You said: from afar\n", "")
    await terminal.sees("You said: from afar")
