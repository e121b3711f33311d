"""A patch that `git diff` wrote, as the diffs of its files."""

import codecs
import re
from collections.abc import Iterator

from pidesk.transcript.hidden import visible
from pidesk.workspace.changes.diff import LARGEST, MOST_ROWS, Block, Drawing, FileDiff, Hunk, lines_of
from pidesk.workspace.changes.words import Words

# Each line of content starts with a sign, and a line of binary data holds no space, so neither can pass for these.
_FILE = re.compile(rb"^diff --git ", re.MULTILINE)
_HUNK = re.compile(rb"^@@ -(\d{1,12})(?:,\d+)? \+(\d{1,12})(?:,\d+)? @@.*\n", re.MULTILINE)
_BINARY = re.compile(rb"^(?:GIT binary patch|Binary files )", re.MULTILINE)
_MOVED = re.compile(rb"^(?:rename|copy) (?:from|to) (.*)", re.MULTILINE)
_ESCAPE = re.compile(rb'\\(?:[0-3][0-7]{2}|[abtnvfr"\\])')


def sections_of(patch: bytes) -> list[bytes]:
    """One for each file."""
    return _FILE.split(patch)[1:]


def outline_of(section: bytes) -> FileDiff:
    """All but the hunks."""
    head, *rest = _HUNK.split(section)
    added, removed = (sum((b"\n" + body).count(sign) for body in rest[2::3]) for sign in (b"\n+", b"\n-"))
    diff = FileDiff(path=_path(head), added=added, removed=removed)
    if _BINARY.search(head):
        diff.kind = "binary"
    elif len(section) > LARGEST or added + removed > MOST_ROWS:
        diff.kind = "huge"
    return diff


def diff_in(section: bytes) -> FileDiff:
    """Blocking."""
    diff, words = outline_of(section), Words()
    if diff.kind == "text":
        _, *rest = _HUNK.split(section)
        for old, new, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            diff.hunks.extend(_hunk(int(old), int(new), body, words))
    return diff


def _hunk(first_old: int, first_new: int, body: bytes, words: Words) -> Iterator[Hunk]:
    old: list[bytes] = []
    new: list[bytes] = []
    blocks: list[Block] = []
    start = None
    for line in [*lines_of(body), b" "]:  # The last one ends an open block, and is empty.
        sign = line[:1]
        if sign == b"\\":  # "No newline at end of file", said of the line before
            for side in (old, new) if start is None else (new,) if len(new) > start[1] else (old,):
                side[-1:] = [last.removesuffix(b"\n") for last in side[-1:]]
        elif sign in b"+-":
            start = start or (len(old), len(new))
            (new if sign == b"+" else old).append(line[1:])
        else:
            if start:
                blocks.append(Block(range(start[0], len(old)), range(start[1], len(new))))
            start = None
            old.append(line[1:] or line.strip(b" "))
            new.append(old[-1])
    texts = b"".join(old), b"".join(new)
    # In a damaged patch, lines run together.
    if not blocks or blocks[-1].old.stop > len(lines_of(texts[0])) or blocks[-1].new.stop > len(lines_of(texts[1])):
        return
    lines = [*Drawing(*texts, words).hunk(blocks)]
    for drawn in lines:
        drawn.old = drawn.old and drawn.old + first_old - 1
        drawn.new = drawn.new and drawn.new + first_new - 1
    yield Hunk(lines=lines)


def _path(head: bytes) -> str:
    if moved := _MOVED.findall(head):
        return " → ".join(map(_name, moved))
    # `a/NAME b/NAME`, where the name may hold spaces.
    both = head.partition(b"\n")[0]
    return _name(both[: len(both) // 2]).removeprefix("a/")


def _name(written: bytes) -> str:
    """git quotes an unusual name as C does."""
    if written.startswith(b'"'):
        written = _ESCAPE.sub(lambda found: codecs.decode(found[0], "unicode_escape").encode("latin-1"), written[1:-1])
    return visible(written.decode(errors="replace"))
