"""Damage to real records: a value anywhere in one is dropped, or replaced by an awkward one."""

import copy
import json
import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

DROP = "<drop>"
AWKWARD = [
    *(DROP, None, True, 0, -1, 1.5, 2**63, -(2**63) - 1, 10**400, 1e308, -1e308, float("inf"), float("nan")),
    *("", "\0", "\ud800", "字\u202e\n", "x" * 5000, "00000001", "00000003", "../..", "text", "message"),
    *("0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", [], [None], [[]], ["x"], [{}], {}, {"type": []}),
]


def seeded(examples):
    """`FUZZ_TIMES=100` makes a long run of new examples."""
    times = int(os.environ.get("FUZZ_TIMES", "1"))
    return settings(
        max_examples=examples * times,
        derandomize=times == 1,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def spots(value, path=()):
    """The path of every value inside this one."""
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in inside:
        yield (*path, key)
        yield from spots(child, (*path, key))


def edits(records):
    """Up to four edits, each inside one of the records."""
    paths = [path for path in spots(records) if len(path) > 1]
    return st.lists(st.tuples(st.sampled_from(paths), st.sampled_from(AWKWARD)), min_size=1, max_size=4)


def edited(records, changes):
    records = json.loads(json.dumps(records))  # Also parts that were shared become separate.
    # The deepest and last first, so that no edit takes away the spot of another.
    for (*parents, key), value in sorted(dict(changes).items(), key=lambda change: change[0], reverse=True):
        holder = records
        for parent in parents:
            holder = holder[parent]
        if value == DROP:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(value)
    return records


def drawn(records, examples):
    """Edits for a test that awaits, which Hypothesis cannot run itself."""
    found = []

    @seeded(examples)
    @given(edits(records))
    def collect(changes):
        found.append(changes)

    collect()
    return found
