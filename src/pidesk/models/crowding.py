"""JSON of tiny values takes up to thirty times its size once it is parsed, so they are counted first."""

import json
from typing import Any

MOST_VALUES = 1_000_000
TOO_MANY = f"more than {MOST_VALUES:,} JSON values"
_BLOCK = 1 << 16


def marks_in(data: bytes) -> int:
    """As many values as any reading of it could find, at most."""
    return sum(map(data.count, b",[{"))


def is_crowded(data: bytes | str, most: int = MOST_VALUES) -> bool:
    """Whether its lists and objects hold more than `most` values together. An empty one counts as holding one."""
    if len(data) <= most:
        return False
    data = data.encode(errors="replace") if isinstance(data, str) else data
    if marks_in(data) <= most:
        return False
    if b"\0" in data:  # UTF-16 or UTF-32, whose strings are not told apart below.
        return True
    data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    values = quotes = 0
    for start in range(0, len(data), _BLOCK):
        parts = data[start : start + _BLOCK].split(b'"')
        values += marks_in(b"".join(parts[quotes % 2 :: 2]))  # Every other part is a string.
        quotes += len(parts) - 1
        if values > most:
            return True
    return False


def parse_counted(data: bytes | str) -> Any:
    """`json.loads` for text from outside. Too many values, or too deep a nesting, are a `JSONDecodeError` too."""
    if is_crowded(data):
        raise json.JSONDecodeError(f"It holds {TOO_MANY}", "", 0)
    try:
        return json.loads(data)
    except RecursionError:
        raise json.JSONDecodeError("It is nested too deeply", "", 0) from None
