"""What the pages that manage pi have in common: jobs, and the addresses of outside services."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from pidesk.manage.fetching import Address
from pidesk.manage.home import Home
from pidesk.manage.jobs import JobView
from pidesk.manage.services import DEFAULTS
from pidesk.server.wiring import TheDesk, TheSessions
from pidesk.transcript.items import View

router = APIRouter(prefix="/api/manage")


async def _home(desk: TheDesk) -> Home:
    return desk.home


TheHome = Annotated[Home, Depends(_home)]


async def _project(session: str, sessions: TheSessions) -> Path:
    return Path((await sessions.get(session)).conversation.cwd)


TheProject = Annotated[Path, Depends(_project)]


class JobAnswer(BaseModel):
    number: int
    text: str


class OutsideService(View):
    name: str
    url: str
    fallback: str


@router.post("/warm")
async def warm_steward(home: TheHome) -> None:
    await home.steward.warm()


@router.get("/jobs/{job_id}")
async def follow_job(home: TheHome, job_id: str, after: int = -1) -> JobView:
    return await home.jobs.get(job_id).after(after)


@router.post("/jobs/{job_id}")
async def answer_job(home: TheHome, job_id: str, answer: JobAnswer) -> None:
    home.jobs.get(job_id).answer(answer.number, answer.text)


@router.delete("/jobs/{job_id}")
async def cancel_job(home: TheHome, job_id: str) -> None:
    home.jobs.get(job_id).task.cancel()


@router.get("/services")
async def list_services(home: TheHome) -> list[OutsideService]:
    fetcher = home.fetcher
    return [OutsideService(name=n, url=fetcher.chosen.get(n).url, fallback=fetcher.fallback(n)) for n in DEFAULTS]


@router.put("/services/{name}")
async def choose_service(home: TheHome, name: str, address: Address) -> None:
    await home.fetcher.choose(name, address.url.strip())
