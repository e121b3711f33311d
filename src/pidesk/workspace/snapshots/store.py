"""Snapshots of folders."""

import asyncio
import hashlib
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from pidesk.errors import FeatureError
from pidesk.workspace.snapshots import limits

if TYPE_CHECKING:
    from pidesk.workspace.snapshots.repository import Repository

_PRUNE_EVERY = 3600
_REFUSED_FOR = 300
# Their own, so that snapshots queued behind a slow one cannot take the threads that turns need.
_THREADS = ThreadPoolExecutor(16, "snapshots")


class Snapshots:
    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir
        self._refused: dict[Path, tuple[float, FeatureError]] = {}

    def of(self, folder: Path) -> "Repository":
        return _repository(self._state_dir.resolve(), folder.resolve())

    async def take(self, folder: Path) -> str:
        """The id of a git tree with the folder's files as they are now, byte for byte. Ignored files are left out."""
        return await asyncio.wrap_future(_THREADS.submit(self._take, folder))

    async def git(self, folder: Path, *args: str, stdin: bytes = b"") -> bytes:
        """Run git in our own repository for this folder, which has its trees and blobs. It has no work tree."""

        def run() -> bytes:
            (repository := self.of(folder)).create()
            return repository.run(*args, stdin=stdin)

        return await asyncio.to_thread(run)

    def _take(self, folder: Path) -> str:
        repository, began = self.of(folder), time.monotonic()
        folder = repository.folder
        if not folder.is_dir():
            raise FeatureError("no_path", folder)
        if Path.home().resolve().is_relative_to(folder) or folder == folder.parent:
            raise FeatureError("bad_file", folder, "A home folder, or one above it, gets no snapshots.")
        with repository.lock:
            until, refusal = self._refused.get(folder, (0, None))
            if refusal and began < until:
                raise FeatureError(refusal.code, refusal.subject)
            try:
                tree = repository.take()
                _prune_in_time(repository.git_dir.parent)
            except FeatureError as error:
                if error.code == "too_many" and time.monotonic() - began > limits.LISTING_SECONDS / 10:
                    self._refused[folder] = (time.monotonic() + _REFUSED_FOR, error)  # Finding out was slow.
                raise
            except OSError as error:
                raise FeatureError("file_failed", error.filename or folder, error.strerror) from error
        return tree


@lru_cache(maxsize=16)
def _repository(state_dir: Path, folder: Path) -> "Repository":
    """One for the whole process, as it remembers which files it has read."""
    from pidesk.workspace.snapshots.repository import Repository

    name = hashlib.sha256(os.fsencode(folder)).hexdigest()[:20]
    return Repository(state_dir / "snapshots" / name, folder, state_dir)


def _prune_in_time(root: Path) -> None:
    from pidesk.workspace.snapshots.pruning import prune

    def quietly() -> None:
        with suppress(OSError):  # Another server prunes too.
            prune(root)

    stamp = root / "pruned"
    if not stamp.exists():
        stamp.touch()
    elif abs(time.time() - stamp.stat().st_mtime) > _PRUNE_EVERY:
        stamp.touch()
        threading.Thread(target=quietly, name="prune snapshots", daemon=True).start()
