"""pi's packages and extensions, and their store."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from pidesk.manage.jobs import JobView
from pidesk.manage.packages.installed import Installed
from pidesk.manage.packages.sources import source_of
from pidesk.manage.packages.store import PackageStore
from pidesk.manage.packages.views import ExtensionListing, PackageOffers, Registrations, Scope
from pidesk.server.manage import TheHome, TheProject

router = APIRouter(prefix="/api")


class PackageToInstall(BaseModel):
    source: str
    scope: Scope = "user"


class PackageToUpdate(BaseModel):
    id: str | None
    """None for all."""


class ExtensionSwitch(BaseModel):
    enabled: bool


@router.get("/manage/packages/glance")
async def packages_at_a_glance(home: TheHome, project: TheProject) -> ExtensionListing:
    return home.part(Installed).glance(project)


@router.get("/manage/packages")
async def list_packages(home: TheHome, project: TheProject) -> ExtensionListing:
    return await home.part(Installed).listing(project)


@router.post("/manage/packages/registrations")
async def load_extensions(home: TheHome, project: TheProject) -> list[Registrations]:
    return await home.part(Installed).registrations(project)


@router.post("/manage/packages/check")
async def check_packages(home: TheHome, project: TheProject) -> list[str]:
    return await home.part(Installed).updates(project)


@router.get("/manage/packages/store")
async def search_packages(
    home: TheHome, query: str = "", cursor: Annotated[str, Query(pattern=r"^([0-9]{1,6}\.[0-9]{1,6})?$")] = ""
) -> PackageOffers:
    return await home.part(PackageStore).search(query, cursor)


@router.post("/manage/packages/install")
async def install_package(home: TheHome, project: TheProject, wanted: PackageToInstall) -> JobView:
    source = source_of(wanted.source, project)
    return home.jobs.start(partial(home.part(Installed).install, project, source, wanted.scope))


@router.post("/manage/packages/update")
async def update_packages(home: TheHome, project: TheProject, wanted: PackageToUpdate) -> JobView:
    return home.jobs.start(partial(home.part(Installed).update, project, wanted.id))


@router.put("/manage/packages/installed/{package}")
async def switch_package(home: TheHome, project: TheProject, package: str, switch: ExtensionSwitch) -> None:
    await home.part(Installed).switch_package(project, package, switch.enabled)


@router.delete("/manage/packages/installed/{package}")
async def remove_package(home: TheHome, project: TheProject, package: str) -> JobView:
    return home.jobs.start(partial(home.part(Installed).remove, project, package))


@router.put("/manage/packages/extensions/{extension}")
async def switch_extension(home: TheHome, project: TheProject, extension: str, switch: ExtensionSwitch) -> None:
    await home.part(Installed).switch_extension(project, extension, switch.enabled)


@router.delete("/manage/packages/extensions/{extension}")
async def remove_extension(home: TheHome, project: TheProject, extension: str) -> None:
    await home.part(Installed).remove_extension(project, extension)
