"""The access that each route and each socket message needs. What is not named here is refused.

From outside, a device reads conversations. Unlocked, it talks to the agent, whose calls pass the gate. What reaches
files or programs past the gate, or widens what the gate lets by, is for inside. Where that hangs on what a request
holds, see `side_doors.py`.
"""

import re
from functools import cache
from typing import Literal

from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send

from pidesk.access.visit import Visit

Level = Literal["anyone", "signed_in", "unlocked", "inside"]
Refusal = Literal["signed_out", "locked", "closed"]

# A route is its method and its path, spelled as its router has it.
ROUTES: dict[Level, list[str]] = {
    "anyone": [
        "GET /",
        "GET /s/{handle}",
        "GET /colleagues",
        "GET /assets/{name}",
        "GET /sw.js",
        "GET /manifest.webmanifest",
        "POST /api/door",
    ],
    "signed_in": [
        "SOCKET /api/socket",
        "GET /api/door",
        "POST /api/door/unlock",
        # The list
        "GET /api/list",
        "POST /api/list/grouping",
        "POST /api/list/folding",
        "GET /api/trash",
        "GET /api/processes",
        "GET /api/search",
        "GET /api/usage",
        "GET /api/folders",
        # A conversation
        "GET /api/sessions/{handle}/items",
        "GET /api/sessions/{handle}/content/{name}",
        "GET /api/sessions/{handle}/images/{name}",
        "GET /api/sessions/{handle}/around",
        "GET /api/sessions/{handle}/after",
        "GET /api/sessions/{handle}/turns",
        "GET /api/sessions/{handle}/openings",
        "GET /api/sessions/{handle}/find",
        "GET /api/sessions/{handle}/tree",
        "GET /api/sessions/{handle}/prompts",
        "GET /api/sessions/{handle}/figures",
        "GET /api/sessions/{handle}/export/{ending}",
        "GET /api/sessions/{handle}/worktree",
        "POST /api/sessions/{handle}/renderings",
        "POST /api/sessions/{handle}/elsewhere/look",
        "GET /api/sessions/{handle}/elsewhere/split",
        # Messages from colleagues
        "GET /api/lan/rooms",
        "GET /api/lan/rooms/{room}/messages",
        "POST /api/lan/rooms/{room}/read",
        "GET /api/lan/search",
        # Colleagues' files and sessions
        "GET /api/lan/transfers",
        "GET /api/lan/transfers/{message}/file",
        "GET /api/lan/sessions/{key}/items",
        "GET /api/lan/sessions/{key}/content/{name}",
        # Notes
        "GET /api/notes",
        "GET /api/notes/export",
        "GET /api/notes/{key}",
        "GET /api/notes/{key}/markdown",
        "GET /api/notes/{key}/screenshots/{name}",
        # Batches
        "GET /api/batches",
        "GET /api/batches/{key}",
        "GET /api/batches/{key}/results/{task}",
        "GET /api/batches/{key}/results/{task}/items",
        "GET /api/batches/{key}/results/{task}/content/{name}",
        # From outside, it tells only of this device's own push
        "GET /api/notifications",
        # Colleagues: people
        "GET /api/lan/status",
        "GET /api/lan/people",
    ],
    "unlocked": [
        # Talking and answering
        "POST /api/needs/{need_id}",
        "POST /api/sessions/{handle}/messages",
        "POST /api/sessions/{handle}/stop",
        "POST /api/sessions/{handle}/warm",
        "PATCH /api/sessions/{handle}/queue/{message_id}",
        "DELETE /api/sessions/{handle}/queue/{message_id}",
        "DELETE /api/sessions/{handle}/stranded",
        "GET /api/sessions/{handle}/completions",
        "POST /api/sessions/{handle}/uploads",
        "POST /api/sessions/{handle}/images",
        "POST /api/sessions/{handle}/editor/edits",
        "DELETE /api/sessions/{handle}/extension-ui/notes/{number}",
        # How one session runs
        "PUT /api/sessions/{handle}/mode",
        "DELETE /api/sessions/{handle}/allowed",
        "PUT /api/sessions/{handle}/folder",
        "PUT /api/sessions/{handle}/model",
        "POST /api/sessions/{handle}/model/next",
        "PUT /api/sessions/{handle}/thinking",
        "POST /api/sessions/{handle}/thinking/next",
        "POST /api/sessions/{handle}/compaction",
        "DELETE /api/sessions/{handle}/retry",
        # The tree
        "POST /api/sessions/{handle}/move",
        "PUT /api/sessions/{handle}/label",
        "POST /api/sessions/{handle}/fork",
        "POST /api/sessions/{handle}/clone",
        "POST /api/sessions/{handle}/elsewhere/copy",
        "DELETE /api/sessions/{handle}/elsewhere/turn",
        "DELETE /api/sessions/{handle}/elsewhere/split",
        # The list
        "POST /api/list/marks",
        "POST /api/list/place",
        "POST /api/list/name",
        "POST /api/trash",
        "POST /api/trash/restore",
        "POST /api/trash/destroy",
        "DELETE /api/processes/{pid}",
        # Messages to colleagues
        "POST /api/lan/rooms/{room}/messages",
        "POST /api/lan/groups",
        "DELETE /api/lan/groups/{room}",
        # Colleagues' files and sessions
        "POST /api/lan/uploads",
        "POST /api/lan/transfers/{message}/cancel",
        "POST /api/lan/previews/{handle}",
        "POST /api/lan/sessions/{key}/send",
        # Notes
        "PUT /api/notes/{key}",
        "PATCH /api/notes/{key}",
        "DELETE /api/notes/{key}",
        "DELETE /api/notes/{key}/draft",
        "POST /api/notes/{key}/screenshots",
        # Colleagues: people
        "PATCH /api/lan/switches",
        "PUT /api/lan/people/{person}/favourite",
        # This device's own push
        "GET /api/notifications/push",
        "PUT /api/notifications/push",
        "DELETE /api/notifications/push",
    ],
    "inside": [
        # Devices
        "GET /api/devices",
        "DELETE /api/devices/{device_id}",
        "POST /api/devices/pairing",
        # Settings and installs
        "POST /api/demo",
        "DELETE /api/demo",
        "GET /api/companion",
        "PUT /api/companion",
        "POST /api/sessions/{handle}/setup",
        "PATCH /api/sessions/{handle}/setup",
        "GET /api/sessions/{handle}/launch",
        "PUT /api/sessions/{handle}/launch",
        "POST /api/sessions/{handle}/import",
        "POST /api/sessions/{handle}/handover",
        # Extensions' own code, which the gate does not see
        "GET /api/sessions/{handle}/editor/text",
        "PUT /api/sessions/{handle}/editor/text",
        "POST /api/sessions/{handle}/editor/submission",
        "POST /api/sessions/{handle}/editor/completions",
        "POST /api/sessions/{handle}/editor/completions/choice",
        "POST /api/sessions/{handle}/editor/shortcut",
        # Colleagues' files and sessions
        "POST /api/lan/files/path",
        "POST /api/lan/sessions/{key}/fork",
        # Terminals
        "GET /api/shells",
        "POST /api/terminals",
        "DELETE /api/terminals/{terminal_id}",
        # Files
        "POST /api/sessions/{handle}/completions",
        "GET /api/files/places",
        "GET /api/files/locate",
        "GET /api/files/folder",
        "GET /api/files/reference",
        "GET /api/files/file",
        "PUT /api/files/file",
        "DELETE /api/files/file",
        "POST /api/files/copy",
        "POST /api/files/compare",
        "POST /api/files/create",
        "POST /api/files/rename",
        "POST /api/files/upload",
        "POST /api/files/reveal",
        "GET /api/files/raw",
        "GET /api/files/sandbox",
        # Changes, rewinds and worktrees
        "GET /api/sessions/{handle}/artifacts",
        "GET /api/sessions/{handle}/review",
        "POST /api/sessions/{handle}/review/diff",
        "POST /api/sessions/{handle}/review/reverts",
        "DELETE /api/sessions/{handle}/review/reverts/{revert_id}",
        "PUT /api/sessions/{handle}/review/staged",
        "POST /api/sessions/{handle}/review/commit",
        "POST /api/sessions/{handle}/review/comments",
        "GET /api/sessions/{handle}/rewind/points",
        "GET /api/sessions/{handle}/rewind/preview",
        "GET /api/sessions/{handle}/rewind/diff",
        "POST /api/sessions/{handle}/rewind",
        "GET /api/sessions/{handle}/worktrees",
        "POST /api/sessions/{handle}/worktrees",
        "POST /api/sessions/{handle}/worktrees/fork",
        "POST /api/sessions/{handle}/worktree/leave",
        "GET /api/worktrees/{name}",
        "DELETE /api/worktrees/{name}",
        "POST /api/worktrees/{name}/diff",
        "POST /api/worktrees/{name}/merge",
        # Batches' patches
        "GET /api/batches/{key}/results/{task}/patch",
        "GET /api/batches/{key}/results/{task}/files",
        "GET /api/batches/{key}/results/{task}/files/{number}",
        # Notifications
        "PUT /api/notifications",
        "POST /api/notifications/push/test",
        "PUT /api/notifications/webhook",
        "DELETE /api/notifications/webhook",
        "POST /api/notifications/webhook/test",
        # Managing pi: jobs
        "POST /api/manage/warm",
        "GET /api/manage/jobs/{job_id}",
        "POST /api/manage/jobs/{job_id}",
        "DELETE /api/manage/jobs/{job_id}",
        "GET /api/manage/services",
        "PUT /api/manage/services/{name}",
        # Managing pi: sign-in
        "GET /api/manage/signin/providers",
        "POST /api/manage/signin/credentials",
        "DELETE /api/manage/signin/credentials",
        "GET /api/manage/signin/installation",
        "POST /api/manage/signin/installation",
        # Managing pi: endpoints
        "GET /api/manage/models/endpoints",
        "PUT /api/manage/models/endpoints",
        "DELETE /api/manage/models/endpoints",
        "GET /api/manage/models/complaint",
        "POST /api/manage/models/offer",
        "POST /api/manage/models/trial",
        "GET /api/manage/models/cycle",
        "PUT /api/manage/models/cycle",
        # Managing pi: settings
        "GET /api/manage/settings/{scope}",
        "PATCH /api/manage/settings/{scope}",
        "PUT /api/manage/settings/{scope}",
        "POST /api/manage/settings/{scope}/check",
        "GET /api/manage/settings/{scope}/instructions",
        "POST /api/manage/settings/{scope}/instructions",
        # Managing pi: trust
        "GET /api/manage/trust",
        "PUT /api/manage/trust",
        # Managing pi: packages
        "GET /api/manage/packages/glance",
        "GET /api/manage/packages",
        "POST /api/manage/packages/registrations",
        "POST /api/manage/packages/check",
        "GET /api/manage/packages/store",
        "POST /api/manage/packages/install",
        "POST /api/manage/packages/update",
        "PUT /api/manage/packages/installed/{package}",
        "DELETE /api/manage/packages/installed/{package}",
        "PUT /api/manage/packages/extensions/{extension}",
        "DELETE /api/manage/packages/extensions/{extension}",
        # Managing pi: MCP
        "GET /api/manage/mcp/servers",
        "POST /api/manage/mcp/servers",
        "POST /api/manage/mcp/check",
        "PATCH /api/manage/mcp/server",
        "DELETE /api/manage/mcp/server",
        "PUT /api/manage/mcp/server/secret",
        "POST /api/manage/mcp/server/login",
        "DELETE /api/manage/mcp/server/login",
        "GET /api/manage/mcp/store",
        "POST /api/manage/mcp/store",
        # Managing pi: skills
        "GET /api/manage/skills",
        "GET /api/manage/skills/glance",
        "GET /api/manage/skills/text",
        "POST /api/manage/skills/remove",
        "GET /api/manage/skills/store",
        "GET /api/manage/skills/store/text",
        "POST /api/manage/skills/offers",
        "GET /api/manage/skills/offers/{key}",
        "GET /api/manage/skills/offers/{key}/text",
        "POST /api/manage/skills/offers/{key}",
        "DELETE /api/manage/skills/offers/{key}",
        # Managing pi: upgrade
        "GET /api/manage/pi",
        "GET /api/manage/pi/changelog",
        "GET /api/manage/pi/newest",
        "GET /api/manage/pi/news",
        "POST /api/manage/pi/upgrade",
        # Managing pi: /share and /bug
        "POST /api/manage/outbound/share/{handle}",
        "POST /api/manage/outbound/bug/{handle}",
        "GET /api/manage/outbound/parcels/{parcel}",
        "GET /api/manage/outbound/parcels/{parcel}/files/{name}",
        "POST /api/manage/outbound/parcels/{parcel}/zip",
        "POST /api/manage/outbound/parcels/{parcel}/send",
        # Colleagues: on, off and friendships
        "PUT /api/lan/status",
        "POST /api/lan/people",
        "POST /api/lan/people/{person}/friendship",
        # The tunnel
        "GET /api/tunnel",
        "PUT /api/tunnel",
        "POST /api/tunnel/pairing",
    ],
}

