"""Signing in to providers, and out; and pi's first installation."""

from fastapi import APIRouter
from pydantic import BaseModel

from pidesk.manage.installation import installation
from pidesk.manage.jobs import JobView
from pidesk.manage.signin import AuthKind, ProviderList, Providers
from pidesk.server.manage import TheHome, TheProject
from pidesk.transcript.items import View

router = APIRouter(prefix="/api/manage/signin")


class ProviderLogin(BaseModel):
    provider: str
    kind: AuthKind


class InstallationView(View):
    running: bool
    steps: list[str]
    failure: str


@router.get("/providers")
async def list_providers(home: TheHome, project: TheProject, ask_pi: bool = False) -> ProviderList:
    providers = home.part(Providers)
    return await (providers.current(project) if ask_pi else providers.known(project))


@router.post("/credentials")
async def sign_in_to_provider(home: TheHome, project: TheProject, login: ProviderLogin) -> JobView:
    return home.part(Providers).sign_in(project, login.provider, login.kind)


@router.delete("/credentials", status_code=204)
async def sign_out_of_provider(home: TheHome, provider: str) -> None:
    await home.part(Providers).sign_out(provider)


@router.get("/installation")
async def follow_installation() -> InstallationView:
    return InstallationView(running=installation.running, steps=installation.steps, failure=installation.failure)


@router.post("/installation")
async def start_installation() -> InstallationView:
    installation.start()
    return await follow_installation()
