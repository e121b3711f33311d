"""Tools, `pi.exec` and images in real DSH, and what becomes of DSH when pi or the bridge fails."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from pidesk.testing import ToolCall
from tests.support.waiting import is_gone, until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600, func_only=False)]  # The first run installs.

HERE = Path(__file__).parent
CHILD_TASK = "Tell the pid of your pi."
# A child, and an orphan that ignores SIGTERM.
TREE = "sleep 300 & echo $! >pids; (trap '' TERM; sleep 300 & echo $! >>pids); echo $$ >>pids; touch started; wait"


def have_ended(pids):
    processes = []
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            processes.append(psutil.Process(int(pid)))
    with suppress(AssertionError):
        return asyncio.run(until(lambda: all(map(is_gone, processes))))
    return False


def script(seen, project):
    """Yields each step's name and calls. `seen.after[name]` is then the request that followed them."""
    yield "greet", [ToolCall("greet", {"who": "otter"}), ToolCall("glob", {})]
    yield "bad", [ToolCall("greet", {"who": ""}), ToolCall("fail", {})]
    yield "meet", [ToolCall("meet", {}), ToolCall("meet", {})]
    yield "off", [ToolCall("switch_off", {})]
    yield "late", [ToolCall("late", {})]
    yield "on", [ToolCall("switch_on", {})]
    yield "pictures", [ToolCall("picture", {}), ToolCall("torn_picture", {})]
    yield "exec", [ToolCall("exec", {"script": "pwd -P; exit 3"})]
    yield "stop", [ToolCall("exec_until_stopped", {"script": TREE})]
    seen.tree = (project / "pids").read_text().split()
    seen.tree_ended = have_ended(seen.tree)
    yield "first pi", [ToolCall("pid", {})]
    yield "child", [ToolCall("subagent", {"description": "Ask", "prompt": CHILD_TASK, "run_in_background": False})]
    seen.childs_pi_ended = have_ended([seen.childs_pi])
    yield "crash", [ToolCall("crash", {})]
    yield "second pi", [ToolCall("pid", {})]
    pi = psutil.Process(int(seen.after["second pi"].tool_results[-1]))
    bridge = next(parent for parent in pi.parents() if "bridge" in parent.cmdline())
    bridge.kill()
    asyncio.run(until(lambda: not bridge.is_running()))  # DSH has taken note.
    yield "third pi", [ToolCall("pid", {})]


@pytest.fixture(scope="module")
def run(dsh):
    world = dsh(HERE / "tools_package")
    world.patch.append({"insert": [{"id": "stopper", "name": (HERE / "stopper.mjs").as_uri()}]})
    seen = SimpleNamespace(after={}, step="start", project=world.project)
    steps = script(seen, world.project)

    def respond(request):
        if CHILD_TASK in request.prompts:
            seen.childs_pi = "".join(request.tool_results)
            return seen.childs_pi or ToolCall("pid", {})
        seen.after[seen.step] = request
        seen.step, calls = next(steps, (None, "Done."))
        return calls

    world.model.respond = respond
    seen.stderr = world.run().stderr
    seen.result = lambda step: seen.after[step].tool_results[-1]
    return seen


def offered(request):
    return {tool["function"]["name"]: tool["function"] for tool in request.body["tools"]}


def test_the_first_request_has_the_tools_under_their_own_names(run):
    tools = offered(run.after["start"])
    assert tools["greet"]["description"] == "The package's greet, {{as written}}"
    assert tools["greet"]["parameters"]["properties"] == {"who": {"type": "string", "minLength": 2}}
    assert run.after["greet"].tool_results == ["Hello, otter", "The package's glob"]
    assert not {"ls", "find"} & set(tools), "pi's own tools stay out"


def test_bad_arguments_and_failures_are_errors_of_the_call(run):
    invalid, failed = run.after["bad"].tool_results[-2:]
    assert invalid.startswith("Error: ") and "who" in invalid
    assert failed == "Error: It broke"


def test_calls_of_one_step_run_at_once(run):
    assert run.after["meet"].tool_results[-2:] == ["Met", "Met"]


def test_tools_are_added_removed_and_switched_by_the_next_step(run):
    changing = [{"greet", "late"} & set(run.after[step].tools) for step in ("meet", "off", "on")]
    assert changing == [{"greet"}, {"late"}, {"greet"}]
    assert run.result("late") == "Here"


def test_a_tool_of_dsh_is_replaced_only_while_the_package_has_one_of_its_name(run):
    assert "The package's" not in offered(run.after["off"])["glob"]["description"]
    assert run.stderr.count("A package's tool glob takes the place of DSH's own") == 1


def test_a_tool_that_dsh_refuses_is_reported_once(run):
    assert "run_code" not in run.after["start"].tools
    assert run.stderr.count("DSH cannot carry the tool run_code") == 1


def test_an_image_reaches_the_model_as_an_attachment(run):
    parts = [part for message in run.after["pictures"].messages for part in message.get("content") or ()]
    [image] = [part["image_url"]["url"] for part in parts if isinstance(part, dict) and "image_url" in part]
    assert image.startswith("data:image/png;base64,iVBOR")


def test_an_image_that_dsh_refuses_is_named_and_the_text_stays(run):
    assert run.result("pictures").startswith("Look")
    assert "An image (image/png) is left out, as DSH refused it" in run.result("pictures")


def test_exec_runs_in_the_agents_folder(run):
    assert run.result("exec") == f"3 {run.project.resolve()}"


def test_cancelling_exec_ends_the_whole_tree(run):
    assert "aborted" in run.result("stop")
    assert len(run.tree) == 3 and run.tree_ended


def test_each_agent_has_a_pi_that_ends_with_it(run):
    assert int(run.childs_pi) != int(run.result("first pi"))
    assert run.childs_pi_ended


def test_the_next_call_works_after_pi_or_the_bridge_has_crashed(run):
    assert run.result("crash").startswith("Error: The tool crash did not finish")
    assert len({int(run.result(f"{nth} pi")) for nth in ("first", "second", "third")}) == 3


def test_no_pi_outlives_dsh(run):
    assert have_ended(run.result(f"{nth} pi") for nth in ("first", "second", "third"))


def test_a_package_that_cannot_load_blocks_dshs_tools_and_the_way_out_is_named(dsh, tmp_path):
    (tmp_path / "package.json").write_text(json.dumps({"name": "broken", "pi": {"extensions": ["index.js"]}}))
    (tmp_path / "index.js").write_text("throw new Error('No otters here');")
    world = dsh(tmp_path)
    world.model.reply(ToolCall("write", {"file_path": "note.txt", "content": "Unguarded"}))
    done = world.run()
    [result] = world.model.requests[1].tool_results
    assert "The call was blocked" in result
    assert not (world.project / "note.txt").exists()
    assert done.stderr.count("DSH's tools are blocked") == 1
    for told in (result, done.stderr):
        assert told.count("No otters here") == 1
        assert "pi -ne" not in told
        assert "`dsh plugin --profile headless remove broken`" in told


def test_a_package_that_has_gone_missing_blocks_dshs_tools(dsh, tmp_path):
    (tmp_path / "package.json").write_text(json.dumps({"name": "moved", "pi": {}}))
    world = dsh(tmp_path)
    (tmp_path / "package.json").unlink()
    world.model.reply(ToolCall("write", {"file_path": "note.txt", "content": "Unguarded"}))
    done = world.run()
    assert not (world.project / "note.txt").exists()
    for told in (world.model.requests[1].tool_results[0], done.stderr):
        assert "blocked" in told and "`dsh plugin --profile headless remove moved`" in told
