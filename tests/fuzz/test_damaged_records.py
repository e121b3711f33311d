"""Real records with awkward values in them: session files, pi's stream, and shell commands (which are never run)."""

import io
import json
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pidesk import history, models
from pidesk.errors import SessionFileError
from pidesk.history.export import markdown_of
from pidesk.history.file import lines_backward
from pidesk.history.outline import Outline
from pidesk.history.tree import tree_of
from pidesk.models.lines import read_line
from pidesk.policy import judge
from pidesk.testing.session_files import assistant, tool_result, user
from pidesk.transcript.fold import Backlog, Transcript
from tests.support.mutation import edited, edits, seeded
from tests.support.window import apply

CALL = {"type": "toolCall", "id": "c", "name": "edit", "arguments": {"path": "a", "edits": [{"oldText": "a"}]}}
SHELL = {"type": "toolCall", "id": "d", "name": "bash", "arguments": {"command": "ls", "timeout": 1}}
IMAGE = {"type": "image", "data": "AAAA", "mimeType": "image/png"}
NESTED = {"calls": [{"id": "d/1", "name": "read", "status": "ok", "arguments": {"path": "a"}, "durationMs": 1}]}
BODIES = [
    user("hello", IMAGE),
    assistant({"type": "thinking", "thinking": "hm"}, "text", CALL, SHELL),
    tool_result(CALL, "done", IMAGE, details={"diff": "+1 a", "patch": "@@ -1 +1 @@\n-a\n+b\n"}, durationMs=3),
    tool_result(SHELL, "Command exited with code 1", isError=True, nestedCalls=NESTED, details={"truncation": {}}),
    {"type": "message", "message": {"role": "bashExecution", "command": "ls", "output": "a", "exitCode": 0}},
    {"type": "model_change", "provider": "p", "modelId": "m"},
    {"type": "thinking_level_change", "thinkingLevel": "low"},
    {"type": "compaction", "summary": "s", "firstKeptEntryId": "00000001", "tokensBefore": 5},
    {"type": "branch_summary", "summary": "s", "fromId": "00000001"},
    {"type": "custom", "customType": "pidesk.moved", "data": {}},
    {"type": "custom_message", "customType": "x", "content": "note", "display": True},
    {"type": "label", "targetId": "00000001", "label": "l"},
    {"type": "session_info", "name": "name"},
    user("hello again"),
    assistant("bye", stopReason="error", errorMessage='429 {"error":{"message":"slow"}}'),
]
AT = "2026-01-01T00:00:00.000Z"
SESSION = [{"type": "session", "version": 3, "id": "s", "timestamp": AT, "cwd": "", "parentSession": ""}] + [
    body
    | {"id": f"{n + 1:08}", "parentId": f"{n:08}" if n else None, "timestamp": AT}
    | ({"message": body["message"] | {"timestamp": n}} if "message" in body else {})
    for n, body in enumerate(BODIES)
]
DELTAS = [
    {"type": "thinking_start", "contentIndex": 0},
    {"type": "thinking_delta", "contentIndex": 0, "delta": "hm"},
    {"type": "thinking_end", "contentIndex": 0, "content": "hm"},
    {"type": "text_delta", "contentIndex": 1, "delta": "text"},
    {"type": "text_end", "contentIndex": 1, "content": "text"},
    {"type": "toolcall_start", "contentIndex": 2, "id": "c", "toolName": "edit"},
    {"type": "toolcall_end", "contentIndex": 2, "toolCall": CALL},
]
RUN = {"toolCallId": "c", "toolName": "edit", "args": {"path": "a"}}
INNER = RUN | {"toolCallId": "c/1", "parentToolCallId": "c"}
RESULT = {"content": [{"type": "text", "text": "done"}], "details": {"diff": "+1 a"}}
STREAM = [
    {"type": "message_start", "message": SESSION[1]["message"]},
    SESSION[1],
    {"type": "message_start", "message": {"role": "assistant", "content": [], "timestamp": 1}},
    *({"type": "message_update", "assistantMessageEvent": delta} for delta in DELTAS),
    SESSION[2],
    {"type": "tool_execution_start", **RUN},
    {"type": "tool_execution_start", **INNER},
    {"type": "tool_execution_end", **INNER, "result": RESULT, "isError": True, "durationMs": 1},
    {"type": "tool_execution_update", **RUN, "partialResult": RESULT},
    {"type": "tool_execution_end", **RUN, "result": RESULT, "isError": False, "durationMs": 1},
    {"type": "extension_ui_request", "id": "u", "method": "select", "title": "t", "options": ["a"], "timeout": 1},
    SESSION[3],
]
COMMANDS = [
    line.partition("\t")[2].replace("⏎", "\n")
    for name in ("risky.tsv", "routine.tsv")
    for line in (Path(__file__).parents[1] / "policy" / name).read_text("utf-8").splitlines()
    if "\t" in line
]
SYNTAX = [*"\"'`\\$(){}[]<>|&;*?~=#!- \n\0字\ud800", "$(", "${", "$'\\", "<<E\n", "{1..99999999}", "--", "$((", "\\U"]


