import asyncio
import json
import shutil

import psutil
import pytest

from pidesk.testing import Hold, Text, ToolCall
from tests.support.one_run import ask_pi


def entries(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()[1:]]


def is_one_branch(path):
    return [entry["parentId"] for entry in entries(path)[1:]] == [entry["id"] for entry in entries(path)[:-1]]


def install_extension(agent_dir, body):
    (agent_dir / "extensions").mkdir(exist_ok=True)
    (path := agent_dir / "extensions" / "mine.js").write_text(f"export default function (pi) {{ {body} }}")
    return path


async def test_reading_starts_no_process_and_changes_no_file(server, open_window, session_file):
    session = session_file([(f"q{number}", f"a{number}") for number in range(300)])
    before = {path: path.read_bytes() for path in session.path.parent.iterdir()}
    window = await open_window(server, session.id)
    items, older = list(window.items.values()), window.older
    while older:
        page = (await window.http.get(f"/api/sessions/{session.id}/items", params={"before": older})).json()
        items, older = page["items"] + items, page["older"]
    assert [item["text"] for item in items if item["kind"] == "prompt"] == [f"q{number}" for number in range(300)]
    assert server.children(bool) == []
    assert {path: path.read_bytes() for path in session.path.parent.iterdir()} == before


async def test_turns_of_another_pi_appear_and_reach_the_model(server, open_window, session_file, model, project):
    session = session_file([("one", "1")])
    window = await open_window(server, session.id)
    await window.ask("two")
    await asyncio.to_thread(ask_pi, project, {}, "--session", str(session.path), "three")
    await window.until(lambda: "You said: three" in window.texts("answer"))
    await window.call("PUT", "model", provider="lab", id="scripted-mini")
    await window.ask("four")
    assert (model.requests[-1].prompts, model.requests[-1].model) == (["one", "two", "three", "four"], "scripted-mini")
    assert window.texts("prompt") == ["one", "two", "three", "four"]
    assert is_one_branch(session.path)


async def test_two_servers_cannot_both_write_one_session(start_server, open_window, session_file, tmp_path):
    session = session_file([("one", "1")])
    first, second = start_server(), start_server(env={"PIDESK_STATE_DIR": tmp_path / "other"})
    here, there = await open_window(first, session.id), await open_window(second, session.id)
    await here.ask("two")
    assert (await there.send("no")).json()["code"] == "held"
    first.stop()
    assert list(session.path.parent.iterdir()) == [session.path]
    await there.ask("three")
    assert there.texts("prompt") == ["one", "two", "three"]
    assert is_one_branch(session.path)


async def test_a_message_sent_twice_is_delivered_once(server, open_window, model):
    window = await open_window(server)
    await asyncio.gather(window.send("hello", id="same"), window.send("hello", id="same"))
    await window.until(lambda: window.texts("answer") and window.idle)
    await window.send("hello", id="same")
    server.stop()
    window = await open_window(server.start(), window.state["id"])
    await window.send("hello", id="same")
    await window.ask("next")
    assert model.requests[-1].prompts == ["hello", "next"]
    await window.until(lambda: [row["title"] for row in window.rows] == ["hello"])


async def test_stop_returns_queued_text_and_the_next_answer_is_not_late(server, open_window, model):
    window = await open_window(server)
    model.reply(Text("Half"), Hold())
    await window.send("first")
    await window.until(lambda: window.texts("answer") == ["Half"])
    await window.send("queued")
    await window.until(lambda: [m["text"] for m in window.state["queue"]["messages"]] == ["queued"])
    assert await window.take_back("POST", "stop") == "queued"
    await window.until(lambda: window.idle and "aborted" in window.notices())
    await window.ask("second")
    assert (window.texts("prompt"), window.texts("answer")) == (["first", "second"], ["Half", "You said: second"])


