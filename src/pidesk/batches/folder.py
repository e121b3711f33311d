"""A batch's folder as a reader sees it, also while the batch runs."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import psutil
from pydantic import BaseModel, Field, ValidationError

from pidesk.batches.task import Result

State = Literal["running", "done", "stopped", "budget", "rate_limited"]


class Progress(BaseModel):
    """`batch.json`. The counts and the cost include earlier runs."""

    state: State = "running"
    """`stopped` is Ctrl+C or a crash. With that and the two after it, tasks are left."""
    tasks: int = 0
    ok: int = 0
    failed: int = 0
    timeout: int = 0
    running: list[str] = Field(default_factory=list)
    cost: float = 0
    budget: float | None = None
    slowed: bool = False
    """A provider's rate limit holds the batch back."""
    pid: int = 0
    started: float = 0
    """Of this run, in seconds since 1970. A new run may have rewritten `results.jsonl`."""
    updated: float = 0

    @property
    def finished(self) -> int:
        return self.ok + self.failed + self.timeout


class BatchFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.results_file = path / "results.jsonl"
        self.progress_file = path / "batch.json"

    def progress(self) -> Progress | None:
        """None where there is no batch. A run whose process is gone reads as `stopped`."""
        try:
            progress = Progress.model_validate_json(self.progress_file.read_bytes())
        except (OSError, ValidationError):
            return None
        if progress.state == "running" and not _lives(progress):
            return progress.model_copy(update={"state": "stopped", "running": [], "slowed": False})
        return progress

    def results(self, offset: int = 0) -> tuple[list[Result], int]:
        """The results on the whole lines from a byte offset, and the offset to go on from."""
        found = []
        with suppress(FileNotFoundError), self.results_file.open("rb") as file:
            file.seek(offset)
            for line in file:
                if not line.endswith(b"\n"):
                    break
                offset += len(line)
                with suppress(ValidationError):
                    found.append(Result.model_validate_json(line))
        return found, offset

    def file(self, relative: str | None) -> Path | None:
        """A result's `session` or `patch`, if that is a file inside the folder."""
        with suppress(OSError, ValueError, RuntimeError):
            path = (self.path / (relative or "")).resolve()
            if path.is_relative_to(self.path.resolve()) and path.is_file():
                return path
        return None


def _lives(progress: Progress) -> bool:
    try:
        process = psutil.Process(progress.pid)
        # One that began after the run has only inherited the id. The system's start times are a little inexact.
        return process.status() != psutil.STATUS_ZOMBIE and process.create_time() < progress.started + 5
    except (psutil.Error, ValueError, OverflowError):
        return False
