"""The batches of this machine: one small file each in the state folder, so that many can be noted at once."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from pidesk.batches.folder import BatchFolder


def note(state: Path, folder: Path) -> str:
    """Returns the batch's key."""
    path = os.fsencode(folder.resolve())
    key = hashlib.sha256(path).hexdigest()[:16]
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    (state / "batches").mkdir(exist_ok=True)
    (state / "batches" / key).write_bytes(path)
    return key


def known(state: Path) -> dict[str, BatchFolder]:
    """By key. A folder that no longer holds a batch is left out."""
    found = {}
    for entry in (state / "batches").glob("*"):
        with suppress(OSError, ValueError):
            folder = BatchFolder(Path(os.fsdecode(entry.read_bytes())))
            if folder.path.is_absolute() and folder.progress_file.is_file():
                found[entry.name] = folder
    return found
