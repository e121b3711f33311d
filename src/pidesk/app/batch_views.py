"""What the page is told of batches."""

import hashlib
import json
from typing import Self

from pidesk.batches.folder import BatchFolder, Progress, State
from pidesk.batches.task import Result, Status
from pidesk.transcript.items import View
from pidesk.workspace.files.disk import printable

_GIST = 200
_LONGEST_TEXT = 100_000
_MOST_DENIALS = 200


def key_of(result: Result) -> str:
    """An id may hold anything, so this stands for it in an address."""
    return hashlib.sha256(result.id.encode()).hexdigest()[:24]


def answer_of(result: Result, indent: int | None = None) -> str:
    if result.answer is None or isinstance(result.answer, str):
        return result.answer or ""
    return json.dumps(result.answer, ensure_ascii=False, indent=indent)


class BatchSummary(View):
    key: str
    name: str
    folder: str
    state: State
    slowed: bool
    total: int
    ok: int
    failed: int
    timeout: int
    running: int
    cost: float
    budget: float | None
    started: float

    @classmethod
    def of(cls, key: str, folder: BatchFolder, progress: Progress) -> Self:
        return cls(
            key=key,
            name=printable(folder.path.name),
            folder=printable(folder.path),
            total=progress.tasks,
            running=len(progress.running),
            **progress.model_dump(exclude={"running"}),
        )


class BatchRow(View):
    key: str
    id: str
    status: Status
    gist: str
    """The start of the error, or else of the answer."""
    denied: int
    seconds: float
    cost: float

    @classmethod
    def of(cls, result: Result) -> Self:
        gist = (result.error or answer_of(result))[:_GIST]
        facts = result.model_dump(include={"id", "status", "seconds", "cost"})
        return cls(key=key_of(result), gist=gist, denied=len(result.denied), **facts)


class BatchTable(View):
    batch: BatchSummary
    running: list[str]
    """The first few ids."""
    rows: list[BatchRow]
    matching: int
    start: int
    previous: int | None
    next: int | None


class BatchCheck(View):
    passed: bool
    exit_code: int | None
    output: str


class BatchDenial(View):
    tool: str
    reason: str


class BatchResult(View):
    id: str
    status: Status
    answer: str
    error: str
    cut: bool
    """Not all of the answer, the error or the denials is here."""
    tokens: int
    seconds: float
    cost: float
    check: BatchCheck | None
    denied: list[BatchDenial]
    has_session: bool
    has_patch: bool

    @classmethod
    def of(cls, result: Result) -> Self:
        answer, error = answer_of(result, indent=2), result.error or ""
        return cls(
            answer=answer[:_LONGEST_TEXT],
            error=error[:_LONGEST_TEXT],
            cut=max(len(answer), len(error)) > _LONGEST_TEXT or len(result.denied) > _MOST_DENIALS,
            tokens=sum(result.usage.model_dump().values()),
            denied=[BatchDenial(**denial.model_dump()) for denial in result.denied[:_MOST_DENIALS]],
            has_session=bool(result.session),
            has_patch=bool(result.patch),
            **result.model_dump(include={"id", "status", "seconds", "cost", "check"}),
        )
