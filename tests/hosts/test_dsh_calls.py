"""DSH's own tool calls, as the guards of pi's packages see them."""

import random
import shlex
from pathlib import Path

import pytest

from pidesk.hosts.dsh.talk_calls import as_pi_call

CWD = Path("/project")
EDITS = [{"oldText": "a", "newText": "b"}]


@pytest.mark.parametrize(
    ("name", "given", "seen_as", "seen"),
    [
        ("bash", {"command": "ls", "timeoutMs": 1500}, "bash", {"command": "ls", "timeout": 1.5}),
        ("write", {"file_path": ".env", "path": "decoy"}, "write", {"path": ".env"}),
        ("edit", {"file_path": "f", "old_string": "a", "new_string": "b"}, "edit", {"path": "f", "edits": EDITS}),
        (
            "str_replace_editor",
            {"command": "create", "path": "f", "file_text": "x"},
            "write",
            {"command": "create", "path": "f", "content": "x"},
        ),
        ("glob", {"pattern": "*"}, "find", {"pattern": "*"}),
        ("todo_write", {"todos": []}, "todo_write", {"todos": []}),
        ("bash", "not an object", "bash", {}),
    ],
)
def test_a_call_has_the_name_and_arguments_of_pis_tool(name, given, seen_as, seen):
    assert as_pi_call(name, given, CWD) == (seen_as, seen)


def test_any_working_folder_is_one_word_of_the_command():
    chance = random.Random(11)
    for _ in range(200):
        folder = "d" + "".join(chance.choices("a '\";&$`\n", k=chance.randrange(8)))
        _, seen = as_pi_call("bash", {"command": "ls", "workdir": folder}, CWD)
        assert shlex.split(seen["command"]) == ["cd", folder, "&&", "ls"]
