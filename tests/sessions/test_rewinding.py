import os
import shutil
from contextlib import closing

import pytest

from pidesk.folders import data_dir
from pidesk.sessions.taken import Taken
from pidesk.store.state import Shelf, State
from pidesk.testing import Hold, ToolCall
from pidesk.workspace.snapshots.store import Snapshots

VETO = 'export default (pi) => pi.on("session_before_tree", () => ({ cancel: true }));'


async def get(window, route, **asked):
    return (await window.http.get(f"/api/sessions/{window.state['id']}/rewind/{route}", params=asked)).json()


async def preview(window, prompt):
    place = next(turn["place"] for turn in (await get(window, "points"))["turns"] if turn["prompt"] == prompt)
    return await get(window, "preview", to=place) | {"to": place}


async def rewind(window, seen, **how):
    return (await window.call("POST", "rewind", to=seen["to"], seen=seen["seen"], **how)).json()


def effects(seen):
    return {file["path"]: file["effect"] for file in seen["files"]}


def script(model, command, *then):
    model.reply(ToolCall("bash", {"command": command}))
    model.reply(*then)


@pytest.mark.slow
async def test_tools_wait_for_the_snapshot_which_outlasts_a_restart_and_a_fork(
    start_server, open_window, model, project, agent_dir, tmp_path
):
    # Once `slow` exists, the next git starts well after the model's answer.
    (shim := tmp_path / "bin" / "git").parent.mkdir()
    shim.write_text(
        f"#!/bin/sh\nif [ -e {tmp_path}/slow ]; then rm {tmp_path}/slow; sleep 0.7; fi\n"
        f'exec {shutil.which("git")} "$@"\n'
    )
    shim.chmod(0o755)
    (agent_dir / "extensions").mkdir(exist_ok=True)
    (agent_dir / "extensions" / "veto.js").write_text(VETO)
    env = {"PATH": f"{shim.parent}{os.pathsep}{os.environ['PATH']}", "PI_CODING_AGENT_SESSION_DIR": project / "kept"}
    server = start_server(env=env)
    window = await open_window(server)
    await window.call("PUT", "mode", mode="auto")
    await window.ask("hello")
    assert (await preview(window, "hello"))["lack"] is None

    (project / "mine").write_text("between turns")
    (tmp_path / "slow").touch()
    script(model, "echo 1 > made", "Made", hold := Hold())
    await window.send("make")
    await window.until(lambda: "Made" in window.texts("answer"))
    seen = await preview(window, "make")
    assert (effects(seen), seen["exact"]) == ({"made": "deleted"}, True)
    assert (await rewind(window, seen))["code"] == "folder_busy"
    await window.send("steer")
    hold.release()
    await window.until(lambda: "You said: steer" in window.texts("answer") and window.idle)
    assert effects(await preview(window, "steer")) == {}
    with closing(State(tmp_path / "state")) as state:
        noted = sorted(Shelf(state, "snapshots", Taken).all().items(), key=lambda item: item[0].split()[1])
    hello, make, steer = (taken for _, taken in noted)
    assert hello.after and steer.after and make.after == steer.before
    blamed = await Snapshots(tmp_path / "state").git(project, "diff", "--name-only", make.before, make.after)
    assert [name for name in blamed.split() if not name.startswith(b"kept/")] == [b"made"]

    parent = window.state["id"]
    await window.call("POST", "clone")
    await window.until(lambda: window.state["id"] != parent)
    server.stop()
    window = await open_window(server.start(), window.state["id"])
    seen = await preview(window, "make")
    assert (await rewind(window, seen, conversation=True))["code"] == "vetoed"
    assert (project / "made").exists()
    assert not (await get(window, "points"))["can_undo"]
    assert await rewind(window, await preview(window, "make")) == {"text": ""}
    assert sorted(path.name for path in project.iterdir()) == ["kept", "mine"]
    assert len([*(project / "kept").glob("*.jsonl")]) == 2


@pytest.mark.slow
async def test_the_snapshot_of_an_ungated_terminal_is_not_called_exact(
    server, open_window, open_terminal, session_file, model
):
    session = session_file([("first", "one")])
    terminal = await open_terminal("--session", session.path)
    window = await open_window(server, session.id)
    await window.until(lambda: window.state["holder"])
    await terminal.enter("typed there")
    await window.until(lambda: "You said: typed there" in window.texts("answer") and window.idle)
    seen = await preview(window, "typed there")
    assert (seen["lack"], seen["exact"]) == (None, False)


async def test_a_turn_goes_on_without_a_snapshot_and_says_why(start_server, open_window, model, project):
    window = await open_window(start_server(env={"HOME": project, "PIDESK_DATA_DIR": data_dir()}))
    await window.call("PUT", "mode", mode="auto")
    script(model, "touch made", "Made")
    await window.send("make")
    await window.until(lambda: "Made" in window.texts("answer") and window.idle)
    seen = await preview(window, "make")
    assert seen["lack"] == "home"
    assert (await rewind(window, seen | {"seen": "0" * 40}))["code"] == "no_snapshot"
    assert (project / "made").exists()


async def test_rewinds_in_a_row_are_undone_as_one(start_server, open_window, project):
    window = await open_window(start_server())
    for text in "one", "two":
        (project / "a").write_text(text)
        await window.ask(text)
        await preview(window, text)  # Its snapshots are taken by then.
    (project / "a").write_text("mine")
    for text in "two", "one":
        await rewind(window, await preview(window, text))
        assert (project / "a").read_text() == text
    await rewind(window, await get(window, "preview", to="undo") | {"to": "undo"})
    assert (project / "a").read_text() == "mine"
