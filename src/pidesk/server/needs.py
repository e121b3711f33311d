"""Routes for the gate and for answering."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from pidesk.needs.views import Answer
from pidesk.policy.verdict import Mode
from pidesk.server import side_doors
from pidesk.server.wiring import TheSession, TheSessions, TheVisit
from pidesk.sessions import approvals, controls

router = APIRouter(prefix="/api")


class Answered(BaseModel):
    answer: Answer


class PickedMode(BaseModel):
    mode: Mode


@router.post("/needs/{need_id}", status_code=204)
async def answer(need_id: str, body: Answered, sessions: TheSessions, visit: TheVisit) -> None:
    side_doors.check_answer(visit, body.answer)
    sessions.inbox.answer(need_id, body.answer)


@router.put("/sessions/{handle}/mode", status_code=204)
async def choose_mode(session: TheSession, body: PickedMode, visit: TheVisit) -> None:
    side_doors.check_mode(visit, session, body.mode)
    await controls.choose_mode(session, body.mode)


@router.delete("/sessions/{handle}/allowed", status_code=204)
async def revoke(session: TheSession, kind: Annotated[str, Query(max_length=1000)]) -> None:
    await approvals.revoke(session.keeper, kind)
