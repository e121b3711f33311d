"""Routes for the message box: the queue, completions and uploads."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from pidesk.server import side_doors
from pidesk.server.sessions import LONGEST_MESSAGE
from pidesk.server.wiring import TheSession, TheVisit
from pidesk.sessions import completions, requeue, returning
from pidesk.sessions.views import ProblemError
from pidesk.workspace import finder
from pidesk.workspace.mentions import mention, unfinished
from pidesk.workspace.uploads import Uploads

router = APIRouter(prefix="/api/sessions/{handle}")
FileName = Annotated[str, Query(max_length=1000)]


class QueueChange(BaseModel):
    text: str | None = Field(None, max_length=LONGEST_MESSAGE, pattern=r"\S")
    later: bool | None = None
    step: int = 0


class Uploaded(BaseModel):
    reference: str
    """What stands for it in a message: an image's name, or the mention of a file's path."""


@router.patch("/queue/{message_id}", status_code=204)
async def change_queued(session: TheSession, message_id: str, change: QueueChange, visit: TheVisit) -> None:
    await side_doors.check_text(visit, session, change.text or "")
    await session.see_through(requeue.edit(session, message_id, change.text, change.later, change.step))


@router.delete("/queue/{message_id}")
async def pull_back(session: TheSession, message_id: str) -> returning.Returned:
    return await session.see_through(requeue.pull_back(session, message_id))


@router.post("/stranded")
async def take_stranded(session: TheSession, had: returning.Receipt) -> returning.Returned:
    return returning.take_stranded(session, had.ids)


@router.post("/receipt", status_code=204)
async def receive_receipt(session: TheSession, receipt: returning.Receipt) -> None:
    returning.receive_receipt(session, receipt.ids)


@router.get("/completions")
async def complete(
    session: TheSession, visit: TheVisit, before: Annotated[str, Query(max_length=1000)]
) -> completions.Completions:
    if visit.outside and unfinished(before):  # It would list any folder.
        side_doors.require(visit, "inside")
    found = await completions.complete(session, before)
    found.options = [option for option in found.options if side_doors.offers(visit, option)]
    return found


@router.post("/completions", status_code=204)
async def prepare_completions(session: TheSession) -> None:
    finder.prepare(session.conversation.cwd)


@router.get("/prompts")
async def earlier_prompts(session: TheSession) -> list[str]:
    path = session.conversation.reading.path
    return await asyncio.to_thread(completions.earlier_prompts, path) if path else []


@router.post("/uploads")
async def upload_file(session: TheSession, name: FileName, request: Request) -> Uploaded:
    path = await Uploads(session.around.state_dir).add_file(name, request.stream())
    return Uploaded(reference=mention(str(path)))


@router.post("/images")
async def upload_image(session: TheSession, name: FileName, request: Request) -> Uploaded:
    if not (kept := await asyncio.to_thread(Uploads(session.around.state_dir).add_image, await request.body())):
        raise ProblemError("bad_file", name, "It is no PNG, JPEG, GIF or WebP image.")
    return Uploaded(reference=kept)


@router.get("/images/{name}", response_class=Response)
async def attached_image(session: TheSession, name: str) -> Response:
    image = await asyncio.to_thread(Uploads(session.around.state_dir).image, name)
    return Response(image[0], media_type=image[1]) if image else Response(status_code=404)
