"""The one writer of a batch's folder, and what that folder remembers of earlier runs."""

import hashlib
import json
import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from filelock import FileLock, Timeout
from pathvalidate import is_valid_filename
from pydantic import BaseModel, ValidationError

from pidesk.batches.folder import BatchFolder, Progress
from pidesk.batches.task import Result
from pidesk.batches.task_file import Job
from pidesk.errors import BatchError
from pidesk.models.lines import read_line, write_line
from pidesk.store.files import write_whole

Record = TypeVar("Record", bound=BaseModel)


class _Entry(BaseModel):
    """A line of `journal.jsonl`."""

    id: str
    event: Literal["started", "reset", "spent", "running"]
    """`reset`: it may start again. `spent`: an attempt cost this much, and has no line in the results."""
    fingerprint: str = ""
    in_place: bool = False
    cost: float = 0
    so_far: float = 0
    """With `running`: what the attempt has cost by now, which counts if a crash leaves no later word of it."""


@contextmanager
def open_ledger(path: Path) -> Iterator["Ledger"]:
    folder = BatchFolder(path)
    with ExitStack() as held:
        try:
            path.mkdir(parents=True, exist_ok=True)
            taken = [file for file in (folder.results_file, folder.progress_file) if file.exists()]
            if taken and not (path / "journal.jsonl").exists():
                raise BatchError(f"{taken[0]} has no journal.jsonl of a batch beside it. Choose another folder.")
            held.enter_context(FileLock(path / ".lock", timeout=0, thread_local=False))
            ledger = Ledger(folder)
        except Timeout:
            raise BatchError(f"A batch is already running in {path}. Wait for it, or choose another folder.") from None
        except OSError as error:
            raise BatchError(f"Cannot use {path} for the results: {error.strerror}. Choose another folder.") from None
        yield ledger


class Ledger:
    """Its writes do not yield to the event loop, so a cancellation cannot come between a task's files and its line."""

    def __init__(self, folder: BatchFolder) -> None:
        self.folder = folder
        self._journal = folder.path / "journal.jsonl"
        self._started: dict[str, _Entry] = {}
        self._running: dict[str, float] = {}
        self.cost = 0.0
        """Of all runs, with the attempts that left no result."""
        for entry in _recover(self._journal, _Entry):
            self._apply(entry)
        self.results = {result.id: result for result in _recover(folder.results_file, Result)}
        self.cost += sum(result.cost for result in self.results.values())
        for name in self._running.keys() - self.results.keys():
            self.spend(name, self._running[name])

    def refuse_changed(self, jobs: Sequence[Job], again: Collection[str]) -> None:
        """A result must not pass for that of another task."""
        for job in jobs:
            entry = self._started.get(job.id)
            if entry and entry.fingerprint != job.fingerprint and job.id in self.results and job.id not in again:
                raise BatchError(
                    f"The task {job.id!r} has changed since its result was written to {self.folder.results_file}. "
                    "Give it a new id, or choose another folder."
                )

    def touched(self, job: Job) -> bool:
        """It began to work in place."""
        return job.in_place and job.id in self._started and self._started[job.id].in_place

    def start(self, job: Job) -> None:
        self._note(_Entry(id=job.id, event="started", fingerprint=job.fingerprint, in_place=job.in_place))

    def reset(self, ids: Collection[str]) -> None:
        """Lets these tasks run again, and takes their lines out of the results."""
        for name in ids:
            self._note(_Entry(id=name, event="reset"))
        if dropped := [self.results.pop(name) for name in ids if name in self.results]:
            lines = b"".join(map(_line, self.results.values()))
            self._replace(self.folder.results_file, lines, durable=True)
            for result in dropped:
                self.cost -= result.cost
                self.spend(result.id, result.cost)

    def note_running(self, name: str, cost: float) -> None:
        with suppress(BatchError):  # The task's result will meet the same fault, and report it.
            self._note(_Entry(id=name, event="running", so_far=cost))

    def spend(self, name: str, cost: float) -> None:
        if cost:
            self._note(_Entry(id=name, event="spent", cost=cost))

    def finish(self, result: Result, session: bytes = b"", patch: bytes | None = None) -> Result:
        stem = _file_name(result.id)
        files = {"session": (f"sessions/{stem}.jsonl", session or None), "patch": (f"patches/{stem}.patch", patch)}
        paths = {field: None if content is None else name for field, (name, content) in files.items()}
        try:
            result = Result.model_validate_json(_line(result.model_copy(update=paths)))
        except ValueError:  # Nested too deeply to be read back, which would stop the next run.
            result = result.model_copy(update={**paths, "answer": json.dumps(result.answer)})
        with self._writing():
            for name, content in files.values():
                if content is not None:
                    (self.folder.path / name).parent.mkdir(exist_ok=True)
                    (self.folder.path / name).write_bytes(content)
            _append(self.folder.results_file, _line(result))
        self.results[result.id] = result
        self.cost += result.cost
        return result

    def show(self, progress: Progress) -> None:
        with suppress(BatchError):  # Windows refuses while a reader has the file open. The next one will do.
            self._replace(self.folder.progress_file, progress.model_dump_json().encode())

    def _note(self, entry: _Entry) -> None:
        with self._writing():
            line = entry.model_dump_json(exclude_defaults=True).encode() + b"\n"
            _append(self._journal, line, durable=entry.in_place)
        self._apply(entry)

    def _apply(self, entry: _Entry) -> None:
        self.cost += entry.cost
        self._running.pop(entry.id, None)
        if entry.event == "running":
            self._running[entry.id] = entry.so_far
        elif entry.event == "started":
            self._started[entry.id] = entry
        elif entry.event == "reset":
            self._started.pop(entry.id, None)

    def _replace(self, path: Path, content: bytes, durable: bool = False) -> None:
        with self._writing():
            write_whole(path, content, mode=0o666, durable=durable)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            advice = "Mend that, and run the batch again to go on."
            raise BatchError(f"Cannot write to {self.folder.path}: {error.strerror}. {advice}") from error


def _append(path: Path, content: bytes, durable: bool = False) -> None:
    with path.open("ab") as file:
        file.write(content)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _line(result: Result) -> bytes:
    """Through the decoder of pi's lines, which replaces the lone surrogates that a model or a check can produce."""
    fields = result.model_dump()
    try:
        return msgspec.json.encode(fields) + b"\n"
    except UnicodeEncodeError:
        return msgspec.json.encode(read_line(write_line({"type": "result", "is": fields})).records[0]["is"]) + b"\n"


def _recover(path: Path, kind: type[Record]) -> list[Record]:
    """Reads a file of lines, and cuts off the part of a last line that a crash left."""
    records = []
    with path.open("a+b") as file:
        file.seek(0)
        for number, line in enumerate(file, 1):
            whole = line.endswith(b"\n")
            try:
                if line.strip():
                    records.append(kind.model_validate_json(line.removeprefix(b"\xef\xbb\xbf")))
            except ValidationError:
                if whole:
                    raise BatchError(f"{path}, line {number}, is damaged. Mend or delete that line.") from None
                file.truncate(file.tell() - len(line))
                break
            if not whole:
                file.write(b"\n")
                break
    return records


def _file_name(name: str) -> str:
    """Its own for each id, also where the file system ignores case."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,79}", name) and is_valid_filename(name):
        return name
    return f"{re.sub(r'[^A-Za-z0-9]+', '-', name)[:60].strip('-')}+{hashlib.sha256(name.encode()).hexdigest()[:12]}"
