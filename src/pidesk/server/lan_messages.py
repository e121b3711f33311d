"""Routes for messages to colleagues, and for groups."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from pidesk.server.lan import TheColleagues
from pidesk.sessions.colleagues.messages import LanGroup, LanHistory, LanMessage, LanRoom

router = APIRouter(prefix="/api/lan")
_LAST_PLACE = 2**63 - 1


class LanDraft(BaseModel):
    text: str
    id: str | None = None
    """Up to 64 of a-z, 0-9, - and _. Sent twice, it is one message."""


class LanReading(BaseModel):
    through: int | None = Field(None, ge=0, le=_LAST_PLACE)
    """The place of the last message on show. One that came meanwhile stays unread."""


class LanGroupDraft(BaseModel):
    name: str
    members: list[str]
    """Ids of friends."""


@router.get("/rooms")
async def list_lan_rooms(colleagues: TheColleagues) -> list[LanRoom]:
    return office.messages.rooms() if (office := colleagues.open_office) else []


@router.get("/rooms/{room}/messages")
async def read_lan_room(
    colleagues: TheColleagues,
    room: str,
    before: Annotated[int | None, Query(ge=0, le=_LAST_PLACE)] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> LanHistory:
    return colleagues.required_office().messages.page(room, before, limit)


@router.post("/rooms/{room}/messages")
async def send_lan_message(colleagues: TheColleagues, room: str, draft: LanDraft) -> LanMessage:
    return await colleagues.required_office().messages.send(room, draft.text, id=draft.id)


@router.post("/rooms/{room}/read", status_code=204)
async def mark_lan_room_read(colleagues: TheColleagues, room: str, reading: LanReading) -> None:
    await colleagues.required_office().messages.mark_read(room, reading.through)


@router.get("/search")
async def search_lan_messages(
    colleagues: TheColleagues, query: Annotated[str, Query(max_length=200)]
) -> list[LanMessage]:
    return await colleagues.required_office().messages.search(query)


@router.post("/groups")
async def create_lan_group(colleagues: TheColleagues, draft: LanGroupDraft) -> LanGroup:
    return await colleagues.required_office().groups.create(draft.name, draft.members)


@router.delete("/groups/{room}", status_code=204)
async def leave_lan_group(colleagues: TheColleagues, room: str) -> None:
    await colleagues.required_office().groups.leave(room)
