"""Routes that show batches. They read files, so they run in threads."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from pidesk.app.batch_views import BatchResult, BatchSummary, BatchTable
from pidesk.app.batches import Order, ShownBatch, summaries
from pidesk.batches.task import Status
from pidesk.errors import FeatureError
from pidesk.history.branch import Cursor
from pidesk.server.files import attachment
from pidesk.server.sessions import content_response
from pidesk.server.wiring import TheDesk
from pidesk.sessions.reading import reading_of
from pidesk.sessions.views import Page
from pidesk.workspace.changes.diff import FileDiff
from pidesk.workspace.changes.patch import diff_in, outline_of, sections_of

router = APIRouter(prefix="/api/batches")


def _batch(desk: TheDesk, key: str) -> ShownBatch:
    return ShownBatch(desk.state_dir, key)


TheBatch = Annotated[ShownBatch, Depends(_batch)]


@router.get("")
def batches(desk: TheDesk) -> list[BatchSummary]:
    return summaries(desk.state_dir)


@router.get("/{key}")
def batch_table(
    batch: TheBatch,
    status: Status | None = None,
    text: Annotated[str, Query(max_length=500)] = "",
    order: Order = "ended",
    start: Annotated[int, Query(ge=0)] = 0,
) -> BatchTable:
    return batch.table(status, text, order, start)


@router.get("/{key}/results/{task}")
def batch_result(batch: TheBatch, task: str) -> BatchResult:
    return BatchResult.of(batch.result(task))


@router.get("/{key}/results/{task}/items")
def batch_items(
    batch: TheBatch, task: str, before: Annotated[str | None, Query(pattern=r"^[0-9]{1,15}:")] = None
) -> Page:
    path = batch.file(task, "session")
    return reading_of(path).page(Cursor.parse(before) if before else Cursor(path.stat().st_size))


@router.get("/{key}/results/{task}/content/{name}", response_class=Response)
def batch_content(batch: TheBatch, task: str, name: str) -> Response:
    return content_response(reading_of(batch.file(task, "session")).content(name))


@router.get("/{key}/results/{task}/patch", response_class=Response)
def batch_patch(batch: TheBatch, task: str) -> Response:
    return attachment(batch.file(task, "patch"))


@router.get("/{key}/results/{task}/files")
def batch_files(batch: TheBatch, task: str) -> list[FileDiff]:
    """Without their hunks."""
    return [outline_of(section) for section in sections_of(batch.patch(task))]


@router.get("/{key}/results/{task}/files/{number}")
def batch_diff(batch: TheBatch, task: str, number: int) -> FileDiff:
    if not 0 <= number < len(sections := sections_of(batch.patch(task))):
        raise FeatureError("batch_gone")
    return diff_in(sections[number])
