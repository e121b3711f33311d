"""Reading a session file from either end, by byte offset, at a cost that does not depend on its size."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from pidesk.errors import FeatureError, SessionFileError
from pidesk.models.crowding import MOST_VALUES, is_crowded, marks_in
from pidesk.models.lines import Json, Line, is_typed, read_line

PLACE = r"([0-9]{1,15})_([0-9]{1,6})"
_FIRST_BLOCK = 1 << 15
_LARGEST_BLOCK = 1 << 22
_BLOCK_AHEAD = 1 << 18


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise SessionFileError(f"Cannot read the session file {path}: {error.strerror}.") from error


def records_of(line: bytes) -> Line:
    return read_line(line, lambda record: is_typed(record) and "timestamp" in record)


def lines_forward(file: BinaryIO, start: int = 0) -> Iterator[tuple[int, bytes]]:
    """Each line with its offset, and with its ending where it has one."""
    file.seek(start)
    size = 0
    # In growing blocks, since at each read of the file's small buffer another thread may take the interpreter.
    while block := file.read(size) + file.readline():
        for line in io.BytesIO(block):
            yield start, line
            start += len(line)
        size = min(2 * len(block), _BLOCK_AHEAD)


def refuse_crowded(file: BinaryIO) -> None:
    """For a session that comes from elsewhere, before any of it is parsed."""
    for _, line in lines_forward(file):
        # On a damaged line, a record can be found in what looks like a string.
        if len(line) > MOST_VALUES and marks_in(line) > MOST_VALUES and (is_crowded(line) or _is_damaged(line)):
            raise FeatureError("too_large", f"{MOST_VALUES:,} JSON values on a line")


def _is_damaged(line: bytes) -> bool:
    try:
        msgspec.json.decode(line, type=msgspec.Raw)
    except (ValueError, RecursionError):
        return True
    return False


def lines_backward(file: BinaryIO, end: int, start: int = 0, holding: bytes = b"") -> Iterator[tuple[int, bytes]]:
    """The lines between two offsets that hold some bytes, last first. Blank lines may be among them."""
    size, end = _FIRST_BLOCK, min(end, file.seek(0, 2))  # Past the end, the block would grow without limit.
    while end > start:
        offset = max(start, end - size)
        file.seek(offset)
        block = file.read(end - offset)
        # Unless the block begins at `start`, its first line is only the end of one, and is left to the next block.
        first = block.find(b"\n", 0, len(block) - 1) + 1 if offset > start else 0
        if offset > start and not first:
            size *= 4
            continue
        stop = len(block)
        while stop >= first and (found := block.rfind(holding, first, stop)) >= 0:
            begin = max(first, block.rfind(b"\n", first, found) + 1)
            ending = block.find(b"\n", found, stop)
            yield offset + begin, block[begin : ending if ending >= 0 else stop]
            stop = begin - 1
        end = offset + first
        size = min(size * 4, _LARGEST_BLOCK)


def place_of(offset: int, index: int) -> str:
    """Names the `index`th record on the line at `offset`. Appending to the file leaves the name valid."""
    return f"{offset}_{index}"


def offset_of(place: str) -> int:
    return int(place.partition("_")[0])


def header_of(path: Path) -> Json:
    """The record on the first line, or an empty one."""
    return record_at(path, place_of(0, 0)) or {}


def record_at(path: Path, place: str) -> Json | None:
    if not (match := re.fullmatch(PLACE, place)):
        return None
    with opened(path) as file:
        file.seek(int(match[1]))
        records = records_of(file.readline()).records[int(match[2]) :]
    return records[0] if records else None
