"""Routes for colleagues: on and off, the switches, and people."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from pidesk.app.colleagues import Colleagues
from pidesk.server.wiring import TheDesk
from pidesk.sessions.colleagues.views import LanPerson, LanStatus


async def _colleagues(desk: TheDesk) -> Colleagues:
    await desk.colleagues.resumed()
    return desk.colleagues


TheColleagues = Annotated[Colleagues, Depends(_colleagues)]

router = APIRouter(prefix="/api/lan")


class LanPower(BaseModel):
    on: bool
    port: int | None = Field(None, ge=0, le=65535)
    name: str | None = Field(None, max_length=200)


class LanSwitching(BaseModel):
    """What is left out stays."""

    invisible: bool | None = None
    pause_files: bool | None = None
    quiet: bool | None = None


class LanAddress(BaseModel):
    address: str = Field(max_length=300)


class LanDecision(BaseModel):
    action: Literal["ask", "accept", "remove", "block", "unblock"]
    """`remove` also declines a request, or takes one back."""


class LanFavourite(BaseModel):
    favourite: bool


@router.get("/status")
async def lan_status(colleagues: TheColleagues) -> LanStatus:
    return colleagues.status()


@router.put("/status")
async def turn_lan(wanted: LanPower, colleagues: TheColleagues) -> LanStatus:
    if not wanted.on:
        return await colleagues.turn_off()
    return await (await colleagues.loaded_office()).turn_on(wanted.port, wanted.name)


@router.patch("/switches")
async def switch_lan(wanted: LanSwitching, colleagues: TheColleagues) -> LanStatus:
    return await colleagues.switch(**wanted.model_dump())


@router.get("/people")
async def lan_people(colleagues: TheColleagues) -> list[LanPerson]:
    return office.people.all() if (office := colleagues.open_office) else []


@router.post("/people")
async def add_lan_address(wanted: LanAddress, colleagues: TheColleagues) -> LanPerson:
    return await colleagues.required_office().people.add_address(wanted.address)


@router.post("/people/{person}/friendship")
async def decide_on_person(person: str, decision: LanDecision, colleagues: TheColleagues) -> LanPerson:
    decided: LanPerson = await getattr(colleagues.required_office().people, decision.action)(person)
    return decided


@router.put("/people/{person}/favourite")
async def favour_person(person: str, wanted: LanFavourite, colleagues: TheColleagues) -> LanPerson:
    return await colleagues.required_office().people.favour(person, wanted.favourite)
