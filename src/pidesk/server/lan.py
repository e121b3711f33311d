"""Routes for colleagues: on and off, the switches, and people."""

from typing import Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from pidesk.server.wiring import TheDesk
from pidesk.sessions.colleague_views import LanPerson, LanStatus


async def resumed(desk: TheDesk) -> None:
    await desk.lan_resumed()


router = APIRouter(prefix="/api/lan", dependencies=[Depends(resumed)])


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
async def lan_status(desk: TheDesk) -> LanStatus:
    return desk.lan_status()


@router.put("/status")
async def turn_lan(wanted: LanPower, desk: TheDesk) -> LanStatus:
    if not wanted.on:
        return await desk.turn_lan_off()
    return await (await desk.loaded_office()).turn_on(wanted.port, wanted.name)


@router.patch("/switches")
async def switch_lan(wanted: LanSwitching, desk: TheDesk) -> LanStatus:
    return await desk.switch_lan(**wanted.model_dump())


@router.get("/people")
async def lan_people(desk: TheDesk) -> list[LanPerson]:
    return office.people.all() if (office := desk.open_office) else []


@router.post("/people")
async def add_lan_address(wanted: LanAddress, desk: TheDesk) -> LanPerson:
    return await desk.required_office().people.add_address(wanted.address)


@router.post("/people/{person}/friendship")
async def decide_on_person(person: str, decision: LanDecision, desk: TheDesk) -> LanPerson:
    decided: LanPerson = await getattr(desk.required_office().people, decision.action)(person)
    return decided


@router.put("/people/{person}/favourite")
async def favour_person(person: str, wanted: LanFavourite, desk: TheDesk) -> LanPerson:
    return await desk.required_office().people.favour(person, wanted.favourite)
