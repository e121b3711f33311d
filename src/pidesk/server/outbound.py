"""What /share and /bug send."""

import asyncio

from fastapi import APIRouter, Response

from pidesk.errors import FeatureError
from pidesk.manage.jobs import JobView
from pidesk.manage.outbound.outbox import Outbox
from pidesk.manage.outbound.packing import BugWanted, pack_bug, pack_share
from pidesk.manage.outbound.parcels import ParcelView
from pidesk.server.manage import TheHome
from pidesk.server.wiring import TheSession

router = APIRouter(prefix="/api")


@router.post("/manage/outbound/share/{handle}")
async def prepare_share(home: TheHome, session: TheSession) -> JobView:
    return home.part(Outbox).pack(lambda: pack_share(home, session))


@router.post("/manage/outbound/bug/{handle}")
async def prepare_bug_report(home: TheHome, session: TheSession, wanted: BugWanted) -> JobView:
    return home.part(Outbox).pack(lambda: pack_bug(home, session, wanted))


@router.get("/manage/outbound/parcels/{parcel}")
async def preview_parcel(home: TheHome, parcel: str) -> ParcelView:
    return await asyncio.to_thread(home.part(Outbox).get(parcel).view)


@router.get("/manage/outbound/parcels/{parcel}/files/{name}")
async def parcel_file(home: TheHome, parcel: str, name: str) -> Response:
    if (data := home.part(Outbox).get(parcel).files.get(name)) is None:
        raise FeatureError("no_parcel")
    return _download(name, data)


@router.post("/manage/outbound/parcels/{parcel}/zip")
async def parcel_as_zip(home: TheHome, parcel: str) -> Response:
    return _download(*await home.part(Outbox).zipped(parcel))


@router.post("/manage/outbound/parcels/{parcel}/send")
async def send_parcel(home: TheHome, parcel: str) -> JobView:
    return home.part(Outbox).send(parcel)


def _download(name: str, data: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(data, media_type="application/octet-stream", headers=headers)
