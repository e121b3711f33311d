"""A package in the conversation of real DSH: entries, messages, context and guards."""

import base64
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from pidesk.testing import ToolCall
from tests.hosts.dsh.driver import drive

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600, func_only=False)]  # The first run installs.

DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
WRITES = ["allowed.txt", "blocked.txt", "rewritten.txt", "thrown.txt"]


def write(name):
    return ToolCall("write", {"file_path": name, "content": "x"})


# Each prompt, with the model's answers until DSH is at rest.
SCRIPT = {
    "Keep teh word": [ToolCall("remember", {}), ToolCall("read", {"file_path": "secret.txt"}), "It is kept."],
    "Speak": [ToolCall("speak", {}), "Steered.", "Followed."],
    "Never mind": [],
    "Write": [*map(write, WRITES), "Written."],
    "Be another": [ToolCall("read_image", {"file_path": "dot.png"}), "I am."],
    "Stop": [ToolCall("halt", {})],
    "Resumed": [ToolCall("recall", {}), "Recalled."],
    "Forked": [ToolCall("recall", {}), "Recalled again."],
    "Crash": [write("crashed.txt"), write("after.txt"), "Survived."],
}
BEFORE = {"Keep teh word": {"create": "one"}, "Resumed": {"resume": "one"}, "Forked": {"fork": "two"}}


@pytest.fixture(scope="module")
def run(dsh):
    world = dsh(Path(__file__).parent / "talk_package")
    (world.project / "secret.txt").write_text("The password is hunter2")
    (world.project / "dot.png").write_bytes(base64.b64decode(DOT))
    steps = []
    for prompt, answers in SCRIPT.items():
        steps += [*([BEFORE[prompt]] if prompt in BEFORE else []), {"say": prompt}]
        for answer in answers:
            world.model.reply(answer)
    ends = drive(world, *steps)
    assert len(world.model.requests) == sum(map(len, SCRIPT.values()))
    requests = iter(world.model.requests)
    asked = {prompt: [next(requests) for _ in answers] for prompt, answers in SCRIPT.items()}
    return SimpleNamespace(project=world.project, asked=asked, ends=ends)


def recalled(run, prompt):
    return json.loads(run.asked[prompt][-1].tool_results[-1])


def test_entries_survive_a_resume(run):
    assert recalled(run, "Resumed")["kept"] == ["kelp"]


@pytest.mark.parametrize("prompt", ["Resumed", "Forked"])
def test_a_package_reads_the_whole_conversation_with_each_message_once(run, prompt):
    view = recalled(run, prompt)
    said = view["said"]
    assert said[:4] == ["user: Keep the word", "assistant: remember", "toolResult: Kept", "assistant: read"]
    assert "[hidden]" in said[4]
    assert said[5:7] == ["assistant: It is kept.", "user: Speak"]
    assert said[-2:] == [f"user: {prompt}", "assistant: recall"]
    assert said.count("user: Speak") == said.count("toolResult: Spoken") == said.count("user: A steer") == 1
    assert any(f"image/png {DOT}" in message for message in said)
    assert not view["idle"]


def test_events_come_in_the_order_of_a_run_of_pi(run):
    events = [line.strip() for line in (run.project / "events").read_text().splitlines()]
    end = "turn_end assistant"
    call = ["message_end assistant", "tool_execution_start", "tool_execution_end", "message_end toolResult", end]
    assert events[: events.index("agent_settled")] == [
        *("agent_start", "turn_start", "message_end user", *call),
        *("turn_start", *call),
        *("turn_start", "message_end assistant", end, "agent_end"),
    ]


def test_a_steer_and_an_aside_reach_the_next_step_and_a_follow_up_the_next_turn(run):
    _, steered, followed = run.asked["Speak"]
    assert steered.prompts[-2:] == ["A steer", "An aside"]
    assert not {"A follow-up", "For the next prompt"} & set(steered.prompts)
    assert followed.prompts[-3:] == ["A follow-up", "For the next prompt", "Context for: A follow-up"]


def test_a_message_that_starts_no_turn_waits_for_the_next_prompt(run):
    assert run.asked["Write"][0].prompts[-3:] == ["After the run", "Write", "Context for: Write"]


def test_context_is_added_before_a_turn_and_stays_text(run):
    first, *later = run.asked["Keep teh word"]
    assert first.prompts[-1] == "Context for: Keep the word"
    assert "late" in first.tools
    for request in (first, *later):
        assert "You are a coding agent" in request.system
        assert request.system.endswith("\n\nMind the {{otters}}.")


def test_a_system_prompt_is_replaced_for_one_turn(run):
    assert run.asked["Be another"][0].system == "You are {{another}}."
    assert "You are a coding agent" in run.asked["Stop"][0].system


def test_input_is_rewritten_or_dealt_with(run):
    prompts = run.asked["Write"][0].prompts
    assert "Keep the word" in prompts
    assert not {"Keep teh word", "Never mind"} & set(prompts)


def test_a_guard_blocks_a_tool_of_dsh_and_so_do_a_rewrite_and_a_fault(run):
    _, blocked, rewritten, thrown = run.asked["Write"][-1].tool_results[-4:]
    assert "Not that file" in blocked
    assert "rewrote its arguments (path)" in rewritten
    assert "The guard broke" in thrown
    assert [name for name in (*WRITES, "elsewhere.txt") if (run.project / name).exists()] == ["allowed.txt"]


def test_a_crash_of_pi_blocks_the_call_that_it_was_judging_and_no_other(run):
    assert "blocked" in run.asked["Crash"][1].tool_results[-1]
    assert not (run.project / "crashed.txt").exists()
    assert (run.project / "after.txt").exists()


def test_a_guard_judges_a_packages_tool_once(run):
    assert (run.project / "judged").read_text().split().count("remember") == 1


def test_a_package_changes_the_result_of_a_tool_of_dsh(run):
    result = run.asked["Keep teh word"][-1].tool_results[-1]
    assert "The password is [hidden]" in result
    assert "hunter2" not in result


def test_a_package_stops_a_turn(run):
    assert run.ends["Stop"]["kind"] == "aborted"
