"""Routes for a session's turns, and for putting its files back."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from pidesk.server.branches import Branched
from pidesk.server.wiring import TheSession, TheSessions
from pidesk.sessions import rewinding
from pidesk.workspace.changes.diff import FileDiff

router = APIRouter(prefix="/api")
_OBJECT = "^[0-9a-f]{40}$"
Blob = Annotated[str | None, Query(pattern=_OBJECT)]


class RewindOrder(BaseModel):
    to: str = Field(max_length=30)
    """A prompt's place, or `undo`."""
    seen: str = Field(pattern=_OBJECT)
    conversation: bool = False


@router.get("/sessions/{handle}/rewind/points")
async def rewind_points(session: TheSession) -> rewinding.RewindPoints:
    return await rewinding.points(session)


@router.get("/sessions/{handle}/rewind/preview")
async def rewind_preview(session: TheSession, to: Annotated[str, Query(max_length=30)]) -> rewinding.RewindPreview:
    return await rewinding.preview(session, to)


@router.get("/sessions/{handle}/rewind/diff")
async def rewind_diff(session: TheSession, path: str, old: Blob = None, new: Blob = None) -> FileDiff:
    return await asyncio.to_thread(rewinding.diff, session, path, old, new)


@router.post("/sessions/{handle}/rewind")
async def rewind(session: TheSession, sessions: TheSessions, order: RewindOrder) -> Branched:
    work = rewinding.rewind(session, order.to, order.seen, sessions.works_in, with_conversation=order.conversation)
    return Branched(text=await session.see_through(work))
