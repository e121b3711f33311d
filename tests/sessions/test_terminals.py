"""A session that is open in real terminal pi, as a window and Python see it."""

import pytest

from pidesk import PiClient, SessionHeldError
from pidesk.client.installed import install_companion, installed_file, remove_companion
from pidesk.testing import Hold, ToolCall
from tests.support.branch import one_branch

ASKING = """export default (pi) => {
  const add = (name, run) => pi.registerCommand(name, { handler: (_, { ui }) => run(ui) });
  add("pick", async (ui) => ui.notify(`picked ${await ui.select("Colour?", ["red", "blue"])}`));
  add("write", async (ui) => ui.notify(`wrote ${await ui.editor("Essay?", "draft")}`));
  add("game", (ui) => ui.custom((tui, theme, keys, done) =>
    ({ render: () => ["a game is on"], invalidate() {}, handleInput: () => done() })));
};"""


def holder(window):
    return window.state["holder"] or {}


async def test_a_terminal_is_joined_when_a_server_appears_and_shares_its_turns_and_dialogs(
    model, session_file, open_terminal, start_server, open_window, tmp_path
):
    (asking := tmp_path / "asking.js").write_text(ASKING)
    session = session_file([("first", "one")])
    terminal = await open_terminal("--session", session.path, "-e", asking)
    model.reply("Half ", hold := Hold(), "and whole.")
    await terminal.enter("typed there")
    await terminal.sees("Half")

    window = await open_window(start_server(), session.id)
    assert (window.texts("answer")[-1], window.state["status"]) == ("Half ", "running")
    assert (holder(window)["kind"], holder(window)["gated"]) == ("terminal", False)
    await window.send("steered from here")
    await terminal.sees("steered from here")
    hold.release()
    await window.until(lambda: window.texts("answer")[-1] == "You said: steered from here" and window.idle)

    model.reply("Never ", Hold())
    await window.send("to be stopped")
    await terminal.sees("Never")
    await window.call("POST", "stop")
    await window.until(lambda: window.idle)

    await terminal.enter("/pick ")
    await window.answer(await window.need(), type="choose", choices=[{"options": [1], "text": ""}])
    await terminal.sees("picked blue")
    await terminal.loses("Colour?")
    await terminal.enter("/pick ")
    await window.need()
    await terminal.sees("Colour?")
    terminal.type("\r")
    await window.until(lambda: not window.needs and "picked red" in window.texts("notice"))
    await terminal.enter("/write ")
    await window.answer(await window.need(), type="write", text="an essay")
    await terminal.sees("wrote an essay")
    await terminal.loses("Essay?")
    await terminal.enter("/game ")
    await window.until(lambda: holder(window)["screen"] == "asking.js")
    await terminal.sees("a game is on")
    terminal.type("q")
    await window.until(lambda: holder(window)["screen"] is None)

    with pytest.raises(SessionHeldError, match="pi in a terminal"):
        await PiClient.open(session=session.path)
    async with PiClient.attach(session.id[:12]) as client:
        assert (await client.run("from Python")).text == "You said: from Python"
    await terminal.sees("You said: from Python")

    await terminal.quit()
    await window.until(lambda: not holder(window))
    await window.ask("carried on")
    assert window.problem is None
    assert model.requests[-1].prompts == one_branch(session.path)
    assert len(model.requests[-1].prompts) == 6


@pytest.mark.slow
async def test_a_terminal_has_no_gate_until_a_mode_is_picked_and_keeps_it_without_a_server(
    model, project, session_file, open_terminal, server, open_window
):
    session = session_file([("first", "one")])
    install_companion()
    terminal = await open_terminal("--session", session.path, plain=True)
    window = await open_window(server, session.id)
    await window.until(lambda: holder(window))

    async def delete(name):
        (project / name).touch()
        model.reply(ToolCall("bash", {"command": f"rm {name}"}))
        model.reply(f"Dealt with {name}.")
        await terminal.enter(f"delete {name}")

    async def is_deleted(name):
        await terminal.sees(f"Dealt with {name}.")
        await terminal.loses("Working")
        return not (project / name).exists()

    await delete("a")
    assert await is_deleted("a")
    await window.call("PUT", "mode", mode="risky")
    await window.until(lambda: holder(window)["gated"])
    await delete("b")
    await terminal.sees("pidesk: allow bash?")
    await window.answer(await window.need(), type="approve")
    assert await is_deleted("b")
    await terminal.loses("pidesk: allow bash?")
    await delete("c")
    await window.need()
    await terminal.sees("pidesk: allow bash?")
    terminal.type("\r")
    assert not await is_deleted("c")
    await window.until(lambda: not window.needs)

    server.kill()
    await delete("d")
    await terminal.sees("pidesk is not running")
    window = await open_window(server.start(), session.id)
    need = await window.need()
    assert (project / "d").exists()
    await window.answer(need, type="approve")
    assert await is_deleted("d")
    await terminal.loses("pidesk is not running")

    remove_companion()
    assert not installed_file().exists()


@pytest.mark.slow
async def test_a_terminal_takes_over_when_the_run_ends_and_is_followed_to_other_sessions(
    model, session_file, open_terminal, server, open_window
):
    install_companion()  # With `pidesk pi` and in the workbench, it is then there twice.
    session = session_file([("first", "one")])
    window = await open_window(server, session.id)
    model.reply("Still ", hold := Hold(), "going.")
    await window.send("from the page")
    await window.until(lambda: "Still " in window.texts("answer"))

    terminal = await open_terminal("--session", session.path, "too early")
    await terminal.sees("This session is running in pidesk")
    await terminal.sees("too early")
    hold.release()
    await window.until(lambda: holder(window))
    await terminal.sees("Still going.")
    await window.until(lambda: window.idle)
    await window.ask("now shared")
    terminal.type("\r")
    await window.until(lambda: "You said: too early" in window.texts("answer") and window.idle)
    assert (
        model.requests[-1].prompts == one_branch(session.path) == ["first", "from the page", "now shared", "too early"]
    )
    assert (await window.http.get("/api/processes")).json()["rows"] == []
    refused = await window.send("/quit")
    assert refused.json()["code"] == "in_terminal"

    await terminal.enter("/reload ")
    await terminal.sees("Reloaded")
    await window.ask("after the reload")
    await terminal.enter("/new ")
    await window.until(lambda: window.state["id"] != session.id and not window.items)
    await terminal.sees("New session started")
    await terminal.enter("afresh")
    await window.until(lambda: "You said: afresh" in window.texts("answer") and window.idle)
    assert model.requests[-1].prompts == ["afresh"]

    other = session_file([("elsewhere", "there")])
    second = await open_window(server, other.id)
    await second.ask("held by the page")
    async with PiClient.attach(window.state["id"]) as client:
        await client.switch_session(other.path)
    await second.until(lambda: holder(second))
    await window.until(lambda: window.state["id"] == other.id and holder(window))
    await second.ask("in the terminal now")
    await terminal.sees("You said: in the terminal now")
    await window.until(lambda: "You said: in the terminal now" in window.texts("answer"))
    assert len(one_branch(other.path)) == 3
