"""Routes for signing in."""

import re
from urllib.parse import unquote

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from pidesk.access.door import Door, Proof
from pidesk.errors import FeatureError
from pidesk.server.entry import caller_of, proof_in, with_cookie
from pidesk.server.wiring import TheVisit, TheWorkbench
from pidesk.sessions.problems import problem_of

router = APIRouter()


class SignIn(BaseModel):
    """People paste a whole link as readily as they type, so either may hold one."""

    token: str = ""
    passphrase: str = ""


class Unlock(BaseModel):
    passphrase: str = Field(max_length=1000)


@router.get("/api/door", status_code=204)
async def check_door() -> None:
    """Answers 401 to a browser that is not signed in, which a refused WebSocket cannot tell."""


@router.post("/api/door", status_code=204)
async def sign_in(body: SignIn, request: Request, workbench: TheWorkbench, visit: TheVisit) -> Response:
    try:
        if not (proof := await _proof(body, workbench.door, request, outside=visit.outside)):
            raise FeatureError("wrong_passphrase")
    except FeatureError as error:
        return _refusal(error, 401)
    return await with_cookie(Response(status_code=204), request, proof)


@router.post("/api/door/unlock", status_code=204)
async def unlock(body: Unlock, workbench: TheWorkbench, visit: TheVisit) -> Response:
    """For ten minutes, this device may send and approve from outside."""
    assert visit.device
    try:
        await workbench.door.unlock(visit.device, body.passphrase)
    except FeatureError as error:
        return _refusal(error, 403)
    return Response(status_code=204)


async def _proof(body: SignIn, door: Door, request: Request, *, outside: bool) -> Proof | None:
    caller, typed = caller_of(request, outside=outside), (body.passphrase or body.token).strip()
    if link := re.search(r"[?&](token|pair)=([^&#\s]*)", typed):
        return proof_in({link[1]: unquote(link[2])}, door, caller)
    try:
        proof = door.by_token(typed, caller)
    except FeatureError:  # Guesses at a short token must not keep out the passphrase, which has its own count.
        if proof := await door.by_passphrase(typed, caller):
            return proof
        raise
    return proof or await door.by_passphrase(typed, caller)


def _refusal(error: FeatureError, status: int) -> Response:
    wait = {"retry-after": error.subject} if error.code == "slow_down" else None
    return Response(problem_of(error).model_dump_json(), 429 if wait else status, wait, "application/json")
