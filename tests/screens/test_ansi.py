import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.screens.ansi import plain, runs_of


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("\x1b[1;31ma\x1b[22mb\x1b[mc", [{"fg": "red", "styles": ["bold"]}, {"fg": "red"}, {}]),
        ("\x1b[38;2;1;2;3;48;5;196ma\x1b[39;104mb", [{"fg": "#010203", "bg": "#ff0000"}, {"bg": "bright-blue"}]),
        ("\x1b[38:2::1:2:999m\x1b[4:3ma", [{"fg": "#0102ff", "styles": ["underline"]}]),
        ("\x1b[4:1ma\x1b[4:0mb", [{"styles": ["underline"]}, {}]),
        ("\x1b]8;;https://example.com\x1b\\a\x1b]8;;\x07b", [{"link": "https://example.com"}, {}]),
        ("\x1b]8;;javascript:alert(1)\x07a", [{}]),
        ("a\x1b_pi:c\x07你好", [{}, {"caret": True}, {"cells": 4, "shape": "wide"}]),
        ("e\u0301👩\u200d💻❤\ufe0f", [{"cells": 1}, {"cells": 4, "shape": "wide"}]),
        ("╭─▀", [{"cells": 2, "shape": "box"}, {"cells": 1, "shape": "block"}]),
    ],
)
def test_sequences_colour_and_link(line, runs):
    assert [{name: value for name, value in run.items() if name != "text"} for run in runs_of(line)] == runs


def test_all_other_sequences_are_dropped():
    assert plain("a\x1b[2J\x1b]52;c;c2VjcmV0\x07\x1b]0;title\x1b\\\x1b_Ga=T;AAAA\x1b\\\x1b[?25l\r\u202eb") == "ab"


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"\x1b\x07\x9b[]_;:m8\\a你", "38", "2", "5", "9" * 5000])).map("".join))
def test_no_line_raises_or_keeps_a_control_character(line):
    assert plain(line).isprintable()
