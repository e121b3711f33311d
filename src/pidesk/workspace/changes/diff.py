"""Two versions of a file, as hunks with the changed words marked."""

import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from pidesk.errors import FeatureError
from pidesk.runtime.programs import on_path
from pidesk.transcript.hidden import visible
from pidesk.transcript.items import View
from pidesk.workspace.changes.words import Words

LARGEST = 5_000_000
MOST_ROWS = 100_000
_LONGEST_LINE = 5000
_CONTEXT = 3
_RANGES = re.compile(rb"^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@", re.MULTILINE)

Kind = Literal["text", "binary", "huge", "filtered", "submodule"]
"""Only text has hunks. `filtered` is what git stores in another form, as with LFS."""
Change = Literal["same", "added", "removed"]


@dataclass(slots=True)  # Quicker to make than a model, and there are tens of thousands.
class DiffLine:
    change: Change
    old: int | None
    new: int | None
    parts: list[str]
    """Its text, in which every second part is changed words."""
    note: Literal["crlf", "no_newline", "cut"] | None
    """`crlf` only where the two versions have both kinds of ending."""


class Hunk(View):
    lines: list[DiffLine]


class FileDiff(View):
    path: str
    kind: Kind = "text"
    added: int = 0
    removed: int = 0
    hunks: list[Hunk] = []  # noqa: RUF012


class Block(NamedTuple):
    """Lines that were replaced, counted from 0."""

    old: range
    new: range


def lines_of(content: bytes) -> list[bytes]:
    """With their endings. As for git, only LF ends a line."""
    return BytesIO(content).readlines()


def diff_of(path: str, old: bytes | None, new: bytes | None) -> FileDiff:
    """None is a file that does not exist. Blocking."""
    old, new = old or b"", new or b""
    if max(len(old), len(new)) > LARGEST:
        return FileDiff(path=path, kind="huge")
    if b"\0" in old[:8000] or b"\0" in new[:8000]:
        return FileDiff(path=path, kind="binary")
    groups = hunks_of(old, new)
    added = sum(len(block.new) for group in groups for block in group)
    removed = sum(len(block.old) for group in groups for block in group)
    if added + removed > MOST_ROWS:
        return FileDiff(path=path, kind="huge", added=added, removed=removed)
    drawing = Drawing(old, new, Words())
    return FileDiff(path=path, added=added, removed=removed, hunks=[Hunk(lines=[*drawing.hunk(g)]) for g in groups])


def hunks_of(old: bytes, new: bytes) -> list[list[Block]]:
    """Blocks whose context touches make one hunk. Blocking."""
    groups: list[list[Block]] = []
    for block in _blocks(old, new):
        if not groups or block.old.start - groups[-1][-1].old.stop > 2 * _CONTEXT:
            groups.append([])
        groups[-1].append(block)
    return groups


def _blocks(old: bytes, new: bytes) -> list[Block]:
    """git matches the lines, since difflib takes quadratic time."""
    if old == new:
        return []
    if not (old and new and (program := next(on_path("git"), None))):
        return [Block(range(len(lines_of(old))), range(len(lines_of(new))))]
    # No configuration and no repository has a say.
    env = {"GIT_CONFIG_NOSYSTEM": "1", "GIT_CONFIG_GLOBAL": os.devnull, "GIT_DIR": os.devnull}
    env |= {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    with TemporaryDirectory(prefix="pidesk-diff-") as folder:
        Path(folder, "old").write_bytes(old)
        Path(folder, "new").write_bytes(new)
        command = [str(program), "diff", "--no-index", "--text", "--unified=0", "old", "new"]
        done = subprocess.run(command, cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True)
    if not (found := _RANGES.findall(done.stdout)):
        raise FeatureError("git_failed", detail=done.stderr.decode(errors="replace"))
    return [Block(_range(*numbers[:2]), _range(*numbers[2:])) for numbers in found]


def _range(first: bytes, count: bytes) -> range:
    length = int(count or 1)
    start = int(first) - bool(length)  # An empty range is named by the line before it.
    return range(start, start + length)


class Drawing:
    def __init__(self, old: bytes, new: bytes, words: Words) -> None:
        self._old, self._new = lines_of(old), lines_of(new)
        self._mixed = 0 < old.count(b"\r\n") + new.count(b"\r\n") < old.count(b"\n") + new.count(b"\n")
        self._words = words

    def hunk(self, blocks: list[Block]) -> Iterator[DiffLine]:
        at = max(0, blocks[0].old.start - _CONTEXT)
        for block in blocks:
            yield from self._same(range(at, block.old.start), block.new.start - block.old.start)
            before, after = [[_text(self._old[n])] for n in block.old], [[_text(self._new[n])] for n in block.new]
            for index in range(min(len(before), len(after))):
                before[index], after[index] = self._words.mark(before[index][0], after[index][0])
            for number, parts in zip(block.old, before, strict=True):
                yield self._line("removed", number + 1, None, parts, self._old[number])
            for number, parts in zip(block.new, after, strict=True):
                yield self._line("added", None, number + 1, parts, self._new[number])
            at = block.old.stop
        yield from self._same(range(at, min(at + _CONTEXT, len(self._old))), blocks[-1].new.stop - at)

    def _same(self, numbers: range, shift: int) -> Iterator[DiffLine]:
        return (self._line("same", n + 1, n + 1 + shift, [_text(self._old[n])], self._old[n]) for n in numbers)

    def _line(self, change: Change, old: int | None, new: int | None, parts: list[str], raw: bytes) -> DiffLine:
        line = DiffLine(change=change, old=old, new=new, parts=parts, note=None)
        if len(raw) > _LONGEST_LINE:
            line.note = "cut"
        elif change != "same" and not raw.endswith(b"\n"):
            line.note = "no_newline"
        elif change != "same" and self._mixed and raw.endswith(b"\r\n"):
            line.note = "crlf"
        return line


def _text(line: bytes) -> str:
    text = line[:_LONGEST_LINE].removesuffix(b"\n").removesuffix(b"\r").decode(errors="backslashreplace")
    return text if text.replace("\t", "").isprintable() else visible(text)
