"""Whether a project's own resources may load."""

import asyncio

from fastapi import APIRouter
from pydantic import BaseModel

from pidesk.manage import trust
from pidesk.server.manage import TheHome
from pidesk.server.wiring import TheSessions

router = APIRouter(prefix="/api/manage/trust")


class TrustAnswer(BaseModel):
    choice: trust.Choice
    folder: str
    """The one that the page showed, as another window can move an empty chat."""


@router.get("")
async def describe_trust(home: TheHome, sessions: TheSessions, session: str) -> trust.ProjectTrust:
    return await asyncio.to_thread(trust.describe, home, await sessions.get(session))


@router.put("")
async def decide_trust(home: TheHome, sessions: TheSessions, session: str, answer: TrustAnswer) -> None:
    await trust.decide(home, await sessions.get(session), answer.folder, answer.choice)