def lines(records):
    return [json.dumps(record).encode() + b"\n" for record in records]


@pytest.fixture
def write(agent_dir, project):
    numbers = count()

    def write(changes):
        name = f"s{next(numbers)}"
        path = agent_dir / "sessions" / "--project--" / f"2026_{name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        records = [SESSION[0] | {"id": name, "cwd": str(project)}, *SESSION[1:]]
        path.write_bytes(b"".join(lines(edited(records, changes))))
        return name, path

    return write


def test_a_number_that_json_cannot_hold_reads_as_null():
    line = b'{"type":"x","numbers":[NaN,-Infinity,1e999,1.5]}'
    assert read_line(line).records == [{"type": "x", "numbers": [None, None, None, 1.5]}]


def test_a_cursor_past_the_end_reads_from_the_end():
    assert list(lines_backward(io.BytesIO(b"a\nb"), 10**15)) == [(2, b"b"), (0, b"a")]


@seeded(25)
@given(changes=edits(SESSION))
def test_a_damaged_session_is_read_drawn_and_exported(pi_env, write, changes):
    _, path = write(changes)
    try:
        session = history.read_session(path)
    except SessionFileError:
        assert {0, 1} <= {spot[0] for spot, _ in changes}
        return
    assert len(session.entries) >= len(BODIES) - len(changes)
    assert "".join(markdown_of(path)).encode()
    assert Outline(path).branch().nodes
    tree = tree_of(path)
    assert len(tree.previews([row[0] for row in tree.rows()])) == len(tree.rows())
    copy = history.clean_copy(session, path.parent)
    assert history.read_session(copy).entries
    path.unlink()
    copy.path.unlink()


@seeded(40)
@given(edits(STREAM), st.lists(st.sampled_from(range(len(STREAM))), max_size=3), st.booleans())
def test_a_reader_of_a_damaged_stream_has_what_the_transcript_has(changes, repeats, cut_off):
    transcript, backlog, shown = Transcript(), Backlog(), {}
    transcript.backlogs.append(backlog)

    def catch_up():
        for operation in (json.loads(operation.model_dump_json()) for operation in transcript.take(backlog)):
            apply(shown, [operation])

    records = edited(STREAM, changes)
    for number in repeats:
        records.insert(number // 2 + 3, records[number])
    for number, line in enumerate(lines(records)):
        for record in read_line(line).records:
            if record["type"] == "message":
                transcript.add_entry(models.parse_entry(record), f"{number}_0")
            else:
                transcript.add_event(models.parse_event(record))
        catch_up()
    transcript.end_run(cut_off=cut_off)
    catch_up()
    assert list(shown.values()) == [json.loads(item.model_dump_json()) for item in transcript.items()]


@seeded(60)
@given(
    command=st.sampled_from(COMMANDS),
    cuts=st.lists(
        st.tuples(st.integers(0, 200), st.integers(0, 6), st.sampled_from(SYNTAX) | st.sampled_from(["", *COMMANDS])),
        min_size=1,
        max_size=4,
    ),
)
def test_a_mangled_command_gets_a_verdict(project, command, cuts):
    for at, length, piece in cuts:
        at %= len(command) + 1
        command = command[:at] + piece + command[at + length :]
    verdict = judge("bash", {"command": command}, mode="risky", project=project, env={"HOME": str(project.parent)})
    assert (verdict.decision == "allow") == (not verdict.findings)
    assert verdict.decision == "allow" or verdict.reason


@pytest.mark.slow
def test_no_route_fails_on_a_damaged_session(server, write):
    routes = ["items", "tree", "turns", "prompts", "figures", "export/md", "find?text=hello", "artifacts"]

    @seeded(10)
    @given(edits(SESSION))
    def check(changes):
        name, _ = write(changes)
        for route in [*(f"sessions/{name}/{route}" for route in routes), "list"]:
            assert server.http.get(f"/api/{route}").status_code < 500, (route, server.output[-1500:])

    check()
    for route in ("search?query=hello", "usage"):
        assert server.http.get(f"/api/{route}").status_code == 200
    assert history.search("hello")
    assert history.usage().total.requests
    assert history.list_sessions()
    assert "Traceback" not in server.output
