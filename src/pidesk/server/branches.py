"""Routes for the session tree, forks, import and export."""

import asyncio
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from pidesk.history.export import markdown_of
from pidesk.history.tree import Show
from pidesk.server import side_doors
from pidesk.server.wiring import TheSession, TheSessions, TheVisit
from pidesk.sessions import branching, transfer
from pidesk.sessions.outline import Outline, outline
from pidesk.sessions.views import ProblemError

router = APIRouter(prefix="/api")
Short = Annotated[str, Query(max_length=1000)]


class TreePoint(BaseModel):
    place: str = Field(max_length=30)


class TreeMove(TreePoint):
    summarise: bool = False
    instructions: str = Field("", max_length=100_000)


class TreeLabel(TreePoint):
    label: str = Field(max_length=200)


class Branched(BaseModel):
    text: str
    """For the message box."""


class Imported(BaseModel):
    id: str


@router.get("/sessions/{handle}/tree")
async def tree(
    session: TheSession,
    show: Show = "all",
    query: Short = "",
    start: Annotated[int | None, Query(ge=0)] = None,
    at: Short = "",
) -> Outline:
    return await asyncio.to_thread(outline, session.conversation.reading.path, show, query, start, at)


@router.post("/sessions/{handle}/move")
async def move_in_tree(session: TheSession, to: TreeMove) -> Branched:
    moving = branching.move(session, to.place, summarise=to.summarise, instructions=to.instructions)
    return Branched(text=await session.see_through(moving))


@router.put("/sessions/{handle}/label", status_code=204)
async def label(session: TheSession, given: TreeLabel) -> None:
    await session.see_through(branching.label(session, given.place, given.label))


@router.post("/sessions/{handle}/fork")
async def fork(session: TheSession, at: TreePoint) -> Branched:
    return Branched(text=await session.see_through(branching.fork(session, at.place)))


@router.post("/sessions/{handle}/clone", status_code=204)
async def clone(session: TheSession) -> None:
    await session.see_through(branching.clone(session))


@router.post("/sessions/{handle}/import")
async def import_session(session: TheSession, sessions: TheSessions, request: Request, name: Short = "") -> Imported:
    """The body is the file. The session that is open stays as it is."""
    return Imported(id=await transfer.import_session(session.around, name, await request.body(), sessions.project))


@router.get("/sessions/{handle}/export/{ending}", response_class=Response)
async def export(session: TheSession, ending: Literal["html", "jsonl", "md"], visit: TheVisit) -> Response:
    if ending == "html":  # It starts pi.
        side_doors.require(visit, "unlocked")
    conversation = session.conversation
    if not (path := conversation.reading.path):
        raise ProblemError("no_entry")
    if not path.is_file():
        raise ProblemError("unreadable_file", path)
    name = quote(transfer.file_name(conversation.title, ending))
    # Never text/html: the export holds scripts, which must not run with our origin.
    headers = {
        "content-type": "application/octet-stream",
        "content-disposition": f"attachment; filename*=UTF-8''{name}",
    }
    if ending == "html":
        page = await asyncio.to_thread(transfer.html_of, path, conversation.cwd, session.around.env)
        return Response(page, headers=headers)
    return StreamingResponse(transfer.jsonl_of(path) if ending == "jsonl" else markdown_of(path), headers=headers)
