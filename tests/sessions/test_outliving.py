"""The workbench's pi without its server, and sessions that Python holds or joins."""

import asyncio
from pathlib import Path

import psutil
import pytest

from pidesk import PiClient, SessionHeldError, SessionNotHeldError
from pidesk.runtime.presence import cards
from pidesk.testing import Hold, Text, ToolCall
from tests.support.branch import one_branch
from tests.support.waiting import is_gone, until

SHOWING = """export default (pi) => pi.on("session_start", (_, { ui }) => {
  ui.setStatus("mine", "all is well");
  ui.setWidget("mine", ["a widget"]);
});"""
TOOLS = """
import asyncio
from pidesk import Extension

extension = Extension()

@extension.tool
async def deploy() -> str:
    "Not to be done twice."
    with open("deployed", "a") as file:
        file.write("x")
    await asyncio.Event().wait()
"""


@pytest.mark.slow
async def test_a_new_server_picks_up_the_answer_the_queue_and_the_open_requests(
    model, project, agent_dir, start_server, open_window, tmp_path
):
    (showing := tmp_path / "showing.js").write_text(SHOWING)
    (tools := tmp_path / "tools.py").write_text(TOOLS)
    (agent_dir / "prompts").mkdir()
    (agent_dir / "prompts/greet.md").write_text("Greet $1")
    (project / "precious").touch()
    server = start_server("-e", showing, "-e", tools)
    window = await open_window(server)
    flood, hold = Hold(), Hold()
    model.reply("Before, ", flood, Text(["more "] * 3000), hold, ToolCall("bash", {"command": "rm precious"}))
    await window.send("go", id="the-first")
    await window.until(lambda: window.texts("answer") == ["Before, "])
    await window.send("/greet Ann", later=True)
    (queued,) = await window.until(lambda: window.state["queue"]["messages"])
    await window.call("POST", "warm")  # pi has been told of the queue by now.
    handle, session_id = window.handle, window.state["id"]

    async def restart(meanwhile=None):
        server.kill()
        await (meanwhile or asyncio.sleep(0))
        return await open_window(server.start(), handle)

    async def more_than_a_pipe_holds():
        flood.release()
        assert await asyncio.to_thread(hold.reached.wait, 30)
        with pytest.raises(SessionHeldError, match="workbench"):
            await PiClient.open(session=session_id)

    window = await restart(more_than_a_pipe_holds())
    await window.until(lambda: window.texts("answer") == ["Before, " + "more " * 3000])
    assert (window.state["id"], window.state["status"]) == (session_id, "running")
    assert window.state["queue"]["messages"] == [queued]
    await window.until(lambda: window.screen("widget_above").strip() == "a widget")
    assert window.state["extension_ui"]["statuses"][0][0]["text"] == "all is well"

    hold.release()
    await window.need()
    window = await restart()
    need = await window.need()
    assert (project / "precious").exists()
    model.reply(ToolCall("question", {"question": "Go on?"}))
    model.reply(ToolCall("deploy"))
    await window.answer(need, type="approve")
    await window.need()
    window = await restart()
    await window.answer(await window.need(), type="choose", choices=[{"options": [], "text": "Yes"}])
    await until((project / "deployed").exists)
    window = await restart()
    await window.until(lambda: "You said: Greet Ann" in window.texts("answer") and window.idle)
    assert "restarted while this ran" in model.requests[-1].tool_results[-1]
    assert ((project / "deployed").read_text(), (project / "precious").exists()) == ("x", False)

    async with PiClient.attach(session_id) as client:  # As if the server had died before it noted the delivery.
        assert (await client.submit("go", once="the-first")).data.disposition == "handled"
        assert (await client.run("from Python")).text == "You said: from Python"
    await window.until(lambda: "You said: from Python" in window.texts("answer"))
    (card,) = cards()
    assert model.requests[-1].prompts == one_branch(Path(card.session_file)) == ["go", "Greet Ann", "from Python"]
    pi = psutil.Process(card.pid)
    server.stop()
    assert (is_gone(pi), cards()) == (True, [])


async def test_a_pi_that_nobody_reclaims_ends_itself_and_its_children(model, project, start_server, open_window):
    server = start_server("--reclaim-seconds", "0.2")
    window = await open_window(server)
    await window.call("PUT", "mode", mode="auto")
    model.reply(
        ToolCall("bash", {"command": "setsid sleep 600 >/dev/null 2>&1 & echo $! > pid; mv pid away; sleep 600"})
    )
    await window.send("go")
    await until((project / "away").exists)
    (card,) = cards()
    pi = psutil.Process(card.pid)
    family = [pi, *pi.children(recursive=True), psutil.Process(int((project / "away").read_text()))]
    server.kill()
    await until(lambda: all(map(is_gone, family)))
    assert cards() == []


async def test_a_programs_session_is_watched_and_answers_guests_as_its_own_rpc_does(
    model, session_file, server, open_window
):
    session = session_file([("first", "one")])
    async with PiClient.open(session=session.path) as owner:
        with pytest.raises(SessionHeldError, match="the Python program"):
            await PiClient.open(session=session.id)
        window = await open_window(server, session.id)
        await window.until(lambda: window.state["holder"])
        model.reply("Half ", hold := Hold(), "and whole.", ToolCall("bash", {"command": "true"}))
        async with PiClient.attach(session.id) as guest:
            with owner.subscribe() as own, guest.subscribe() as shared:
                running = asyncio.create_task(owner.run("go"))
                await window.until(lambda: "Half " in window.texts("answer"))
                for refused in await window.send("hello"), await window.call("POST", "stop"):
                    assert refused.json()["code"] == "watched"
                hold.release()
                await running
                while (event := await anext(own)).type != "agent_settled":
                    twin = await anext(shared)
                    assert twin.type == event.type
                    assert event.type != "message_update" or twin == event
            for command in (
                *[
                    "get_state",
                    "get_available_models",
                    "get_available_thinking_levels",
                    "get_session_stats",
                    "get_messages",
                ],
                *["get_fork_messages", "get_entries", "get_last_assistant_text", "get_commands", "clear_queue"],
            ):
                ours, pis = await guest.request({"type": command}), await owner.request({"type": command})
                assert (ours.success, ours.data) == (True, pis.data), command
            assert (await guest.bash("echo hi")).data == (await owner.bash("echo hi")).data
            prompt = (await guest.get_fork_messages()).data.messages[-1]
            assert (await guest.fork(prompt.entry_id)).data.text == "go"
            assert guest.state.session_id == (await owner.get_state()).data.session_id != session.id
        assert (await owner.run("still here")).text == "You said: still here"
    await window.until(lambda: not window.state["holder"])
    server.stop()
    with pytest.raises(SessionNotHeldError):
        await PiClient.attach(session.id)