async def test_stop_while_pi_starts_sends_nothing(server, open_window, model, agent_dir):
    install_extension(agent_dir, "return new Promise((done) => setTimeout(done, 700));")
    window = await open_window(server)
    sending = asyncio.create_task(window.send("never mind"))
    await window.until(lambda: window.state["status"] == "starting")
    assert await window.take_back("POST", "stop") == "never mind"
    await sending
    await window.ask("this one")
    assert [request.prompts for request in model.requests] == [["this one"]]


@pytest.mark.slow
async def test_stop_ends_a_tool_that_ignores_it(server, open_window, model, agent_dir):
    stuck = "(_id, _args, _signal, tell) => new Promise(() => tell({ content: [{ type: 'text', text: 'begun' }] }))"
    tool = f"{{ name: 'stuck', description: 'x', parameters: {{ type: 'object' }}, execute: {stuck} }}"
    install_extension(agent_dir, f"pi.registerTool({tool});")
    window = await open_window(server)
    model.reply(ToolCall("stuck", {}))
    await window.send("go")
    await window.until(lambda: [tool["text"] for tool in window.of("tool") if tool["entry"]] == ["begun"])
    stopping = asyncio.create_task(window.take_back("POST", "stop"))
    await window.until(lambda: window.state["status"] == "stopping")
    await window.send("meanwhile")
    assert await stopping == "meanwhile"
    await window.until(lambda: window.idle and window.of("tool")[0]["status"] == "unfinished")
    await window.ask("again")


async def test_a_dead_pi_is_reported_leaves_nothing_and_starts_again(server, open_window, model):
    window = await open_window(server)
    model.reply(ToolCall("bash", {"command": "echo begun; sleep 100"}))
    await window.send("go")
    await window.until(lambda: window.texts("tool") == ["begun\n"])
    pi, *commands = server.pis()
    pi.kill()
    await window.until(lambda: window.problem == "pi_exited" and window.idle and "cut_off" in window.notices())
    assert [p for p in commands if p.is_running() and p.status() != psutil.STATUS_ZOMBIE] == []
    await window.ask("again")
    assert window.problem is None


async def test_a_broken_extension_is_named_and_can_be_left_out(server, open_window, agent_dir):
    path = install_extension(agent_dir, "throw new Error('boom');")
    window = await open_window(server)
    problem = (await window.send("hi")).json()
    assert (problem["code"], problem["subject"]) == ("broken_extension", str(path))
    assert "boom" in problem["detail"]
    await window.call("POST", "warm", without_extensions=True)
    await window.ask("hi")


async def test_extensions_may_write_junk_and_move_to_a_new_session(server, open_window, agent_dir):
    junk = "pi.on('turn_start', () => { process.getBuiltinModule('fs').writeSync(1, 'junk'); });"
    junk += "pi.on('session_start', (_, ctx) => ctx.ui.notify('Welcome'));"
    install_extension(agent_dir, junk + "pi.registerCommand('fresh', { handler: (_, ctx) => ctx.newSession() });")
    window = await open_window(server)
    await window.ask("before")
    assert "Welcome" in window.texts("notice")
    first = window.state["id"]
    await window.send("/fresh")
    await window.until(lambda: window.state["id"] != first and window.idle)
    await window.ask("after")
    assert window.texts("prompt") == ["after"]
    assert (await open_window(server, first)).texts("prompt") == ["before"]


@pytest.mark.parametrize("damage", ["bom", "cycle", "folder"])
async def test_a_file_that_pi_cannot_take_goes_on_in_a_copy(damage, server, open_window, session_file, model, tmp_path):
    session = session_file([("one", "1"), ("two", "2")])
    header, *rest = [json.loads(line) for line in session.path.read_bytes().splitlines()]
    if damage == "cycle":
        rest[0]["parentId"] = rest[-1]["id"]
    if damage == "folder":
        header["cwd"] = str(tmp_path / "gone")
    data = ("\ufeff" * (damage == "bom") + "".join(json.dumps(record) + "\n" for record in [header, *rest])).encode()
    session.path.write_bytes(data)
    window = await open_window(server, session.id)
    if damage == "folder":
        assert (await window.send("three")).json()["code"] == window.problem == "folder_gone"
        assert (await window.call("PUT", "folder", path=str(tmp_path / "typo"))).json()["code"] == "no_folder"
        await window.call("PUT", "folder", path=f' "{tmp_path}" ')
    await window.ask("three")
    assert model.requests[-1].prompts == window.texts("prompt") == ["one", "two", "three"]
    assert window.state["id"] != session.id
    assert session.path.read_bytes() == data


