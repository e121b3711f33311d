"""The engine, with real pi and a package that uses all that it carries."""

import asyncio
import json
import sys
from pathlib import Path

import psutil
import pytest

from pidesk.errors import ExtensionError
from pidesk.hosts.engine import Engine
from pidesk.hosts.host import Host, Setup

PACKAGE = str(Path(__file__).with_name("engine_package"))


class PlainHost(Host):
    def __init__(self):
        self.changes, self.reports = 0, []

    def offer_changed(self):
        self.changes += 1

    def report(self, text):
        self.reports.append(text)


class FullHost(PlainHost):
    def __init__(self):
        super().__init__()
        self.messages, self.statuses, self.shown = [], {}, asyncio.Event()

    async def ask(self, dialog):
        assert dialog.extension == str(Path(PACKAGE, "index.js"))
        return True if dialog.method == "confirm" else f"answer to {dialog.title}"

    async def deliver(self, message):
        await asyncio.sleep(0)
        self.messages.append(message)

    def show_status(self, key, text):
        self.statuses[key] = text
        self.shown.set()


@pytest.fixture
def engine_for(pi_env, project, tmp_path):
    def engine_for(host, **setup):
        return Engine(Setup(project, tmp_path / "state", **{"extensions": [PACKAGE], **setup}), host)

    return engine_for


def text_of(said):
    return "".join(block.text for block in said.content)


async def answer(engine, name, **arguments):
    outcome = await engine.call(name, arguments)
    assert not outcome.is_error, outcome
    return text_of(outcome)


async def error(engine, name, **arguments):
    outcome = await engine.call(name, arguments)
    assert outcome.is_error, outcome
    return text_of(outcome)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


def alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_tools_and_commands_run_with_all_hooks_and_no_model_turn(engine_for, model):
    async with engine_for(host := PlainHost(), env={"ASK_AT_START": "1"}) as engine:
        tools = {tool.name: tool for tool in await engine.tools()}
        assert tools["echo"].annotations == {"readOnlyHint": True}
        assert tools["echo"].output_schema["required"] == tools["echo"].parameters["required"] == ["word"]
        assert "bash" not in tools
        assert "no tool bash" in await error(engine, "bash", command="true")
        assert "searchable" in tools
        assert await answer(engine, "searchable") == "found"
        assert any("At the start?" in text and "declined" in text for text in host.reports)

        assert (await engine.call("echo", {"legacy": "hi"})).structured == {"word": "hi"}
        assert "word" in await error(engine, "echo")
        assert await error(engine, "echo", word="forbidden") == "Not that word"
        assert await answer(engine, "echo", word="old") == "new"
        assert await answer(engine, "echo", word="secret") == "[hidden]"
        assert await answer(engine, "nest", inner="old") == "new"
        assert await answer(engine, "nest", inner="forbidden") == "Not that word"
        assert await error(engine, "throw") == "It broke"

        await answer(engine, "seen")
        steps = []
        picture = await engine.call("picture", {}, lambda content: steps.append(content[0].text))
        assert (picture.content[0].mime_type, steps) == ("image/png", ["one", "two"])
        events = [f"tool_execution_{name} picture" for name in ("start", "update", "update", "end")]
        assert ",".join(events) in await answer(engine, "seen")

        ten = await asyncio.gather(*(engine.call("meet", {"number": number}) for number in range(10)))
        assert [(text_of(one), one.remarks) for one in ten] == [(str(n), [f"for {n}"]) for n in range(10)]

        assert await asyncio.gather(*(answer(engine, "alone") for _ in range(3))) == ["0"] * 3

        assert [text.partition(": ")[2] for text in host.reports if "cannot carry" in text] == ["on(context)."]
        assert "cannot carry ui.setWidget" in (await engine.call("decorate", {})).remarks[0]
        assert (await engine.call("decorate", {})).remarks == []

        assert host.changes == 0
        await answer(engine, "switch")
        assert host.changes == 1
        assert {tool.name for tool in await engine.tools()} ^ set(tools) == {"late", "throw"}
        assert await answer(engine, "late") == "here"
        assert "no tool throw" in await error(engine, "throw")

        for name, result in (("ask", "false"), ("screen", "undefined")):
            declined = await engine.call(name, {})
            assert text_of(declined) == result
            assert "declined" in declined.remarks[0]

        kinds = {command.name: command.kind for command in await engine.commands()}
        assert kinds == dict.fromkeys(["say", "fail", "again", "leave"], "command") | {
            "greet": "template",
            "skill:tidy": "skill",
        }
        greeting, skill = await asyncio.gather(engine.run_command("greet", "Ada"), engine.run_command("skill:tidy", ""))
        assert text_of(greeting.messages[0]).strip() == "Hello, Ada!"
        assert "Put things where they belong." in text_of(skill.messages[0])
        said = await engine.run_command("say", "two\nlines")
        assert "Warning: Careful" in said.remarks
        assert [(text_of(m), m.from_user, m.delivery, m.starts_turn) for m in said.messages] == [
            ("aside", False, "next_turn", False),
            ("wake", False, "steer", True),
            ("two\nlines", True, "follow_up", True),
        ]
        assert "newSession() was refused" in (await engine.run_command("leave", "")).remarks[-1]
        for name, words in (("fail", "No good"), ("nothing", "no command /nothing")):
            failed = await engine.run_command(name, "")
            assert failed.is_error
            assert words in text_of(failed)

        assert not (await engine.run_command("again", "")).is_error
        await until(lambda: host.changes > 1)
        assert "no tool late" in await error(engine, "late")
        assert len((await engine.run_command("say", "after a reload")).messages) == 3
    assert not model.requests


