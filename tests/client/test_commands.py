import asyncio
import inspect
import json
import re
from pathlib import Path
from types import NoneType
from typing import get_args

import pytest

import pidesk
from pidesk import BlockingClient, PiClient, PiProcess, models
from pidesk.models.base import Reader
from pidesk.runtime import child_environment, ensure_pi
from pidesk.testing import Hold, Text


def declared(path, start, field):
    """The values of `field` in one declaration of the installed pi."""
    package = ensure_pi().package
    roots = (package, package.parent / "pi-agent-core", package / "node_modules/@earendil-works/pi-agent-core")
    text = next(root / path for root in roots if (root / path).exists()).read_text(encoding="utf-8")
    names = set(re.findall(rf'\b{field}: "(\w+)"', text.split(start)[1].split("\nexport ")[0]))
    assert names
    return names


def test_we_have_every_command_event_dialog_and_hook_that_pi_declares():
    rpc = "dist/modes/rpc/rpc-types.d.ts"
    assert {name for name in declared(rpc, "type RpcCommand =", "type") if not hasattr(PiClient, name)} == set()
    assert declared(rpc, "type RpcExtensionUIRequest =", "method") <= Reader(models.UIRequest, "method").classes.keys()
    events = declared("dist/core/agent-session.d.ts", "type AgentSessionEvent =", "type")
    events |= declared("dist/types.d.ts", "type AgentEvent =", "type")
    assert events <= Reader(models.events.SessionEvent).classes.keys()
    assert declared("dist/core/extensions/types.d.ts", "interface ExtensionAPI ", "event") <= {
        *get_args(models.HookName)
    }


def test_the_blocking_twin_has_every_method():
    methods = {name for name, _ in inspect.getmembers(PiClient, inspect.isfunction) if not name.startswith("_")}
    internal = {"answer_companion", "ask_companion", "bash_once", "leave", "listen", "tell_companion", "tell_ui"}
    assert {name for name in methods if not hasattr(BlockingClient, name)} == {"subscribe", "kill", *internal}


def test_unknown_records_and_fields_are_kept():
    record = {"type": "message_end", "novel": 1, "message": {"role": "user", "content": [{"type": "scent", "of": "x"}]}}
    event = models.parse_event(record)
    assert (event.novel, event.message.content[0].of) == (1, "x")
    assert event.to_wire()["message"]["content"] == record["message"]["content"]
    for record in ({"type": "prophecy", "of": 2}, {"type": "message_end", "message": 3}):
        assert models.parse_event(record).to_wire() == record


async def test_every_command_gives_its_typed_data(client, model, tmp_path):
    async def data(call, kind=NoneType):
        response = await call
        assert response.success, response.error
        assert isinstance(response.data, kind)
        return response.data

    await client.run("one")
    await client.run("two")
    await data(client.set_model("lab", "scripted-mini"), models.Model)
    assert client.state.model.id == "scripted-mini"
    await data(client.cycle_model(), models.CycledModel)
    await data(client.get_available_models(), models.Models)
    await data(client.set_thinking_level("high"))
    await data(client.cycle_thinking_level(), models.CycledThinkingLevel)
    await data(client.get_available_thinking_levels(), models.ThinkingLevels)
    for call in (client.set_steering_mode("all"), client.set_follow_up_mode("all"), client.set_auto_retry(False)):
        await data(call)
    for call in (client.set_auto_compaction(False), client.abort_retry(), client.abort_bash(), client.abort()):
        await data(call)
    await data(client.steer("a"), models.Disposition)
    await data(client.follow_up("b"), models.Disposition)
    assert (await data(client.clear_queue(), models.Queue)).follow_up == ["b"]
    assert (await data(client.bash("echo hi"), models.BashResult)).output == "hi\n"
    assert (await data(client.get_session_stats(), models.SessionStats)).user_messages == 2
    assert Path((await data(client.export_html(tmp_path / "s.html"), models.Exported)).path).exists()
    assert (await data(client.get_last_assistant_text(), models.LastText)).text == "You said: two"
    await data(client.set_session_name("named"))
    await data(client.get_messages(), models.Messages)
    await data(client.get_commands(), models.SlashCommands)

    assert "grep" in [tool.name for tool in (await data(client.get_all_tools(), models.Tools)).tools]
    await data(client.set_active_tools(["grep"]))
    assert (await data(client.get_active_tools(), models.ActiveTools)).tools == ["grep"]
    (Path(client.state.session_file).parents[2] / "AGENTS.md").write_text("Be brief.")
    await data(client.reload())
    assert "Be brief." in (await data(client.get_system_prompt(), models.SystemPrompt)).text

    first, second = (await data(client.get_fork_messages(), models.ForkMessages)).messages
    await data(client.set_label(first.entry_id, "start"))
    assert (await data(client.navigate_tree(second.entry_id), models.Navigated)).editor_text == "two"
    await client.run("three")
    assert model.requests[-1].prompts == ["one", "three"]
    tree = await data(client.get_tree(), models.Tree)
    assert tree.nodes[first.entry_id].label == "start"
    assert len(tree.nodes[tree.nodes[second.entry_id].entry.parent_id].children) == 2

    original = client.state.session_file
    await data(client.clone(), models.Switched)
    assert (await data(client.fork(first.entry_id), models.Forked)).text == "one"
    await data(client.new_session(), models.Switched)
    assert client.state.session_file != original
    await data(client.switch_session(original), models.Switched)
    assert (client.state.session_file, client.state.session_name) == (original, "named")

    for call in (client.set_model("no", "no"), client.navigate_tree("no"), client.set_active_tools(["no"])):
        assert (await call).error
    for call in (client.switch_session(tmp_path / "no"), client.request({"type": "no"}), client.compact()):
        assert (await call).success is False
    with pytest.raises(ValueError, match="one-at-a-time"):
        await client.set_steering_mode("some")
    with pytest.raises(pidesk.RequestTimeoutError):
        await client.request({"type": "bash", "command": "sleep 100"}, timeout=0.05)
    assert (await client.request({"type": "get_state"})).data["sessionName"] == "named"


