"""`pidesk batch` and `pidesk.batch`, through real pi."""

import asyncio
import json
import signal
import sys
from subprocess import PIPE

import psutil
import pytest

import pidesk
from pidesk import batch
from pidesk.batches.folder import BatchFolder
from pidesk.testing import Fail, Hold, ToolCall
from tests.support.waiting import is_gone, until

pytestmark = pytest.mark.slow


async def test_ctrl_c_and_a_crash_lose_nothing_and_the_same_command_goes_on(pi_env, model, project):
    holds = {"b": Hold(), "here": Hold()}
    model.respond = lambda request: [holds[name], name] if (name := request.prompts[-1]) in holds else name
    tasks = [{"id": name, "prompt": name, "cwd": "." if name == "here" else None} for name in ("a", "b", "here", "c")]
    (project / "tasks.jsonl").write_text("\n".join(map(json.dumps, tasks)))
    folder = BatchFolder(project / "out")

    def start():
        command = ["-m", "pidesk", "batch", "tasks.jsonl", "--out", "out", "--parallel", "1"]
        return asyncio.create_subprocess_exec(sys.executable, *command, cwd=project, stdout=PIPE, stderr=PIPE)

    async def stop_at(name, number):
        process = await start()
        await until(holds[name].reached.is_set)
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(number)
        said = b"".join(await process.communicate()).decode()
        await until(lambda: all(map(is_gone, children)))
        assert folder.progress().state == "stopped"
        del holds[name]
        return process.returncode, said

    code, said = await stop_at("b", signal.SIGINT)
    assert code == 130 and "1/4 tasks" in said and "3 left" in said and "Traceback" not in said
    await stop_at("here", signal.SIGKILL)
    process = await start()
    summary, errors = await process.communicate()
    assert process.returncode == 1 and b"4/4 tasks, 3 ok, 1 failed" in summary and b"here: failed" in errors
    assert [request.prompts for request in model.requests] == [["a"], ["b"], ["b"], ["here"], ["c"]]
    good = [result for result in folder.results()[0] if result.status == "ok"]
    assert [result.answer for result in good] == ["a", "b", "c"]
    assert all(result.cost > 0 and folder.file(result.session) for result in good)


async def test_python_tools_serve_every_task_through_a_rate_limit(pi_env, model, agent_dir, tmp_path):
    settings = agent_dir / "settings.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"retry": {"enabled": False}}))
    extension = pidesk.Extension()

    @extension.tool
    def shout(text: str) -> str:
        """In capitals."""
        return text.upper()

    model.reply(Fail(429, "Rate limit reached"))
    model.respond = lambda request: request.results_since_prompt or ToolCall("shout", {"text": request.prompts[-1]})
    outcome = await batch.run_async([*"abcd"], tmp_path / "out", parallel=2, extensions=[extension], mode="auto")
    assert [result.answer for result in outcome.results] == [*"ABCD"] and outcome.ok


async def test_what_would_fail_every_task_stops_the_batch_before_any(pi_env, tmp_path, monkeypatch):
    with pytest.raises(pidesk.ExtensionError):
        await batch.run_async(["a"], tmp_path / "out", extensions=[tmp_path / "missing.py"])
    (broken := tmp_path / "broken.js").write_text("export default () => { throw new Error('oops') }")
    with pytest.raises(pidesk.BaseError, match="oops"):
        await batch.run_async(["a"], tmp_path / "out", extensions=[broken])
    with pytest.raises(batch.BatchError, match="nobody/nothing"):
        await batch.run_async([{"prompt": "a", "cwd": tmp_path}], tmp_path / "out", model="nobody/nothing")
    assert (tmp_path / "out/journal.jsonl").read_bytes() == b""
    with pytest.raises(batch.BatchError, match="no budget"):
        await batch.run_async(["a"], tmp_path / "out", budget=float("nan"))
    monkeypatch.setenv("PI_BIN", str(tmp_path / "missing"))
    with pytest.raises(pidesk.PiUnavailableError):
        await batch.run_async(["a"], tmp_path / "out")
    assert BatchFolder(tmp_path / "out").results() == ([], 0)
