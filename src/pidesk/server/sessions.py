"""Routes for reading and talking."""

import asyncio
import base64
import binascii
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from pidesk.history.branch import Cursor
from pidesk.models import ImageContent
from pidesk.server import side_doors
from pidesk.server.wiring import TheSession, TheSessions, TheVisit, TheWorkbench
from pidesk.sessions import commands, talk
from pidesk.sessions.commands import Action
from pidesk.sessions.queue import Message
from pidesk.sessions.returning import Receipt, Returned, receive_receipt
from pidesk.sessions.views import Folders, Page, ProblemError

LONGEST_MESSAGE = 10_000_000
_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")
router = APIRouter(prefix="/api")


class NewMessage(BaseModel):
    id: str = Field(min_length=1, max_length=100)
    text: str = Field(max_length=LONGEST_MESSAGE, pattern=r"\S")
    images: list[Annotated[str, Field(max_length=100)]] = Field(default_factory=list, max_length=100)
    later: bool = False
    anyway: bool = False
    """Send it though it refers to a path that does not exist."""


class Warming(BaseModel):
    without_extensions: bool = False


class PickedModel(BaseModel):
    provider: str = Field(max_length=500)
    id: str = Field(max_length=500)


class PickedFolder(BaseModel):
    path: str = Field(max_length=4096)


@router.post("/sessions/{handle}/messages")
async def send(
    handle: str, message: NewMessage, sessions: TheSessions, visit: TheVisit, response: Response
) -> Action | None:
    if visit.outside:
        await side_doors.check_text(visit, await sessions.get(handle), message.text)
    typed = Message(message.text, message.images, message.later, once=message.id)
    action: Action | None = await sessions.send(handle, message.id, typed, anyway=message.anyway)
    response.status_code = 200 if action else 204
    return action


@router.post("/sessions/{handle}/stop")
async def stop(session: TheSession, had: Receipt | None = None) -> Returned:
    if had:
        receive_receipt(session, had.ids)
    return await session.see_through(talk.stop(session))


@router.post("/sessions/{handle}/warm", status_code=204)
async def warm(handle: str, sessions: TheSessions, visit: TheVisit, warming: Warming | None = None) -> None:
    if bare := bool(warming and warming.without_extensions):  # Some extensions are guards.
        side_doors.require(visit, "inside")
    await sessions.warm(handle, without_extensions=bare)


@router.put("/sessions/{handle}/model", status_code=204)
async def choose_model(session: TheSession, model: PickedModel) -> None:
    await commands.choose_model(session, model.provider, model.id)


@router.put("/sessions/{handle}/folder", status_code=204)
async def choose_folder(session: TheSession, folder: PickedFolder, sessions: TheSessions, visit: TheVisit) -> None:
    side_doors.check_folder(visit, sessions, folder.path)
    await talk.choose_folder(session, folder.path)


@router.get("/sessions/{handle}/items")
async def older_items(session: TheSession, before: Annotated[str, Query(pattern=r"^[0-9]{1,15}:")]) -> Page:
    return await asyncio.to_thread(session.conversation.reading.page, Cursor.parse(before))


@router.get("/sessions/{handle}/content/{name}", response_class=Response)
async def content(session: TheSession, name: str) -> Response:
    return content_response(await asyncio.to_thread(session.conversation.reading.content, name))


def content_response(found: str | ImageContent | None) -> Response:
    if found is None or isinstance(found, str):
        return Response(status_code=404) if found is None else PlainTextResponse(found)
    try:
        image = base64.b64decode(found.data)
    except (binascii.Error, ValueError) as error:
        raise ProblemError("bad_request", detail="The session holds a damaged image here.") from error
    # The type is the session's word, and an SVG or HTML file opened from our origin could run a script.
    return Response(
        image, media_type=found.mime_type if found.mime_type in _IMAGE_TYPES else "application/octet-stream"
    )


@router.get("/folders")
async def folders(
    sessions: TheSessions, visit: TheVisit, typed: Annotated[str, Query(max_length=4096)] = ""
) -> Folders:
    found = await asyncio.to_thread(sessions.folders, typed)
    return Folders(recent=found.recent, matches=[]) if visit.outside else found


@router.post("/demo", status_code=204)
async def enter_demo(workbench: TheWorkbench) -> None:
    await workbench.enter_demo()


@router.delete("/demo", status_code=204)
async def leave_demo(workbench: TheWorkbench) -> None:
    await workbench.leave_demo()
