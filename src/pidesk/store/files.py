"""Writing a file so that no reader ever finds half of it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def write_whole(path: Path, content: bytes, *, mode: int = 0o600, durable: bool = False) -> None:
    """Replaces the file in one step, for its owner only unless `mode` says otherwise. Blocking."""
    with scratch_beside(path, mode) as (scratch, file):
        file.write(content)
        if durable:
            file.flush()
            os.fsync(file.fileno())
        file.close()
        scratch.replace(path)


@contextmanager
def scratch_beside(path: Path, mode: int = 0o666) -> Iterator[tuple[Path, BinaryIO]]:
    """A new file on the same file system. It is removed unless it was closed and moved."""
    scratch = path.with_name(f".pidesk-{secrets.token_hex(6)}.tmp")
    try:
        with open(scratch, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield scratch, file
    finally:
        with suppress(OSError):
            scratch.unlink()
