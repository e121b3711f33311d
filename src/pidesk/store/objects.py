"""Reading one of pi's JSON files, of which pi itself says what is wrong with it. Blocking."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any


def read_object(path: Path) -> dict[str, Any]:
    """Empty if the file is missing or broken."""
    return object_in(path) or {}


def object_in(path: Path) -> dict[str, Any] | None:
    with suppress(OSError, ValueError, RecursionError):
        # A project's file may be a link to a device or a FIFO, which might never end.
        if path.is_file() and isinstance(found := json.loads(path.read_bytes()), dict):
            return found
    return None
