"""Reading all of a session: its branch a stretch at a time, or every entry at once. All of it blocks."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Required, TypedDict

import msgspec

from pidesk import models
from pidesk.history.branch import Cursor, Damage, Step, Stored, entry_id, read_stretch, steps_of, walk
from pidesk.history.file import lines_forward, opened, records_of
from pidesk.history.scan import last_branch, parent_number
from pidesk.models.lines import Line

_ENTRIES_AT_ONCE = 500


class _Role(TypedDict, total=False):
    role: Any


class _Links(TypedDict, total=False):
    type: Required[str]
    id: Any
    parentId: Any
    message: _Role


_decode_links: Any = msgspec.json.Decoder(_Links).decode


class Whole(NamedTuple):
    entries: list[models.Entry]
    branch: list[models.Entry]
    damage: list[str]


def read_whole(path: Path) -> Whole:
    entries: list[models.Entry] = []
    damage, parents, numbers, orphans = [], [], dict[str, int](), set[int]()
    with opened(path) as file, _collector_paused():
        for line_number, (offset, line) in enumerate(lines_forward(file), 1):
            for step in steps_of(offset, line):
                if isinstance(step, Damage):
                    damage.append(f"Line {line_number} cannot be read: {step.text}")
                    continue
                record = step.record
                number, own, parent = len(entries), entry_id(record), entry_id(record, "parentId")
                parents.append(parent_number(own, parent, numbers, number - 1))
                if number and parent and parent not in numbers:
                    orphans.add(number)
                if own:
                    numbers[own] = number
                entries.append(models.parse_entry(record))
    branch = last_branch(parents)
    lost = "An entry's parent is missing, so the entry before it in the file stands in."
    return Whole(entries, [entries[number] for number in branch], damage + [lost] * len(orphans.intersection(branch)))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Entries hold no cycles, and looking through them for some, again and again, takes as long as reading them."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def stretches_of(path: Path) -> Iterator[list[Step]]:
    """The branch that pi would resume, oldest first, and never all in memory. Tool results stay with their calls."""
    with opened(path) as file:
        cursors = [Cursor(file.seek(0, 2))]
        while older := read_stretch(path, cursors[-1], _ENTRIES_AT_ONCE, read=_links_of).older:
            cursors.append(older)
        start = -1
        for cursor in reversed(cursors):
            steps = []
            for step in walk(file, cursor):
                steps.append(step)
                if isinstance(step, Stored) and step.before and step.before.end <= start:
                    break
            yield steps[::-1]
            start = cursor.end


def _links_of(line: bytes) -> Line:
    """Only what finding the branch needs, since decoding the texts is most of the cost."""
    try:
        return Line([_decode_links(line)])
    except (ValueError, RecursionError):
        return records_of(line)
