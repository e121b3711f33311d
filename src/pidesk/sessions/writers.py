"""Which pis on this machine may be writing a session file. Blocking."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pidesk.history.file import header_of
from pidesk.history.summary import time_of
from pidesk.runtime.presence import Card, cards

_CLOCK_SLACK = 1.0


class Writers(NamedTuple):
    holders: list[Card]
    """Those with the companion that have this very file."""
    plain: list[int]
    """Processes without it that work in the session's folder. Which session they have, nothing tells."""


def writers_of(path: Path, written: float, env: Mapping[str, str]) -> Writers:
    """Of the plain ones, those that were running when an entry was `written`."""
    known = cards({**os.environ, **env})
    if holders := [card for card in known if card.holds(path)]:
        return Writers(holders, [])
    header = header_of(path)
    cwd = header.get("cwd")
    if not isinstance(cwd, str) or written < (time_of(header) or 0):  # An entry older than its file was copied there.
        return Writers([], [])
    return Writers([], _plain_pis(cwd, written, {card.pid for card in known}))


def _plain_pis(cwd: str, before: float, carded: set[int]) -> list[int]:
    import psutil

    found, me = [], psutil.Process()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError, ValueError):
            if (
                process.pid not in carded
                and _is_pi(process.cmdline())
                and process.ppid() != me.pid  # One of ours that has yet to leave its card.
                and process.username() == me.username()
                and process.create_time() < before + _CLOCK_SLACK
                and os.path.samefile(process.cwd(), cwd)
            ):
                found.append(process.pid)
    return found


def _is_pi(command: list[str]) -> bool:
    """pi's title replaces its command line, except on Windows."""
    titled = bool(command) and Path(command[0].strip()).stem in ("pi", "pi-rpc")
    return titled or any("pi-coding-agent" in word and word.endswith("cli.js") for word in command[1:])
