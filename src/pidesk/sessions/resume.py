"""Making a session file safe to hand to pi."""

from pathlib import Path

from pidesk.history.header import CURRENT_VERSION
from pidesk.history.repair import examine, keep_original, write_clean_copy
from pidesk.runtime.lease import Lease
from pidesk.sessions.copying import folder_for_copy
from pidesk.sessions.surroundings import Surroundings


def prepare(path: Path, cwd: Path, around: Surroundings, *, moved: bool, may_write: bool) -> tuple[Path, Lease] | None:
    """The file that pi should open, and its lease. None if that takes a write which is not allowed. Blocking."""
    lease = Lease(path)
    try:
        health = examine(path)
        usable = health.sound and not moved
        if not may_write and not (usable and health.version >= CURRENT_VERSION):
            lease.release()
            return None
        if usable:
            if health.version < CURRENT_VERSION:
                keep_original(path, around.state_dir / "originals")
            return path, lease
        copy = write_clean_copy(path, cwd, folder_for_copy(around.listing, path, cwd))
    except BaseException:
        lease.release()
        raise
    lease.release()
    return copy, Lease(copy)
