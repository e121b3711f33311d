"""Which entry follows which, for a whole file. It is what walking forwards needs, and grows with the file."""

import threading
from bisect import bisect_left
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import msgspec

from pidesk.history.branch import Cursor, Step, walk
from pidesk.history.file import lines_backward, offset_of, opened
from pidesk.history.scan import parent_number, scan

_OPENERS = ("user", "assistant")
_BLOCK = 1 << 16


class _Message(msgspec.Struct, gc=False):
    role: Any = None


class _Entry(msgspec.Struct, rename="camel", gc=False):
    type: str
    id: Any = None
    parent_id: Any = None
    message: _Message | None = None


class Node(msgspec.Struct, gc=False):
    place: str
    offset: int
    parent: int
    """Its number in the file, or -1. A number, since freeing a long chain of references would recurse."""
    role: str | None


class Span(NamedTuple):
    """The entries of a branch from `start` up to, and without, `stop`."""

    start: int
    stop: int


@dataclass
class Branch:
    path: Path
    nodes: list[Node]
    """From the root to a leaf."""
    current: bool
    """It is the one that pi would resume."""

    def position(self, place: str) -> int | None:
        return _position(self.nodes, place)

    def prompts(self) -> list[str]:
        return [node.place for node in self.nodes if node.role == "user"]

    def reach(self, position: int, direction: int, entries: int, size: int = 1 << 20) -> int:
        """The page boundary about so many entries, or bytes, away. Tool results stay together with their calls."""
        origin = self.nodes[position].offset
        for distance in range(1, entries * 10):
            position += direction
            if not 0 < position < len(self.nodes):
                return max(0, position)
            node = self.nodes[position]
            enough = distance >= entries or (distance > 4 and abs(node.offset - origin) >= size)
            if enough and node.role in _OPENERS:
                break
        return position

    def steps(self, span: Span) -> list[Step]:
        """Oldest first, with any damage in front of the first."""
        last = self.nodes[span.stop - 1]
        before = self.nodes[span.start - 1].place if span.start else None
        steps: list[Step] = []
        with opened(self.path) as file:
            file.seek(last.offset)
            for step in walk(file, Cursor(last.offset + len(file.readline()))):
                if step.place == before:
                    break
                if steps or step.place == last.place:
                    steps.append(step)
        return steps[::-1]

    def lines_backward(self) -> Iterator[tuple[str, bytes]]:
        """Each entry's place and the line that holds it, newest first."""
        start, block = 0, b""
        with opened(self.path) as file:
            for node in reversed(self.nodes):
                if node.offset < start or not block:
                    start = file.seek(max(0, node.offset - _BLOCK))
                    block = file.read(node.offset - start) + file.readline()
                at = node.offset - start
                yield node.place, block[at : block.find(b"\n", at) + 1 or None]


class Outline:
    """Follows the rules of `walk`. All of it blocks, and any thread may ask."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._nodes: list[Node] = []
        self._numbers: dict[str, int] = {}
        self._current: list[Node] = []
        self._end = 0
        self._last_bytes = b""

    def branch(self, through: str | None = None) -> Branch | None:
        """The newest branch that holds this place, or that of the last entry. None if no entry stands there."""
        with self._lock:
            with opened(self.path) as file:
                self._extend(file)
            if through is None or _position(self._current, through) is not None:
                return Branch(self.path, self._current, current=True)
            if (number := _position(self._nodes, through)) is None:
                return None
            family = {number}
            for later in range(number + 1, len(self._nodes)):
                if self._nodes[later].parent in family:
                    family.add(later)
            return Branch(self.path, self._ancestry(max(family)), current=False)

    def _extend(self, file: BinaryIO) -> None:
        file.seek(self._end - len(self._last_bytes))
        if file.read(len(self._last_bytes)) != self._last_bytes:
            self._nodes, self._numbers, self._current = [], {}, []
            self._end, self._last_bytes = 0, b""
        size = file.seek(0, 2)
        if size == self._end:
            return
        nodes, numbers = self._nodes, self._numbers
        # A last line without its ending may have been completed since, and is read again.
        while nodes and nodes[-1].offset >= self._end:
            nodes.pop()
        whole, unended = _end_of_whole_lines(file, size), dict[str, int]()
        for place, entry in scan(file, _Entry, self._end, size):
            if entry.type == "session":
                continue
            offset, known = offset_of(place), ChainMap(unended, numbers) if unended else numbers
            parent = parent_number(entry.id, entry.parent_id, known, len(nodes) - 1)
            if isinstance(entry.id, str) and entry.id:
                (numbers if offset < whole else unended)[entry.id] = len(nodes)
            role = entry.message.role if entry.message else None
            nodes.append(Node(place, offset, parent, _OPENERS[_OPENERS.index(role)] if role in _OPENERS else None))
        self._current = self._ancestry(len(nodes) - 1)
        self._end = whole
        self._last_bytes = file.read(self._end - file.seek(max(0, self._end - 256)))

    def _ancestry(self, number: int) -> list[Node]:
        nodes = []
        while number >= 0:
            nodes.append(self._nodes[number])
            number = nodes[-1].parent
        return nodes[::-1]


def _end_of_whole_lines(file: BinaryIO, size: int) -> int:
    file.seek(size - 1)
    return size if file.read(1) == b"\n" else next(lines_backward(file, size))[0]


def _position(nodes: list[Node], place: str) -> int | None:
    offset = offset_of(place)
    position = bisect_left(nodes, offset, key=lambda node: node.offset)
    while position < len(nodes) and nodes[position].offset == offset:
        if nodes[position].place == place:
            return position
        position += 1
    return None
