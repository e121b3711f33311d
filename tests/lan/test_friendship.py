"""The agreement on friendship, and the names and addresses that people type."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.errors import FeatureError
from pidesk.lan import addresses
from pidesk.lan.friendship import LAST_ROUND, Bond
from pidesk.lan.identity import NAME_LENGTH, code_of, likeness, plain_name

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)
ACTS = st.sampled_from(["yes", "no", "speak", "hear", "forget"])


@quickly
@given(st.lists(st.tuples(st.integers(0, 1), ACTS, st.integers(0, 30)), max_size=30))
def test_both_sides_agree_whatever_was_lost_late_or_doubled(steps):
    bonds, said, willing = [Bond(), Bond()], [[Bond()], [Bond()]], [False, False]
    for side, act, which in steps:
        if act == "yes":
            bonds[side], willing[side] = bonds[side].agreed(), True
        elif act == "speak":
            said[side].append(bonds[side])
        elif act == "hear":
            bonds[side] = bonds[side].hearing(said[1 - side][which % len(said[1 - side])])
        else:
            bonds[side], willing[side] = bonds[side].ended() if act == "no" else Bond(), False
        assert willing[side] or not bonds[side].friends
    for side in (0, 1, 0, 1):
        bonds[side] = bonds[side].hearing(bonds[1 - side])
    assert bonds[0] == bonds[1].mirrored()
    assert all(willing) or not bonds[0].friends


@pytest.mark.parametrize("round", [0, 7, LAST_ROUND, 2**64 - 1])
def test_nobody_can_say_yes_for_the_other_side(round):
    assert not Bond().hearing(Bond(round, mine=True, theirs=True)).mine


@quickly
@given(st.text(st.one_of(st.characters(), st.sampled_from("\x1b\n\u202e\u200d \ud83d"))))
def test_a_name_is_one_short_plain_line(text):
    name = plain_name(text)
    assert len(name.encode().decode()) <= NAME_LENGTH
    assert not set(name) & set("\x1b\n\r\u202e")
    assert plain_name(name) == name


def test_names_that_look_alike_count_as_one():
    assert likeness("Ann Lee") == likeness("\uff41nn\u200dlee") != likeness("Ann Li")
    for blank in "\u200b\u034f\u115f\u2800\u3164\uffa0\ufe0f\u180b\U000e0100":
        assert likeness(plain_name(f"RENE{blank}\u0301{blank}")) == likeness("ren\u00e9")
        assert plain_name(f"{blank} {blank}") == ""


def test_the_code_comes_from_both_keys():
    ann, bob, eve = "a" * 40, "b" * 40, "e" * 40
    assert code_of(ann, bob) == code_of(bob, ann)
    assert code_of(ann, bob) not in (code_of(ann, eve), code_of(eve, bob))


@pytest.mark.parametrize("text", ["127.0.0.1:1", "desk-7.local:65535", "[fe80::1%en0]:31416"])
def test_an_address_is_read_and_written_alike(text):
    assert addresses.join(*addresses.split(f" {text} ")) == text


@pytest.mark.parametrize(
    "text", ["", "desk", ":1", "desk:0", "desk:65536", "a b:1", "a..b:1", "http://desk:1", "::1:1"]
)
def test_what_is_no_address_is_refused(text):
    with pytest.raises(FeatureError, match="lan_bad_address"):
        addresses.split(text)
