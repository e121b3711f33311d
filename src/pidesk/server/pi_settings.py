"""pi's settings files, and its instruction files."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from pidesk.manage.settings import instructions, views
from pidesk.manage.settings.files import Settings
from pidesk.server.manage import TheHome, TheProject

# Routes that are not `async` run in threads.
router = APIRouter(prefix="/api/manage/settings/{scope}")


async def _settings(home: TheHome, project: TheProject, scope: views.SettingsScope) -> Settings:
    return await Settings.of(home, project, scope)


TheSettings = Annotated[Settings, Depends(_settings)]


class NewInstructionFile(BaseModel):
    kind: Literal["context", "system", "append", "template"]
    name: str = ""


@router.get("")
def read_pi_settings(settings: TheSettings) -> views.SettingsFile:
    return settings.view()


@router.patch("")
async def change_pi_settings(
    home: TheHome, settings: TheSettings, changes: list[views.SettingChange]
) -> views.SettingsFile:
    saved = await asyncio.to_thread(settings.change, changes)
    await home.changed()
    return saved


@router.put("")
async def replace_pi_settings(home: TheHome, settings: TheSettings, edit: views.SettingsText) -> views.SettingsFile:
    saved = await asyncio.to_thread(settings.replace, edit)
    await home.changed()
    return saved


@router.post("/check")
def check_pi_settings(settings: TheSettings, edit: views.SettingsText) -> list[views.SettingsRemark]:
    return settings.check(edit)


@router.get("/instructions")
def list_instructions(home: TheHome, project: TheProject, scope: views.SettingsScope) -> list[views.InstructionFile]:
    return instructions.listing(scope, home.agent_dir, project)


@router.post("/instructions")
def create_instructions(home: TheHome, project: TheProject, scope: views.SettingsScope, new: NewInstructionFile) -> str:
    return str(instructions.create(scope, home.agent_dir, project, new.kind, new.name))