async def test_an_old_format_is_kept_before_pi_migrates_it(server, open_window, session_file, model, tmp_path):
    session = session_file([("one", "1")])
    header, *rest = [json.loads(line) for line in session.path.read_bytes().splitlines()]
    old = [{k: v for k, v in record.items() if k not in ("id", "parentId")} for record in rest]
    del header["version"]
    session.path.write_text(data := "".join(json.dumps(record) + "\n" for record in [header, *old]) + "{torn")
    window = await open_window(server, session.id)
    await window.call("POST", "warm")
    await window.until(lambda: window.state["models"])
    assert session.path.read_text() == data
    await window.ask("two")
    assert model.requests[-1].prompts == window.texts("prompt") == ["one", "two"]
    assert [path.read_text() for path in (tmp_path / "state" / "originals").iterdir()] == [data]


async def test_a_spare_sees_what_changed_since_it_started(server, open_window, model, project):
    window = await open_window(server)
    await window.call("POST", "warm")
    (project / "AGENTS.md").write_text("Always rhyme.")
    await window.watch()
    await window.ask("hi")
    assert "Always rhyme." in model.requests[-1].system
    assert len(server.pis()) == 1


async def test_only_one_spare_is_kept(server, open_window, session_file):
    windows = [await open_window(server) for _ in range(2)]
    for window in windows:
        await window.call("POST", "warm")
    started = server.pis()
    for window in windows:
        await window.watch(session_file([("q", "a")]).id)
    while len(server.pis()) > 1:
        await asyncio.sleep(0.02)
    await (await windows[0].watch()).ask("hi")
    assert server.pis()[0] in started


@pytest.mark.slow
async def test_without_credentials_or_pi_the_page_is_told_why(start_server, open_window, agent_dir, tmp_path):
    shutil.move(agent_dir / "models.json", tmp_path)
    window = await open_window(start_server())
    assert (await window.send("hi")).json()["code"] == "no_model"
    assert (await window.send("/login")).json()["name"] == "login"
    shutil.move(tmp_path / "models.json", agent_dir)
    await window.ask("hi")
    window = await open_window(start_server(env={"PI_BIN": tmp_path / "nothing"}))
    assert "PI_BIN" in (await window.send("hi")).json()["detail"]


async def test_the_agents_shell_has_nothing_of_ours(server, open_window, model):
    window = await open_window(server)
    await window.call("PUT", "mode", mode="auto")
    model.reply(ToolCall("bash", {"command": "env"}))
    await window.send("go")
    await window.until(lambda: window.texts("answer"))
    (output,) = model.requests[-1].tool_results
    assert "PATH=" in output
    assert "PIDESK_" not in output
    assert server.token not in output


async def test_the_list_follows_the_disk(server, open_window, session_file):
    window = await open_window(server)
    session = session_file([("appears", "1")])
    await window.until(lambda: [row["title"] for row in window.rows] == ["appears"])
    with session.path.open("a") as file:
        file.write('{"type":"session_info","name":"renamed"}\n')
    await window.until(lambda: [row["title"] for row in window.rows] == ["renamed"])
    session.path.unlink()
    await window.until(lambda: window.rows == [])
    shutil.rmtree(session.path.parents[1])
    for title in ("after the folder was made again", "and later"):
        session_file([(title, "1")])
        await window.until(lambda title=title: title in [row["title"] for row in window.rows])
