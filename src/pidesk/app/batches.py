"""Reads this machine's batches for the page, while other processes run them. All of it is blocking."""

import threading
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Literal

from pidesk.app.batch_views import BatchRow, BatchSummary, BatchTable, answer_of, key_of
from pidesk.batches.folder import BatchFolder
from pidesk.batches.known import known
from pidesk.batches.task import Result, Status
from pidesk.errors import FeatureError
from pidesk.workspace.files.disk import read_start, refusing

PAGE = 100
_RUNNING_NAMED = 20
_LARGEST_PATCH = 50 * 10**6

Order = Literal["ended", "seconds", "cost"]


def summaries(state: Path) -> list[BatchSummary]:
    """Those that run come first, then the newest."""
    found = [BatchSummary.of(key, folder, now) for key, folder in known(state).items() if (now := folder.progress())]
    return sorted(found, key=lambda batch: (batch.state != "running", -batch.started))


class ShownBatch:
    def __init__(self, state: Path, key: str) -> None:
        if not (folder := known(state).get(key)) or not (progress := folder.progress()):
            raise FeatureError("batch_gone")
        self._key, self._folder, self._progress = key, folder, progress

    def table(self, status: Status | None, text: str, order: Order, start: int) -> BatchTable:
        """In the order of their ends, so that new results move no row; else the largest first."""
        found = [result for result in self._results().values() if status in (None, result.status)]
        if text := text.strip().casefold():
            found = [one for one in found if text in f"{one.id}\n{one.error or ''}\n{answer_of(one)}".casefold()]
        if order != "ended":
            found.sort(key=attrgetter(order), reverse=True)
        start = min(start, max(len(found) - 1, 0) // PAGE * PAGE)
        return BatchTable(
            batch=BatchSummary.of(self._key, self._folder, self._progress),
            running=self._progress.running[:_RUNNING_NAMED],
            rows=[BatchRow.of(result) for result in found[start : start + PAGE]],
            matching=len(found),
            start=start,
            previous=max(start - PAGE, 0) if start else None,
            next=start + PAGE if start + PAGE < len(found) else None,
        )

    def result(self, task: str) -> Result:
        if not (result := self._results().get(task)):
            raise FeatureError("batch_gone")
        return result

    def file(self, task: str, kind: Literal["session", "patch"]) -> Path:
        named = getattr(self.result(task), kind)
        if not (path := self._folder.file(named)):
            raise FeatureError("batch_outside", named or kind)
        return path

    def patch(self, task: str) -> bytes:
        with refusing(path := self.file(task, "patch")):
            if (size := path.stat().st_size) > _LARGEST_PATCH:
                raise FeatureError("too_large", f"{_LARGEST_PATCH // 10**6} MB")
            return read_start(path, size)

    def _results(self) -> dict[str, Result]:
        with refusing(self._folder.results_file):
            return _followed(self._folder.path, self._progress.started).read()


class _Followed:
    """A results file, of which each look reads only what was added."""

    def __init__(self, folder: BatchFolder) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._results: dict[str, Result] = {}
        self._inode = self._offset = 0

    def read(self) -> dict[str, Result]:
        with self._lock:
            if not self._folder.results_file.is_file():
                return {}
            found = self._folder.results_file.stat()
            if found.st_ino != self._inode or found.st_size < self._offset:
                self._results, self._inode, self._offset = {}, found.st_ino, 0
            added, self._offset = self._folder.results(self._offset)
            if added:  # A new dict, since another thread may be going through the old one.
                self._results = self._results | {key_of(result): result for result in added}
            return self._results


@lru_cache(maxsize=3)
def _followed(folder: Path, started: float) -> _Followed:
    """Each run gets its own, since it may have rewritten the file."""
    return _Followed(BatchFolder(folder))
