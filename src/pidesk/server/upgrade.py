"""pi's version, changelog and upgrade."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from pidesk.manage.jobs import JobView
from pidesk.manage.upgrade.versions import InstalledPi, NewestPi, PiReleases, Versions
from pidesk.server.manage import TheHome

router = APIRouter(prefix="/api")
Start = Annotated[int, Query(ge=0)]


class WantedPi(BaseModel):
    version: str = Field(max_length=64)


@router.get("/manage/pi")
async def installed_pi(home: TheHome) -> InstalledPi:
    return await home.part(Versions).installed()


@router.get("/manage/pi/changelog")
async def pi_changelog(home: TheHome, start: Start = 0) -> PiReleases:
    return await home.part(Versions).changelog(start)


@router.get("/manage/pi/newest")
async def newest_pi(home: TheHome) -> NewestPi:
    return await home.part(Versions).newest()


@router.get("/manage/pi/news")
async def pi_news(home: TheHome, start: Start = 0) -> PiReleases:
    return await home.part(Versions).news(start)


@router.post("/manage/pi/upgrade")
async def upgrade_pi(home: TheHome, wanted: WantedPi) -> JobView:
    return await home.part(Versions).upgrade(wanted.version)
