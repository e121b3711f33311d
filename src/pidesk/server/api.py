"""The HTTP routes under /api, put together."""

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException as StarletteException
from starlette.requests import ClientDisconnect

from pidesk.errors import BaseError
from pidesk.server import (
    batches,
    branches,
    composer,
    controls,
    devices,
    door,
    editor,
    elsewhere,
    endpoints,
    files,
    lan,
    lan_files,
    lan_messages,
    manage,
    mcp_servers,
    navigation,
    needs,
    notes,
    notify,
    organising,
    outbound,
    packages,
    pi_settings,
    renderers,
    review,
    rewind,
    search,
    sessions,
    sharing,
    signin,
    skills,
    terminals,
    trust,
    tunnel,
    upgrade,
    worktrees,
)
from pidesk.server.bodies import CountedBodies
from pidesk.server.rules import ROUTES
from pidesk.sessions.problems import problem_of
from pidesk.sessions.views import Problem

_FAULTS_TOLD = 5


def build_api() -> FastAPI:
    """Serves the `Workbench` in its `state.workbench`."""
    api = FastAPI(
        title="pidesk",
        openapi_url=None,
        dependencies=[Depends(_declared)],
        # OTEL_* variables meant for the user's own programs must not send our requests, and the token, anywhere.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for module in (
        door,
        sessions,
        needs,
        composer,
        controls,
        branches,
        navigation,
        search,
        organising,
        editor,
        renderers,
        notify,
        tunnel,
        devices,
        notes,
        lan_messages,
        terminals,
        files,
        worktrees,
        lan_files,
        rewind,
        review,
        sharing,
        elsewhere,
        signin,
        endpoints,
        pi_settings,
        trust,
        packages,
        mcp_servers,
        skills,
        upgrade,
        outbound,
        manage,
        lan,
        batches,
    ):
        api.include_router(module.router)
    api.add_exception_handler(BaseError, _refuse)
    api.add_exception_handler(RequestValidationError, _refuse)
    api.add_exception_handler(ClientDisconnect, _refuse)
    for status in (400, 413):
        api.add_exception_handler(status, _refuse)
    api.add_middleware(CountedBodies)
    return api


async def _declared(request: Request) -> None:
    """A route that declares nothing must not get in under another's pattern, such as `/notes/{key}`."""
    route = f"{request.method} {request.scope['route'].path}"
    if not any(route in routes for routes in ROUTES.values()):
        raise HTTPException(404)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        faults = error.errors()[:_FAULTS_TOLD]
        reasons = (f"{'.'.join(map(str, fault['loc']))[:200]}: {fault['msg'][:500]}" for fault in faults)
        problem, status = Problem(code="bad_request", detail="; ".join(reasons)), 422
    elif isinstance(error, StarletteException) and error.status_code == 413:
        problem, status = Problem(code="too_large", subject=error.detail), 413
    elif isinstance(error, StarletteException):  # FastAPI's parser gave up.
        why = "body: It is cut off, is not UTF-8, is nested too deeply, or has too long a number."
        problem, status = Problem(code="bad_request", detail=why), 400
    elif isinstance(error, ClientDisconnect):
        problem, status = Problem(code="bad_request", detail="The upload was cut off."), 400
    else:
        assert isinstance(error, BaseError)
        problem = problem_of(error)
        status = {"no_session": 404, "bad_request": 422, "locked": 403, "closed": 403}.get(problem.code, 409)
    return Response(problem.model_dump_json(), status, media_type="application/json")