async def test_a_long_session_opens_by_id_and_gives_its_tree(pi_env, session_file, project):
    session = session_file([("q", "a" * 4000)] * 5000)
    async with PiClient.open(session=session.id[:8]) as client:
        assert len((await client.get_tree()).data.nodes) >= 10_000
        assert (await client.bash("pwd")).data.output.strip() == str(project)


async def test_options_reach_pi_and_bad_ones_are_named(pi_env, project, model, tmp_path, session_file):
    (project / "README.md").write_text("not the prompt")
    options = {"system_prompt": "README.md", "append_system_prompt": "-x" * 100_000, "session_dir": tmp_path / "s"}
    options |= {"model": "lab/scripted-mini", "thinking": "low", "tools": ["ls"], "session_id": "mine"}
    async with PiClient.open(cwd=project, env={"MINE": "1"}, args=["--name", "n"], **options) as client:
        await client.run("hi")
        assert (await client.bash("echo $MINE")).data.output == "1\n"
    request = model.requests[-1]
    assert (request.model, request.tools, request.system[:9]) == ("scripted-mini", ["ls"], "README.md")
    assert "-x" * 100_000 in request.system
    assert (client.state.session_id, client.state.thinking_level, client.state.session_name) == ("mine", "low", "n")
    assert Path(client.state.session_file).parent == tmp_path / "s"

    damaged = session_file([("q", "a")]).path
    damaged.write_bytes(b"\xef\xbb\xbf" + damaged.read_bytes())
    for bad, words in [
        ({"cwd": tmp_path / "no"}, "does not exist"),
        ({"session": tmp_path / "no.jsonl"}, "no.jsonl"),
        ({"session": "nobody"}, "No session"),
        ({"session": damaged}, "clean_copy"),
        ({"extensions": ["no.ts"]}, "does not exist"),
        ({"model": "no/such"}, "no/such"),
    ]:
        with pytest.raises(pidesk.BaseError, match=words):
            await PiClient.open(**bad)
    assert [message.text for message in pidesk.history.read_session(pidesk.history.clean_copy(damaged)).messages] == [
        "q",
        "a",
    ]


async def test_any_line_transport_will_do(pi_env, project, tmp_path):
    (extension := tmp_path / "e.js").write_text(
        "export default (pi) => pi.registerCommand('ask', "
        "{ handler: async (_, ctx) => pi.sendUserMessage(await ctx.ui.input('Name?')) })"
    )
    pi = ensure_pi()
    process = await PiProcess.start(
        [*pi.command, "--mode", "rpc", "-e", str(extension)], project, child_environment(pi)
    )
    async with PiClient.build(process, on_dialog=lambda dialog: dialog.title) as client:
        assert (await client.run("/ask")).text == "You said: Name?"
        with pytest.raises(pidesk.CompanionError):
            await client.reload()

    class Noisy:
        lines = asyncio.Queue()
        read_line = lines.get

        async def write_line(self, line):
            reply = {"type": "response", "id": json.loads(line)["id"], "success": True, "data": {"text": "\ud83d"}}
            self.lines.put_nowait("motd\n")
            self.lines.put_nowait(f"$ {json.dumps(reply)}\r\n")

        async def close(self):
            pass

    async with PiClient.build(Noisy()) as client:
        assert (await client.get_last_assistant_text()).data.text == "\ufffd"


async def test_the_blocking_twin_works_inside_a_running_loop(pi_env, project, model):
    with BlockingClient(cwd=project) as client:
        model.reply(Text("x"), Hold())
        next(event for event in client.prompt("one") if event.type == "message_update")
        assert client.run("two").text == client.get_last_assistant_text().data.text == "You said: two"
    with pytest.raises(pidesk.ClientClosedError):
        client.get_state()
