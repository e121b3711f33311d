"""The branch that pi would resume: the file's last entry and its ancestors, read from the end."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple

from pidesk.history.file import lines_backward, lines_forward, opened, place_of, records_of
from pidesk.history.summary import time_of
from pidesk.models.lines import Json, Line

_JUNK_SHOWN = 200


class Cursor(NamedTuple):
    """Where a walk towards the root goes on."""

    end: int
    wanted: str | None = None
    """The id to look for. With None, any entry will do."""

    def __str__(self) -> str:
        return f"{self.end}:{self.wanted or ''}"

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        end, _, wanted = text.partition(":")
        return cls(int(end), wanted or None)


class Stored(NamedTuple):
    place: str
    record: Json
    before: Cursor | None
    """Leads to the entries in front of this one. None for a root, and where a line holds earlier records."""


class Damage(NamedTuple):
    place: str
    kind: Literal["unreadable", "broken_link"]
    text: str = ""


Step = Stored | Damage
Read = Callable[[bytes], Line]
"""Finds the records on a line."""


class Split(NamedTuple):
    """An entry that does not go on from the one that was last."""

    left: str
    entry: str
    marked: bool
    """The entry itself says that someone moved on purpose."""
    left_at: float | None = None
    """When `left` was written. Only for a split that was already in the file when it was opened."""

    @classmethod
    def at(cls, record: Json, left: str, left_at: float | None = None) -> "Split":
        marked = record["type"] == "branch_summary" or record.get("customType") == "pidesk.moved"
        return cls(left, entry_id(record) or "", marked, left_at)


def entry_id(record: Json, field: str = "id") -> str | None:
    value = record.get(field)
    return value if isinstance(value, str) and value else None


def is_root(record: Json) -> bool:
    """Entries with no id, as in format version 1, follow the entry before them."""
    return entry_id(record) is not None and entry_id(record, "parentId") is None


def steps_of(offset: int, line: bytes, read: Read = records_of) -> list[Step]:
    records, junk, _ = read(line)
    steps: list[Step] = [Damage(f"junk{offset}", "unreadable", junk[:_JUNK_SHOWN])] if junk else []
    for index, record in enumerate(records):
        if record["type"] != "session":
            parent = entry_id(record, "parentId")
            before = None if steps or (not parent and is_root(record)) else Cursor(offset, parent)
            steps.append(Stored(place_of(offset, index), record, before))
    return steps


def walk(
    file: BinaryIO, cursor: Cursor, on_pass: Callable[[Json], object] = lambda record: None, read: Read = records_of
) -> Iterator[Step]:
    """From the leaf to the root. Where a parent is missing, the entry before stands in for it, and that is said."""
    first_seen: dict[str | None, int] | None = None
    wanted = cursor.wanted
    for offset, line in lines_backward(file, cursor.end):
        for step in reversed(steps_of(offset, line, read)):
            if isinstance(step, Damage):
                yield step
                continue
            if wanted is not None and step.record.get("id") != wanted:
                # Most likely another branch. Only a look at the rest of the file can tell it from a lost parent.
                first_seen = first_seen or {}
                if wanted not in first_seen:
                    _look_for(file, wanted, offset + len(line), first_seen)
                if first_seen[wanted] <= offset:
                    on_pass(step.record)
                    continue
                yield Damage(f"link{step.place}", "broken_link")
            yield step
            wanted = entry_id(step.record, "parentId")
            if not wanted and is_root(step.record):
                return


def _look_for(file: BinaryIO, wanted: str, end: int, first_seen: dict[str | None, int]) -> None:
    """Note where `wanted` stands, or `end` if nowhere. A miss notes every id, so that no later one costs a search."""
    if None not in first_seen:
        for offset, line in lines_backward(file, end, holding=wanted.encode()):
            if any(entry_id(record) == wanted for record in records_of(line).records):
                first_seen[wanted] = offset
                return
        for offset, line in lines_backward(file, end):
            first_seen.update((entry_id(record), offset) for record in records_of(line).records)
        first_seen[None] = 0
    first_seen.setdefault(wanted, end)


@dataclass
class Stretch:
    steps: list[Step]
    """Oldest first."""
    older: Cursor | None
    split: Split | None = None
    """The newest among these steps."""


def read_stretch(path: Path, cursor: Cursor, entries: int, size: int = 1 << 20, read: Read = records_of) -> Stretch:
    """About so many entries, or bytes, in front of a cursor. Tool results stay together with their calls."""
    steps: list[Step] = []
    split = None

    def passed(record: Json) -> None:
        nonlocal split
        if not split and steps and isinstance(steps[-1], Stored) and (left := entry_id(record)):
            split = Split.at(steps[-1].record, left, time_of(record) or 0.0)

    with opened(path) as file:
        for step in walk(file, cursor, passed, read):
            steps.append(step)
            if isinstance(step, Stored) and step.before:
                enough = len(steps) >= entries or (len(steps) > 4 and cursor.end - step.before.end >= size)
                if (enough and opens_page(step.record)) or len(steps) >= entries * 10:
                    return Stretch(steps[::-1], step.before, split)
    return Stretch(steps[::-1], None, split)


def opens_page(record: Json) -> bool:
    message = record.get("message")
    return isinstance(message, dict) and message.get("role") in ("user", "assistant")


class Tail:
    """Follows the end of a file that someone appends to."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.leaf: str | None = None
        self.splits: list[Split] = []
        """Those that were appended, until someone takes them."""
        self._run: set[str | None] | None = None
        self._aside: set[str | None] = set()
        self._last_is_aside = False
        self._end = 0
        self._last_bytes = b""
        self._torn = False

    def stay_with_run(self, *, begun: bool) -> None:
        """Once a run has written, pass over what others append to older entries. `begun`: the leaf is the run's."""
        if self._run is None:
            self._run = {self.leaf} if begun else set()

    def leave_run(self) -> None:
        self._run = None
        self._aside.clear()

    def ends_in_mid_line(self) -> bool:
        with opened(self.path) as file:
            file.seek(max(0, file.seek(0, 2) - 1))
            return file.read(1) != b"\n"

    def restart(self, entries: int) -> Stretch:
        with opened(self.path) as file:
            self._mark(file, file.seek(0, 2))
        stretch = read_stretch(self.path, Cursor(self._end), entries)
        self._last_is_aside = False
        self._torn = not self._last_bytes.endswith(b"\n")
        self.leaf = next((entry_id(s.record) for s in reversed(stretch.steps) if isinstance(s, Stored)), None)
        return stretch

    def advance(self) -> list[Step] | None:
        """What was appended to the branch. None when the file was rewritten or went on elsewhere: restart then."""
        steps: list[Step] = []
        with opened(self.path) as file:
            file.seek(self._end - len(self._last_bytes))
            if file.read(len(self._last_bytes)) != self._last_bytes:
                return None
            end = self._end
            for offset, line in lines_forward(file, end):
                if self._torn:
                    return None
                if line.endswith(b"\n"):  # Any other is still being written.
                    steps += steps_of(offset, line)
                    end += len(line)
            self._mark(file, end)
        return self._follow(steps)

    def _follow(self, steps: list[Step]) -> list[Step] | None:
        followed, jumped = [], False
        for step in steps:
            if isinstance(step, Stored):
                own_id, parent = entry_id(step.record), entry_id(step.record, "parentId")
                self._last_is_aside = False
                if own_id and parent != self.leaf:
                    split = Split.at(step.record, self.leaf or "")
                    if self.leaf and parent not in self._aside:
                        self.splits.append(split)
                    if self._run and parent not in self._run and not split.marked:
                        self._aside.add(own_id)
                        self._last_is_aside = True
                        continue
                    jumped = True
                self.leaf = own_id
                if self._run is not None:
                    self._run.add(own_id)
            followed.append(step)
        return None if jumped or (self._last_is_aside and self._run is None) else followed

    def _mark(self, file: BinaryIO, end: int) -> None:
        self._end = end
        self._last_bytes = file.read(end - file.seek(max(0, end - 256)))
