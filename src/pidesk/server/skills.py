"""pi's skills, and their store."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from pidesk.manage.jobs import Job, JobView
from pidesk.manage.skills import store
from pidesk.manage.skills.listing import SkillList, SkillRemoval, Skills, SkillScope
from pidesk.manage.skills.offers import Offers, SkillOffer
from pidesk.server.manage import TheHome, TheProject

router = APIRouter(prefix="/api/manage/skills")

Words = Annotated[str, Query(max_length=500)]


class SkillSource(BaseModel):
    source: str = Field(max_length=2000)


class SkillChoice(BaseModel):
    names: list[str] = Field(min_length=1)
    scope: SkillScope
    replacing: list[str] = []
    """Those of `names` that the user agreed to replace."""
    linked: bool = False


@router.get("/glance")
async def glance_at_skills(home: TheHome, project: TheProject) -> SkillList:
    return await asyncio.to_thread(home.part(Skills).glance, project)


@router.get("")
async def list_skills(home: TheHome, project: TheProject, session: str) -> SkillList:
    return await home.part(Skills).survey(project, await home.sessions.get(session))


@router.get("/text")
async def read_skill(home: TheHome, project: TheProject, path: str) -> str:
    return await home.part(Skills).text(project, path)


@router.post("/remove", status_code=204)
async def remove_skill(home: TheHome, project: TheProject, session: str, removal: SkillRemoval) -> None:
    await home.part(Skills).remove(project, removal, await home.sessions.get(session))


@router.get("/store")
async def search_skills(home: TheHome, words: Words) -> list[store.StoreSkill]:
    return await store.search(home, words)


@router.get("/store/text")
async def read_store_skill(home: TheHome, project: TheProject, source: Words) -> str:
    return await store.text(home, source, project)


@router.post("/offers")
async def fetch_skills(home: TheHome, project: TheProject, wanted: SkillSource) -> JobView:
    """The job's result is the id of the offer."""
    offers = home.part(Offers)
    source = offers.source(wanted.source, project)

    async def work(job: Job) -> str:
        return (await offers.fetch(source, project)).id

    return home.jobs.start(work)


@router.get("/offers/{key}")
async def read_skill_offer(home: TheHome, key: str) -> SkillOffer:
    return await asyncio.to_thread(home.part(Offers).view, key)


@router.get("/offers/{key}/text")
async def read_offered_skill(home: TheHome, key: str, name: str) -> str:
    return await home.part(Offers).text(key, name)


@router.post("/offers/{key}", status_code=204)
async def install_skills(home: TheHome, key: str, choice: SkillChoice) -> None:
    await home.part(Offers).install(key, choice.names, choice.scope, replacing=choice.replacing, linked=choice.linked)


@router.delete("/offers/{key}", status_code=204)
async def drop_skill_offer(home: TheHome, key: str) -> None:
    await home.part(Offers).drop(key)
