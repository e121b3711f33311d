"""Routes for how a session's pi runs."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from pidesk import models
from pidesk.server.wiring import TheSession
from pidesk.sessions import controls, setup
from pidesk.sessions.figures import Figures, figures_of
from pidesk.sessions.kept import Launch

router = APIRouter(prefix="/api")


class PickedThinking(BaseModel):
    level: models.ThinkingLevel


class Compaction(BaseModel):
    instructions: str | None = Field(default=None, max_length=100_000)


@router.get("/sessions/{handle}/figures")
async def figures(session: TheSession) -> Figures:
    return await figures_of(session)


@router.post("/sessions/{handle}/setup")
async def look_at_setup(session: TheSession) -> setup.Setup | None:
    return await session.see_through(setup.look(session))


@router.patch("/sessions/{handle}/setup")
async def change_setup(session: TheSession, wanted: setup.SetupChange) -> setup.Setup:
    return await setup.change(session, wanted)


@router.get("/sessions/{handle}/launch")
async def launch(session: TheSession) -> Launch:
    return session.conversation.kept.launch


@router.put("/sessions/{handle}/launch", status_code=204)
async def choose_launch(session: TheSession, wanted: Launch) -> None:
    await session.see_through(controls.choose_launch(session, wanted))


@router.put("/sessions/{handle}/thinking", status_code=204)
async def choose_thinking(session: TheSession, picked: PickedThinking) -> None:
    await controls.choose_thinking(session, picked.level)


@router.post("/sessions/{handle}/thinking/next", status_code=204)
async def cycle_thinking(session: TheSession) -> None:
    await controls.cycle_thinking(session)


@router.post("/sessions/{handle}/model/next", status_code=204)
async def cycle_model(session: TheSession) -> None:
    await controls.cycle_model(session)


@router.post("/sessions/{handle}/compaction", status_code=204)
async def compact(session: TheSession, compaction: Compaction) -> None:
    await controls.compact(session, compaction.instructions)


@router.delete("/sessions/{handle}/retry", status_code=204)
async def cancel_retry(session: TheSession) -> None:
    await controls.cancel_retry(session)


@router.delete("/sessions/{handle}/extension-ui/notes/{number}", status_code=204)
async def dismiss_note(session: TheSession, number: int) -> None:
    session.conversation.extension_ui.dismiss(number)
    session.conversation.changed()