# A socket message is its `type`.
MESSAGES: dict[Level, list[str]] = {
    "signed_in": ["watch", "browse", "acknowledge", "showing", "looking", "resize", "watch_lan"],
    "unlocked": ["dismiss"],
    "inside": [
        "press",
        "text",
        "paste",
        "watch_files",
        "watch_terminals",
        "follow_terminal",
        "terminal_drawn",
        "terminal_input",
        "terminal_room",
    ],
}

_STRICTEST_FIRST: tuple[Level, ...] = ("inside", "unlocked", "signed_in", "anyone")


def refusal(visit: Visit, level: Level) -> Refusal | None:
    if level == "anyone":
        return None
    if visit.device is None:
        return "signed_out"
    if visit.outside and level == "inside":
        return "closed"
    if visit.outside and level == "unlocked" and not visit.device.is_unlocked:
        return "locked"
    return None


def takes_frame(visit: Visit, kind: str) -> bool:
    """Asked for each message, so an unlock runs out on an open socket too."""
    return any(kind in kinds and not refusal(visit, level) for level, kinds in MESSAGES.items())


def level_of(method: str, path: str) -> Level | None:
    """`path` is the decoded one that the router gets, and the patterns are the router's own.

    Where several routes fit, the strictest counts, so the router's order cannot matter.
    """
    asked = f"{'GET' if method == 'HEAD' else method} {path}"
    for level in _STRICTEST_FIRST:
        for route in ROUTES[level]:
            # The first test only spares a start from compiling every pattern.
            if asked.startswith(route.partition("{")[0]) and _pattern(route).match(path):
                return level
    return None


@cache
def _pattern(route: str) -> re.Pattern[str]:
    return compile_path(route.partition(" ")[2])[0]


class Rules:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not (response := _refusing(scope)):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await response(scope, receive, send)


def _refusing(scope: Scope) -> Response | None:
    visit, path = scope["visit"], scope["path"]
    level = level_of(scope.get("method", "SOCKET"), path)
    # A stranger does not learn which routes there are.
    match refusal(visit, level or ("signed_in" if path.startswith("/api") else "anyone")):
        case None:
            return None if level else PlainTextResponse("pidesk has nothing at this address.", 404)
        case "signed_out":
            return PlainTextResponse("Not signed in. Open the link that pidesk printed.", 401)
        case code:
            return JSONResponse({"code": code, "subject": "", "detail": ""}, 403)
