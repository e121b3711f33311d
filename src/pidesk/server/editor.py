"""Routes for what extensions do to the message box."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from pidesk.server.wiring import TheSession
from pidesk.sessions import box
from pidesk.sessions.completions import Completions
from pidesk.sessions.editing import Edit

router = APIRouter(prefix="/api/sessions/{handle}/editor")


class Completing(box.Caret):
    force: bool = False


class ChosenCompletion(box.Caret):
    item: dict[str, Any]
    prefix: str


class PressedShortcut(BaseModel):
    key: str = Field(max_length=100)
    draft: box.Mirror | None = None
    """Left out while a custom editor has the text."""


@router.put("/text", status_code=204)
async def mirror_text(session: TheSession, draft: box.Mirror) -> None:
    await box.mirror(session, draft)


@router.get("/text")
async def editor_text(session: TheSession) -> str | None:
    return await box.take_text(session)


@router.post("/edits")
async def take_edits(session: TheSession) -> list[Edit]:
    edits = session.conversation.editing.take_edits()
    session.conversation.changed()
    return edits


@router.post("/submission", status_code=204)
async def submit_editor(session: TheSession) -> None:
    await box.ask(session, "editor_submit")


@router.post("/completions")
async def suggest(session: TheSession, typed: Completing) -> Completions:
    return await box.suggest(session, typed, force=typed.force)


@router.post("/completions/choice")
async def apply_completion(session: TheSession, chosen: ChosenCompletion) -> box.Caret:
    return box.Caret.model_validate(await box.ask(session, "editor_apply", **chosen.model_dump()) or vars(chosen))


@router.post("/shortcut", status_code=204)
async def run_shortcut(session: TheSession, pressed: PressedShortcut) -> None:
    await session.see_through(box.run_shortcut(session, pressed.key, pressed.draft))
