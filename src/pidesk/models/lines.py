"""The one place where a line of pi's stream or of a session file becomes JSON."""

import json
import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

Json = dict[str, Any]


def _finite(number: str) -> float | None:
    """NaN and infinity become null, as JavaScript writes them, so that whatever was read can be written again."""
    return value if math.isfinite(value := float(number)) else None


_decode = msgspec.json.Decoder(Json).decode
_decode_at = json.JSONDecoder(strict=False, parse_float=_finite, parse_constant=_finite).raw_decode
# Escaped backslashes and whole pairs are matched first, so that the group holds only a lone surrogate.
_SURROGATES = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)
_RECORD_START = re.compile(r'\{\s*"(?:type|id)"\s*:|^\{|(?<=\})\{')
_MOST_FALSE_STARTS = 200


class Line(NamedTuple):
    records: list[Json]
    junk: str = ""
    """What stood on the line and is no record."""
    clean: bool = False
    """The line was exactly one well-formed record."""


def is_typed(record: Json) -> bool:
    return isinstance(record.get("type"), str)


def read_line(line: bytes, is_record: Callable[[Json], bool] = is_typed) -> Line:
    """Every whole record on a line, which may also hold a BOM, a torn record, or another program's output.

    `is_record` tells a record from an object that was nested in a torn one.
    """
    try:
        record = _decode(line)
    except (ValueError, RecursionError):
        return _salvage(line.decode("utf-8-sig", "replace"), is_record)
    return Line([record], clean=True) if is_typed(record) else Line([], line.decode().strip())


def _salvage(text: str, is_record: Callable[[Json], bool]) -> Line:
    text = _SURROGATES.sub(lambda match: "\\ufffd" if match[1] else match[0], text).strip()
    records: list[Json] = []
    junk: list[str] = []
    position = taken = false_starts = 0
    while false_starts < _MOST_FALSE_STARTS and (match := _RECORD_START.search(text, position)):
        start = match.start()
        try:
            record, position = _decode_at(text, start)
        except (ValueError, RecursionError):
            position = start + 1
            false_starts += 1
            continue
        nested = text[position : position + 1] in (",", "]", "}")
        if not nested and (is_typed(record) if start == 0 else is_record(record)):
            records.append(record)
            junk.append(text[taken:start])
            taken = position
    return Line(records, "".join([*junk, text[taken:]]).strip())


def write_line(record: object) -> bytes:
    """A record as one line, without its ending. ASCII only, so that a lone surrogate cannot fail the write."""
    return json.dumps(record, separators=(",", ":"), allow_nan=False).encode()
