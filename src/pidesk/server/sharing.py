"""Routes for sharing sessions with the terminal."""

import asyncio
import os

from fastapi import APIRouter
from pydantic import BaseModel

from pidesk.client import installed
from pidesk.errors import BaseError
from pidesk.server.wiring import TheSession, TheSessions
from pidesk.sessions import handover
from pidesk.sessions.views import ProblemError

router = APIRouter(prefix="/api")


class Companion(BaseModel):
    installed: bool
    """For every plain `pi`."""


@router.post("/sessions/{handle}/handover")
async def hand_over(session: TheSession) -> handover.Handover:
    return await session.see_through(handover.hand_over(session))


@router.get("/companion")
async def companion(sessions: TheSessions) -> Companion:
    return Companion(installed=await asyncio.to_thread(installed.is_installed, {**os.environ, **sessions.env}))


@router.put("/companion")
async def switch_companion(wanted: Companion, sessions: TheSessions) -> Companion:
    change = installed.install_companion if wanted.installed else installed.remove_companion
    env = {**os.environ, **sessions.env}
    try:
        await asyncio.to_thread(change, env)
    except BaseError as error:
        raise ProblemError("bad_file", installed.installed_file(env).name, error) from error
    return await companion(sessions)
