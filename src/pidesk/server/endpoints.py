"""The user's own model endpoints, and the models to cycle through."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from pidesk.manage.endpoints import cycle
from pidesk.manage.endpoints.service import ModelsFile
from pidesk.manage.endpoints.views import EndpointAccess, EndpointDraft, EndpointOffer, Endpoints, ModelCycle, Text
from pidesk.manage.jobs import JobView
from pidesk.server.manage import TheHome

router = APIRouter(prefix="/api/manage/models")


class TriedModel(BaseModel):
    name: str
    id: str


class ChosenCycle(BaseModel):
    patterns: list[Text] = Field(max_length=1000)
    seen: list[str]


@router.get("/endpoints")
async def list_endpoints(home: TheHome) -> Endpoints:
    return await home.part(ModelsFile).endpoints()


@router.put("/endpoints", status_code=204)
async def save_endpoint(home: TheHome, draft: EndpointDraft) -> None:
    await home.part(ModelsFile).save(draft)


@router.delete("/endpoints", status_code=204)
async def remove_endpoint(home: TheHome, name: str, revision: str) -> None:
    await home.part(ModelsFile).remove(name, revision)


@router.get("/complaint")
async def complaint_about_models(home: TheHome) -> str:
    return await home.part(ModelsFile).complaint()


@router.post("/offer")
async def list_endpoint_models(home: TheHome, access: EndpointAccess) -> EndpointOffer:
    return await home.part(ModelsFile).offer(access)


@router.post("/trial")
async def try_model(home: TheHome, tried: TriedModel) -> JobView:
    return home.jobs.start(lambda _: home.part(ModelsFile).trial(tried.name, tried.id))


@router.get("/cycle")
async def look_at_cycle(home: TheHome, ask_pi: bool = False) -> ModelCycle:
    return await cycle.look(home, ask_pi=ask_pi)


@router.put("/cycle")
async def choose_cycle(home: TheHome, chosen: ChosenCycle) -> ModelCycle:
    return await cycle.choose(home, chosen.patterns, chosen.seen)
