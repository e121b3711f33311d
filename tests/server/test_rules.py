import math
import re
from collections import Counter
from types import SimpleNamespace

import httpx
from fastapi.routing import iter_route_contexts
from pydantic import TypeAdapter
from starlette.responses import Response

from pidesk.access.visit import Device, Visit
from pidesk.server import admission, frames, rules
from pidesk.server.api import build_api
from pidesk.server.front import build_front

# Each visit, and its answer at each level: anyone, signed_in, unlocked, inside.
LEVELS = ["anyone", "signed_in", "unlocked", "inside"]
VISITS = [
    (Visit(False, None), ["in", "401", "401", "401"]),
    (Visit(True, None), ["in", "401", "401", "401"]),
    (Visit(True, Device("expired", unlocked_until=1)), ["in", "in", "locked", "closed"]),
    (Visit(True, Device("unlocked", unlocked_until=math.inf)), ["in", "in", "in", "closed"]),
    (Visit(False, Device("at home")), ["in", "in", "in", "in"]),
]
CLOSED = re.compile(r"files|terminal|shells|companion|launch|setup|\breview|rewind|worktrees|import|/devices|/tunnel")


async def outcome(visit, method, path):
    """The routes themselves stay out of it: half of them would change something."""
    sent = []

    async def send(message):
        sent.append(message)

    if method == "SOCKET":
        scope = {"type": "websocket", "path": path, "visit": visit}
        await admission.Rules(lambda *_: send({"type": "in"}))(scope, None, send)
        return {"in": "in", "websocket.close": "401"}[sent[0]["type"]]

    async def app(scope, receive, send):
        await admission.Rules(Response())(scope | {"visit": visit}, receive, send)

    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1") as http:
        answer = await http.request(method, path)
    if answer.status_code == 403 and answer.content:
        return answer.json()["code"]
    return "in" if answer.is_success else str(answer.status_code)


async def test_every_route_and_message_declares_its_access_and_gets_no_other():
    routes = [*iter_route_contexts(build_api().routes), *build_front(SimpleNamespace()).routes]
    real = [f"{m} {r.path}" for r in routes for m in getattr(r, "methods", None) or ["SOCKET"] if m != "HEAD"]
    assert Counter(route for listed in rules.ROUTES.values() for route in listed) == Counter(real)
    kinds = TypeAdapter(frames.PageFrame).json_schema()["discriminator"]["mapping"]
    assert sorted(kind for listed in rules.MESSAGES.values() for kind in listed) == sorted(kinds)

    for visit, expected in VISITS:
        for level, wanted in zip(LEVELS, expected, strict=True):
            for route in rules.ROUTES[level]:
                method, path = re.sub(r"{.*?}", "x", route).split()
                assert await outcome(visit, method, path) == wanted, (visit, route)
                assert level == "inside" or not CLOSED.search(route), route
            for kind in rules.MESSAGES.get(level, []):
                assert admission.takes_frame(visit, kind) == (wanted == "in"), (visit, kind)
                assert level == "inside" or not CLOSED.search(kind), kind
        assert not admission.takes_frame(visit, "undeclared")
    assert [r for r in rules.ROUTES["anyone"] if "/api" in r or not r.startswith("GET ")] == ["POST /api/door"]


async def test_another_spelling_of_a_path_gains_nothing():
    visit = VISITS[3][0]
    for method, path, wanted in [
        ("GET", "/api/files%2Fraw", "closed"),
        ("GET", "/api/%66iles/raw", "closed"),
        ("HEAD", "/api/files/raw", "403"),
        ("GET", "/api/files/raw%0A", "404"),
        ("GET", "/api/files/raw/", "404"),
        ("GET", "/api//files/raw", "404"),
        ("GET", "/api/notes/..%2Ffiles%2Fraw", "404"),
        ("GET", "/assets/..%2Fapi%2Ffiles%2Fraw", "404"),
        ("OPTIONS", "/api/list", "404"),
        ("GET", "/api/socket", "404"),
        ("SOCKET", "/api/list", "401"),
    ]:
        assert await outcome(visit, method, path) == wanted, (method, path)


async def test_the_api_itself_refuses_a_route_that_declares_nothing():
    api = build_api()
    api.get("/api/worktrees/x/undeclared")(lambda: "reached")
    async with httpx.AsyncClient(transport=httpx.ASGITransport(api), base_url="http://127.0.0.1") as http:
        assert (await http.get("/api/worktrees/x/undeclared")).status_code == 404
