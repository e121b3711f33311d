"""Routes for messages to colleagues, and for groups."""

from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from pidesk.app.workbench import Desk
from pidesk.errors import FeatureError
from pidesk.server.wiring import TheDesk
from pidesk.sessions.colleague_messages import LanGroup, LanHistory, LanMessage, LanRoom

if TYPE_CHECKING:
    from pidesk.lan.office import Office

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
async def list_lan_rooms(desk: TheDesk) -> list[LanRoom]:
    return office.messages.rooms() if (office := desk.open_office) else []


@router.get("/rooms/{room}/messages")
async def read_lan_room(
    desk: TheDesk,
    room: str,
    before: Annotated[int | None, Query(ge=0, le=_LAST_PLACE)] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> LanHistory:
    return office_of(desk).messages.page(room, before, limit)


@router.post("/rooms/{room}/messages")
async def send_lan_message(desk: TheDesk, room: str, draft: LanDraft) -> LanMessage:
    return await office_of(desk).messages.send(room, draft.text, id=draft.id)


@router.post("/rooms/{room}/read", status_code=204)
async def mark_lan_room_read(desk: TheDesk, room: str, reading: LanReading) -> None:
    await office_of(desk).messages.mark_read(room, reading.through)


@router.get("/search")
async def search_lan_messages(desk: TheDesk, query: Annotated[str, Query(max_length=200)]) -> list[LanMessage]:
    return await office_of(desk).messages.search(query)


@router.post("/groups")
async def create_lan_group(desk: TheDesk, draft: LanGroupDraft) -> LanGroup:
    return await office_of(desk).groups.create(draft.name, draft.members)


@router.delete("/groups/{room}", status_code=204)
async def leave_lan_group(desk: TheDesk, room: str) -> None:
    await office_of(desk).groups.leave(room)


def office_of(desk: Desk) -> "Office":
    """Only turning the feature on makes a key and loads its libraries."""
    if not desk.open_office:
        raise FeatureError("lan_off")
    return desk.office