@pytest.mark.skipif(sys.platform == "win32", reason="The script is for sh.")
async def test_a_host_gets_dialogs_messages_and_status_and_its_cancel_ends_a_whole_tree(engine_for, project):
    async def start(name):
        """A child that ignores SIGTERM, one with no environment, and one that has left the tree."""
        script = f"(trap '' TERM; exec sleep 99) & echo $! >>{name}; env -i sleep 99 & echo $! >>{name}; "
        call = asyncio.create_task(engine.call("exec", {"script": f"{script} (sleep 99 & echo $! >>{name}); wait"}))
        await until(lambda: (project / name).exists() and (project / name).read_text().count("\n") == 3)
        return call, [int(pid) for pid in (project / name).read_text().split()]

    async with engine_for(host := FullHost(), env={"ASK_AT_START": "1"}, builtin_tools=True) as engine:
        assert await answer(engine, "greeting") == "answer to At the start?"
        assert await answer(engine, "ask") == "true"
        assert (await answer(engine, "bash", command="echo built in")).strip() == "built in"
        assert (await engine.run_command("say", "go")).messages == []
        assert [text_of(message) for message in host.messages] == ["aside", "wake", "go"]
        await host.shown.wait()
        assert host.statuses == {"mood": "fine"}

        (cancelled, first), (left_open, second) = await start("first"), await start("second")
        cancelled.cancel()
        await until(lambda: not any(map(alive, first)))
        assert all(map(alive, second))
    await left_open
    await until(lambda: not any(map(alive, second)))
    assert host.statuses == {"mood": None}


async def test_state_survives_a_crash_and_two_hosts_never_share_a_file(engine_for, tmp_path):
    async with engine_for(host := PlainHost(), session="work") as engine:
        assert await answer(engine, "count") == "1"
        async with engine_for(PlainHost(), session="work") as second:
            counted = await second.call("count", {})
            assert text_of(counted) == "1"
            assert "in use by another host" in "".join([*counted.remarks, *second.host.reports])
        for text in await asyncio.gather(error(engine, "meet"), error(engine, "crash")):
            assert "starts pi again" in text
        assert await answer(engine, "count") == "2"
        assert host.changes == 1
    assert len(list((tmp_path / "state").rglob("*.jsonl"))) == 2


@pytest.mark.slow
async def test_state_survives_a_restart_even_with_a_torn_last_line(engine_for, tmp_path):
    for expected in "123":
        async with engine_for(PlainHost(), session="../any name") as engine:
            assert await answer(engine, "count") == expected
        (file,) = (tmp_path / "state" / "hosts" / "sessions").glob("*.jsonl")
        with file.open("a") as torn:
            torn.write('{"type":"mess')


@pytest.mark.slow
async def test_installed_packages_load_and_a_projects_code_only_once_it_is_trusted(engine_for, project, agent_dir):
    settings = agent_dir / "settings.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"packages": [PACKAGE]}))
    (project / ".pi" / "extensions").mkdir(parents=True)
    (project / ".pi" / "extensions" / "own.js").write_text(
        'import fs from "node:fs"; fs.writeFileSync("ran", ""); export default () => {};'
    )
    async with engine_for(FullHost(), extensions=None) as engine:
        assert "not trusted" in (await engine.call("count", {})).remarks[0]
        assert {command.name for command in await engine.commands()} == {
            "say",
            "fail",
            "again",
            "leave",
            "greet",
            "skill:tidy",
        }
    assert not (project / "ran").exists()
    (agent_dir / "trust.json").write_text(json.dumps({str(project.resolve()): True}))
    async with engine_for(FullHost(), extensions=None) as engine:
        assert await answer(engine, "count") == "1"
    assert (project / "ran").exists()


async def test_a_pi_that_cannot_start_says_why_each_time(engine_for):
    async with engine_for(PlainHost(), extensions=["missing.js"]) as engine:
        with pytest.raises(ExtensionError, match="does not exist"):
            await engine.tools()
        assert "missing.js does not exist" in await error(engine, "echo")
