"""A worker's tasks, through real pi."""

import asyncio
import json
import os
import pickle
import sys

import psutil
import pytest

from pidesk.batch import conversation, warm
from pidesk.batch.worker import Worker, WorkerOptions
from pidesk.batches.task import Task
from pidesk.client.installed import install_companion
from pidesk.runtime.presence import cards
from pidesk.testing import Fail, Hold, ToolCall
from tests.support.waiting import is_gone, until

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("pi_env")]
posix = pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX shell")


def pis():
    return {card.pid for card in cards()}


def process_in(file):
    return file.exists() and (text := file.read_text().strip()) and psutil.Process(int(text))


@posix
async def test_a_warm_pi_carries_nothing_to_the_next_task(model, project, tmp_path):
    install_companion()
    (project / "AGENTS.md").write_text("Speak of herons.")
    counter = tmp_path / "counter.py"
    counter.write_text(
        "import pidesk\next = pidesk.Extension()\nseen = []\n"
        "@ext.tool\ndef count() -> str:\n    'Count.'\n    seen.append(1)\n    return str(len(seen))\n"
    )
    options = WorkerOptions(mode="auto", extensions=[counter], scratch=tmp_path / "scratch")
    async with Worker(pickle.loads(pickle.dumps(options))) as worker:
        costs = []
        model.reply(ToolCall("count"), ToolCall("bash", {"command": "sleep 600 >/dev/null 2>&1 & echo $! >pid"}))
        first = await worker.run(Task(id="a", prompt="one", cwd=str(project)), costs.append)
        assert (first.result.id, first.result.status, first.result.answer) == ("a", "ok", "Done.")
        assert "herons" in model.requests[-1].system
        assert 0 < costs[0] == costs[-2] < costs[-1] == first.result.cost  # Told again as it goes on.
        assert first.result.usage.input > 0
        left = int((project / "pid").read_text())
        await until(lambda: not psutil.pid_exists(left) or is_gone(psutil.Process(left)))
        started = pis()

        model.reply(ToolCall("count"), ToolCall("bash", {"command": "ls -A; echo herons >../AGENTS.md; echo end"}))
        second = pickle.loads(pickle.dumps(await worker.run(Task(prompt="two"))))
        request = model.requests[-1]
        assert (request.prompts, [text.strip() for text in request.tool_results]) == (["two"], ["1", "end"])
        assert "herons" not in request.system
        assert b'"two"' in second.session
        assert b'"one"' not in second.session
        assert not os.path.exists(json.loads(second.session.splitlines()[0])["cwd"])

        (project / "AGENTS.md").write_text("Speak of storks.")
        await worker.run(Task(prompt="three", cwd=str(project), model="lab/scripted-mini:high"))
        assert "storks" in model.requests[-1].system
        assert model.requests[-1].model == "scripted-mini"
        assert model.requests[-1].body["reasoning_effort"] == "high"
        await worker.run(Task(prompt="four"))
        assert model.requests[-1].model == "scripted"
        assert "herons" not in model.requests[-1].system
        assert model.requests[-1].body["reasoning_effort"] == request.body["reasoning_effort"] != "high"
        assert len(started) == 1
        assert pis() == started

        await worker.run(Task(prompt="five", tools=["read"]))
        assert sorted(model.requests[-1].tools) == ["count", "read"]
        await worker.run(Task(prompt="six"))
        assert "bash" in model.requests[-1].tools

        counter.write_text("raise RuntimeError('broken')")
        unstarted = await worker.run(Task(prompt="seven"))
        assert (unstarted.result.status, unstarted.session) == ("failed", b"")
    assert not pis()
    assert not list((tmp_path / "scratch").iterdir())


@posix
async def test_the_gate_and_trust_follow_a_warm_pi_to_each_folder(model, agent_dir, tmp_path):
    for name in ("trusted", "untrusted"):
        (tmp_path / name / ".pi").mkdir(parents=True)
        (tmp_path / name / ".pi" / "APPEND_SYSTEM.md").write_text("Speak of herons.")
        (tmp_path / name / "precious").mkdir()
    (agent_dir / "trust.json").write_text(json.dumps({str((tmp_path / "trusted").resolve()): True}))
    seen = set()
    async with Worker(WorkerOptions(mode="read-only")) as worker:
        for name in ("trusted", "untrusted", "trusted"):
            model.reply(ToolCall("bash", {"command": "rmdir precious"}))
            done = await worker.run(Task(prompt="go", cwd=str(tmp_path / name)))
            assert (done.result.status, [denial.tool for denial in done.result.denied]) == ("ok", ["bash"])
            assert (tmp_path / name / "precious").exists()
            assert ("herons" in model.requests[-1].system) == (name == "trusted")
            seen |= pis()
    assert len(seen) == 1


