"""The few facts about a session that a list shows, read from the two ends of its file."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import msgspec

from pidesk.errors import SessionFileError
from pidesk.history.file import lines_backward, lines_forward, opened, records_of
from pidesk.models.lines import Json

LONGEST_TITLE = 200
_LINES_SEARCHED_FOR_A_PROMPT = 1000


class Summary(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """There is one for every file, so it is quick to make, and the garbage collector passes it by."""

    path: str
    size: int
    mtime_ns: int
    id: str
    cwd: str
    name: str
    first_prompt: str
    updated: float
    """When the last message was written, in seconds since 1970."""
    started: float = 0
    """The later of the header and the first prompt: pi may be started long before it, and a fork long after."""
    named: float = 0
    """When `name` was given."""

    @property
    def title(self) -> str:
        return self.name or self.first_prompt


def summarise(path: Path, earlier: Summary | None = None) -> Summary:
    """With an earlier summary of a file that has only grown, just the new part is searched for a name."""
    with opened(path) as file:
        stat = os.fstat(file.fileno())
        header, prompt, prompted = _opening(file)
        if not header and prompt is None:
            raise SessionFileError(f"{path} is not a pi session: it has no session header and no prompt.")
        session_id = _text(header, "id") or os.fsencode(path.stem).decode(errors="replace").rpartition("_")[2]
        grown = earlier if earlier and earlier.id == session_id and earlier.size < stat.st_size else None
        # The last line seen may have been half written, so the search overlaps it.
        start = max(0, grown.size - 4096) if grown else 0
        name, named = (grown.name, grown.named) if grown else ("", 0.0)
        if naming := next(_last(file, "session_info", stat.st_size, start), None):
            name, named = one_line(_text(naming, "name")), time_of(naming) or 0.0
        updated = time_of(next(_last(file, "message", stat.st_size), header)) or stat.st_mtime
    cwd = _text(header, "cwd")
    started = max(time_of(header) or 0.0, prompted or 0.0) or updated
    return Summary(
        str(path), stat.st_size, stat.st_mtime_ns, session_id, cwd, name, prompt or "", updated, started, named
    )


def one_line(text: str) -> str:
    return " ".join(text.lstrip()[: LONGEST_TITLE * 2].split())[:LONGEST_TITLE]


def _opening(file: BinaryIO) -> tuple[Json, str | None, float | None]:
    """A session with no prompt goes by its first `!` command."""
    header: Json = {}
    command = None
    for _, line in islice(lines_forward(file), _LINES_SEARCHED_FOR_A_PROMPT):
        for record in records_of(line).records:
            match record:
                case {"type": "session"} if not header:
                    header = record
                case {"message": {"role": "user", "content": str(text)}}:
                    return header, one_line(text), time_of(record)
                case {"message": {"role": "user", "content": list(blocks)}}:
                    return header, one_line(" ".join(_text(block, "text") for block in blocks)), time_of(record)
                case {"message": {"role": "bashExecution", "command": str(text)}} if command is None:
                    command = one_line(f"!{text}")
    return header, command, None


def _last(file: BinaryIO, kind: str, end: int, start: int = 0) -> Iterator[Json]:
    for _, line in lines_backward(file, end, start, holding=kind.encode()):
        yield from (record for record in reversed(records_of(line).records) if record["type"] == kind)


def _text(record: object, field: str) -> str:
    value = record.get(field) if isinstance(record, dict) else None
    return value if isinstance(value, str) else ""


def time_of(record: Json) -> float | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(_text(record, "timestamp")).timestamp()
    return None
