import json

from hypothesis import given
from hypothesis import strategies as st

from pidesk.models.crowding import is_crowded
from tests.support.mutation import seeded

TEXT = st.text('\\",[{a字', max_size=6)
VALUES = st.recursive(TEXT | st.none(), lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=10)


def held(value):
    if not isinstance(value, dict | list):
        return 0
    return max(1, len(value)) + sum(map(held, value.values() if isinstance(value, dict) else value))


@seeded(60)
@given(VALUES)
def test_values_are_counted_and_what_is_in_a_string_is_not(value):
    text, count = json.dumps(value, ensure_ascii=False), held(value)
    assert not is_crowded(text, count)
    assert not count or (is_crowded(text.encode(), count - 1) and is_crowded(text.encode("utf-16-le"), count - 1))