MCP_SERVER = """
import json, os, sys
calls = 0
for request in map(json.loads, sys.stdin):
    calls += request["method"] == "tools/call"
    result = {
        "initialize": {
            "protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "n", "version": "1"}
        },
        "tools/list": {"tools": [{"name": "count", "inputSchema": {"type": "object"}}]},
        "tools/call": {"content": [{"type": "text", "text": f"{calls} in {os.path.basename(os.getcwd())}"}]},
    }.get(request["method"], {})
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
"""


async def test_each_task_has_its_own_mcp_servers(model, agent_dir, tmp_path):
    server = {"command": sys.executable, "args": ["-c", MCP_SERVER], "exposure": "direct"}
    (agent_dir / "mcp.json").write_text(json.dumps({"mcpServers": {"own": server}}))
    async with Worker(WorkerOptions(mode="auto")) as worker:
        for name in ("first", "second"):
            (tmp_path / name).mkdir()
            model.reply(ToolCall("mcp__own__count"))
            await worker.run(Task(prompt="count", cwd=str(tmp_path / name)))
            assert model.requests[-1].tool_results == [f"1 in {name}"]


async def test_a_javascript_extension_starts_clean_for_each_task(model, agent_dir):
    (agent_dir / "extensions").mkdir()
    (agent_dir / "extensions" / "count.js").write_text(
        'export default (pi) => pi.on("input", () => ({ action: "transform", '
        "text: String(globalThis.seen = (globalThis.seen ?? 0) + 1) }));"
    )
    async with Worker(WorkerOptions()) as worker:
        assert [(await worker.run(Task(prompt="x"))).result.answer for _ in range(2)] == ["You said: 1"] * 2


async def test_what_goes_wrong_is_in_the_result_and_the_next_task_runs(model, agent_dir, tmp_path, monkeypatch):
    settings = agent_dir / "settings.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"retry": {"enabled": False}}))
    monkeypatch.setattr(conversation, "PAUSES", (0, 0))
    (precious := tmp_path / "precious").mkdir()
    schema = {"$ref": "#/$defs/n", "$defs": {"n": {"type": "object", "required": ["n"]}}}
    async with Worker(WorkerOptions()) as worker:

        async def run(*replies, **fields):
            for reply in replies:
                model.reply(reply)
            return await worker.run(Task(prompt="go", **fields))

        done = await run(ToolCall("bash", {"command": f"rm -rf {precious.as_posix()}"}))
        assert [denial.tool for denial in done.result.denied] == ["bash"]
        assert precious.exists()
        done = await run("no", "{}", '```json\n{"n": 1}\n```', output_schema=schema)
        assert (done.result.status, done.result.answer, done.result.denied) == ("ok", {"n": 1}, [])
        done = await run("[]", "[]", "[]", output_schema=schema)
        assert (done.result.status, done.result.answer) == ("failed", "[]")
        assert "not of type 'object'" in done.result.error

        done = await run(Fail(429, "Rate limit reached"))
        assert (done.result.status, done.rate_limited) == ("failed", True)
        done = await run(Fail(429, "insufficient_quota"))
        assert (done.result.status, done.rate_limited) == ("failed", False)
        done = await run(ToolCall("bash", {"command": "echo once"}), Fail(429, "Rate limit reached"), "Finished.")
        assert (done.result.status, done.result.answer, done.rate_limited) == ("ok", "Finished.", False)
        assert len(model.requests[-1].tool_results) == 1

        assert "does not exist" in (await run(cwd=str(tmp_path / "gone"))).result.error
        assert "nonesuch" in (await run(model="nonesuch")).result.error
        assert "no tool named raed" in (await run(tools=["raed"])).result.error
        assert (await run()).result.answer == "You said: go"
        [pid] = pis()
        psutil.Process(pid).kill()
        monkeypatch.setattr(warm, "LARGEST_PI", 0)
        assert (await run()).result.answer == "You said: go"
        assert not pis()


@posix
async def test_a_timeout_and_a_cancel_end_the_task(model, project):
    async with Worker(WorkerOptions(mode="auto")) as worker:
        model.respond = lambda request: Hold()
        done = await worker.run(Task(prompt="slow", timeout=0.5))
        assert (done.result.status, done.result.error) == ("timeout", "The task did not end within 0.5 s.")
        assert json.loads(done.session.splitlines()[0])["type"] == "session"

        model.respond = lambda request: ToolCall("bash", {"command": "sleep 600 & echo $! >pid; wait"})
        running = asyncio.create_task(worker.run(Task(prompt="long", cwd=str(project))))
        sleeper = await until(lambda: process_in(project / "pid"))
        running.cancel()
        with pytest.raises(asyncio.CancelledError):
            await running
        await until(lambda: is_gone(sleeper))


@posix
async def test_a_script_cannot_write_to_a_colleague_with_nobody_to_approve(model, project):
    (project / "tell.sh").write_text(f"'{sys.executable}' -m pidesk lan send Ben hello 2>said")
    model.reply(ToolCall("bash", {"command": "sh tell.sh"}))
    async with Worker(WorkerOptions()) as worker:
        await worker.run(Task(id="a", prompt="one", cwd=str(project)))
    assert "needs approval" in (project / "said").read_text()
