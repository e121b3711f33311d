import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.batches import task_file
from pidesk.batches.task import Task
from pidesk.batches.task_file import check_tasks, read_tasks
from pidesk.errors import BatchError

seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("tasks") / "tasks.jsonl"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{}", 'field "prompt": field required'),
        ('{"prompt": " "}', 'field "prompt": it is blank'),
        ('{"promt": "x"}', 'Did you mean "prompt"?'),
        ('{"prompt": "x", "prompt": "y"}', 'field "prompt": it is given twice'),
        ('{"prompt": "\\ud83d"}', 'field "prompt"'),
        ('{"prompt": "x", "timeout": true}', 'field "timeout"'),
        ('{"prompt": "x", "timeout": NaN}', 'field "timeout"'),
        ('{"prompt": "x", "tools": ["read,bash"]}', 'field "tools"'),
        ('{"prompt": "x", "ref": "main"}', 'field "ref": it needs "repo"'),
        ('{"prompt": "x", "repo": "a", "cwd": "b"}', "not both"),
        ('{"prompt": "x", "repo": "--bare"}', 'field "repo"'),
        ('{"prompt": "x", "id": 1}', "line 1 has the id '1' too"),
        ('{"prompt": "x", "id": "a\\nb"}', 'field "id"'),
        ('{"prompt": "x", "output_schema": {"type": "text"}}', 'field "output_schema"'),
        ('{"prompt": "x",}', "not JSON"),
        ('"x"', "a task is an object"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_fault_is_named_by_line_and_field(file, line, said):
    file.write_text(f'{{"prompt": "fine", "id": "1"}}\n\n{line}\n')
    with pytest.raises(BatchError, match=f"line 3.*{re.escape(said)}"):
        read_tasks(file)


def test_several_faults_are_told_at_once_but_not_thousands(file):
    file.write_text("{}\n" * 5000)
    with pytest.raises(BatchError, match=r"(?s)line 1,.*line 20,[^\n]*\n  The rest was not checked\.$"):
        read_tasks(file)


def test_a_file_that_is_empty_too_long_or_not_utf8_is_refused(file, monkeypatch):
    monkeypatch.setattr(task_file, "MOST_TASKS", 2)
    for content, said in [(b"\n", "no tasks"), (b'{"prompt":"x"}\n' * 3, "more than 2"), (b"\n\xe9", "line 2.*UTF-8")]:
        file.write_bytes(content)
        with pytest.raises(BatchError, match=said):
            read_tasks(file)


def test_paths_start_at_the_task_file_and_addresses_stay(file):
    tasks = [{"cwd": "a"}, {"repo": "b"}, {"repo": "git@host:c.git"}, {"repo": "https://host/d"}]
    file.write_text("\n".join(json.dumps({"prompt": "x", **task}) for task in tasks))
    found = [job.task.cwd or job.task.repo for job in read_tasks(file)]
    assert found == [str(file.parent / "a"), str(file.parent / "b"), "git@host:c.git", "https://host/d"]


@seeded
@given(
    prompts=st.lists(st.text(st.sampled_from('a \u2028\x85\r\n"\\界'), max_size=3).map("p{}".format), min_size=1),
    ending=st.sampled_from(["\n", "\r\n", "\r", "\n \t\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig"]),
)
def test_neither_the_way_of_saving_nor_the_order_changes_tasks_or_ids(file, prompts, ending, encoding):
    file.write_bytes(ending.join(json.dumps({"prompt": p}, ensure_ascii=False) for p in prompts).encode(encoding))
    jobs = read_tasks(file)
    assert [job.task.prompt for job in jobs] == prompts
    assert len({job.id for job in jobs}) == len(prompts)
    assert {(job.id, job.task.prompt) for job in jobs} < {
        (job.id, job.task.prompt) for job in check_tasks(["new", *reversed(prompts)])
    }


_NAMES = st.sampled_from([*Task.model_fields, "$schema", "type"])
_VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from(["", " ", "a", "-a", "\0", "~a", "\ud83d", "http://["]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_NAMES, inner, max_size=2),
    max_leaves=4,
)


@seeded
@given(st.dictionaries(_NAMES, _VALUES, max_size=2))
def test_any_line_is_a_task_or_a_named_fault(file, fields):
    file.write_text(json.dumps({"prompt": "x", **fields}))
    try:
        assert len(read_tasks(file)) == 1
    except BatchError as error:
        assert 'line 1, field "' in str(error)
