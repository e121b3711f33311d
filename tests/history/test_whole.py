import gc
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk import models
from pidesk.history import whole
from pidesk.history.branch import Cursor, Damage, Stored, read_stretch

BACK = st.sampled_from([1, 1, 1, 1, 2, 3, 99, None])
"""How far before an entry its parent stands."""
MESSAGES = st.sampled_from(
    [None, "odd", {"role": "user", "content": "\ud800"}, {"role": "user"}, {"role": "toolResult"}]
)
ENDINGS = st.sampled_from(["\n", "\n", "\n", "", "\njunk\n", "torn\n"])


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from([True, True, True, False]), BACK, MESSAGES, ENDINGS), max_size=14))
def test_both_ways_of_reading_it_all_find_the_branch_that_walking_back_finds(tmp_path_factory, links):
    path = tmp_path_factory.mktemp("whole") / "session.jsonl"
    text = ""
    for at, (has_id, back, message, ending) in enumerate(links):
        ids = {"id": f"e{at}" if has_id else None, "parentId": back and f"e{at - back}"}
        text += json.dumps({"type": "message", **ids, "timestamp": str(at), "message": message}) + ending
    path.write_bytes(text.encode())
    steps = read_stretch(path, Cursor(len(text)), 1000).steps
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(whole, "_ENTRIES_AT_ONCE", 1)
        assert [step for stretch in whole.stretches_of(path) for step in stretch] == steps
    read = whole.read_whole(path)
    assert read.branch == [models.parse_entry(step.record) for step in steps if isinstance(step, Stored)]
    broken = [step for step in steps if isinstance(step, Damage) and step.kind == "broken_link"]
    assert sum("parent is missing" in sentence for sentence in read.damage) == len(broken)


def test_the_garbage_collector_is_left_as_it_was(session_file):
    path = session_file([("One", "1")]).path
    try:
        for switch, enabled in (gc.disable, False), (gc.enable, True):
            switch()
            whole.read_whole(path)
            assert gc.isenabled() == enabled
    finally:
        gc.enable()
