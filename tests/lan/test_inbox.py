import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pathvalidate import is_valid_filename

from pidesk.lan.inbox import free_path, leaves_room, safe_name

GB = 10**9


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(["..", "/", "\\", ".", " ", "CON", "C:", "\0", "\u202e", "字" * 90]) | st.text()))
def test_any_name_becomes_one_plain_name(pieces):
    name = safe_name("".join(pieces))
    assert is_valid_filename(name, "universal")
    assert name.isprintable()
    assert not name.startswith((".", "-"))
    assert len(name.encode()) < 230


@pytest.mark.parametrize(
    ("given_name", "kept"),
    [("報告 v2.tar.gz", "報告 v2.tar.gz"), ("../../key", "key"), ("a\u202egpj.exe", "a_gpj.exe"), ("..", "file")],
)
def test_a_name_keeps_what_is_harmless(given_name, kept):
    assert safe_name(given_name) == kept


def test_a_taken_name_gets_a_number(tmp_path):
    (tmp_path / "a.txt").touch()
    (tmp_path / "a (2).txt").mkdir()
    assert free_path(tmp_path, "a.txt") == tmp_path / "a (3).txt"


@pytest.mark.parametrize(("total", "kept"), [(20 * GB, 5 * GB), (1000 * GB, 100 * GB)])
def test_five_gigabytes_and_a_tenth_stay_free(total, kept):
    assert leaves_room(kept + 7, total, 7)
    assert not leaves_room(kept + 7, total, 8)
