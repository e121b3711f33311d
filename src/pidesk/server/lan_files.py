"""Routes for the files and sessions that colleagues pass to each other."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from pidesk.history.branch import Cursor
from pidesk.server.files import ThePath, attachment
from pidesk.server.lan import TheColleagues
from pidesk.server.sessions import content_response
from pidesk.server.wiring import TheSession
from pidesk.sessions.colleagues.files import LanSessionPreview, LanTransfer
from pidesk.sessions.views import Page

router = APIRouter(prefix="/api/lan")


@router.get("/transfers")
async def lan_transfers(
    colleagues: TheColleagues, ids: Annotated[list[str], Query(max_length=200)]
) -> list[LanTransfer]:
    return list(colleagues.required_office().transfers.views(ids).values())


@router.post("/uploads")
async def lan_send_upload(colleagues: TheColleagues, room: str, name: str, request: Request) -> LanTransfer:
    transfers = colleagues.required_office().transfers
    transfers.check_space(name, int(request.headers.get("content-length", 0)))
    return await transfers.send_upload(room, name, request.stream())


@router.post("/files/path")
async def lan_send_file(colleagues: TheColleagues, room: str, path: ThePath) -> LanTransfer:
    return await colleagues.required_office().transfers.send_file(room, path)


@router.post("/transfers/{message}/cancel", status_code=204)
async def lan_cancel_transfer(colleagues: TheColleagues, message: str) -> None:
    await colleagues.required_office().transfers.cancel(message)


@router.get("/transfers/{message}/file", response_class=Response)
async def lan_download(colleagues: TheColleagues, message: str) -> Response:
    return await asyncio.to_thread(attachment, colleagues.required_office().transfers.path_of(message))


@router.post("/previews/{handle}")
async def lan_preview_session(colleagues: TheColleagues, session: TheSession) -> LanSessionPreview:
    return await colleagues.required_office().shared_sessions.preview(session)


@router.post("/sessions/{key}/send")
async def lan_send_session(colleagues: TheColleagues, key: str, room: str) -> LanTransfer:
    """`key` is a preview's id."""
    return await colleagues.required_office().shared_sessions.send(room, key)


@router.get("/sessions/{key}/items")
async def lan_session_items(
    colleagues: TheColleagues, key: str, before: Annotated[str | None, Query(pattern=r"^[0-9]{1,15}:")] = None
) -> Page:
    """`key` is a preview's id or a message's."""
    return await colleagues.required_office().shared_sessions.read(key, Cursor.parse(before) if before else None)


@router.get("/sessions/{key}/content/{name}", response_class=Response)
async def lan_session_content(colleagues: TheColleagues, key: str, name: str) -> Response:
    return content_response(await colleagues.required_office().shared_sessions.content(key, name))


@router.post("/sessions/{key}/fork")
async def lan_fork_session(colleagues: TheColleagues, key: str, path: ThePath) -> str:
    """Returns the handle of a new session in the folder `path`."""
    return await colleagues.required_office().shared_sessions.fork(key, path)
