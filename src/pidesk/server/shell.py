"""The page's own files."""

import gzip
import hashlib
import json
import mimetypes
import re
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from pidesk.server.admission import takes_frame
from pidesk.server.entry import by_link

PAGE = Path(__file__).parent / "page"
_FIRST_ROWS = 60
_types = mimetypes.MimeTypes()  # Python's own table: the Windows registry often calls JavaScript plain text.


async def index(request: Request) -> Response:
    if response := await by_link(request):
        return response
    if not (PAGE / "index.html").exists():
        return PlainTextResponse("The page is not built. Start pidesk with scripts/run, which builds it.", 503)
    page = _text("index.html").replace('="./', f'="{request.scope.get("base", "")}/')
    page = page.replace('name="build" content=""', f'name="build" content="{build()}"')
    if request.path_params:  # A session's address opens on the chat, so a phone too needs all of the code at once.
        page = re.sub(r'(<link rel="modulepreload"[^>]*) media="[^"]*"', r"\1", page)
    page = page.replace("</body>", f"{_first_list(request)}</body>")
    body, headers = page.encode(), {"pidesk-build": build()}
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["content-encoding"] = gzip.compress(body), "gzip"
    return Response(body, media_type="text/html", headers=headers)


def _first_list(request: Request) -> str:
    """Spares a window the socket's two round trips. The worker, which keeps the page, does not ask for HTML by name."""
    state = request.app.state
    wanted = "text/html" in request.headers.get("accept", "") and takes_frame(request.scope["visit"], "browse")
    if not (wanted and (sessions := state.workbench.desk.sessions).listing.ready.is_set()):
        return ""
    listing = state.listings.frame(sessions.rows.view("", _FIRST_ROWS))
    state.listings.keep(listing)
    data = listing.model_dump_json().replace("<", "\\u003c")
    return f'<script type="application/json" id="listing">{data}</script>'


async def manifest(request: Request) -> Response:
    root = f"{request.scope.get('base', '')}/"
    icons = [
        {"src": f"{root}assets/icon-{size}-1.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    places = {"id": root, "start_url": root, "scope": root}
    looks = {"display": "standalone", "background_color": "#141518", "icons": icons}
    about = {"name": "pidesk", "short_name": "pidesk", "description": "One window for the pi coding agent"}
    return JSONResponse(about | places | looks, media_type="application/manifest+json")


async def worker(request: Request) -> Response:
    first = re.findall(r'="\./(assets/[^"]+)"', _text("index.html"))
    script = f"const BUILD = {json.dumps(build())}, FIRST_FILES = {json.dumps(first)};\n{_text('sw.js')}"
    return Response(script, media_type="text/javascript")


def build() -> str:
    """Names the page as it is on disk now. Its HTML names its script by a hash, and that script all the others."""
    return hashlib.sha256((_text("index.html") + _text("sw.js")).encode()).hexdigest()[:16]


def _text(name: str) -> str:
    return (PAGE / name).read_text("utf-8") if (PAGE / name).exists() else ""


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _assets(_built_at()):
        return Response(status_code=404)
    headers = {"cache-control": "max-age=31536000, immutable", "vary": "accept-encoding"}
    media_type = _types.guess_type(name)[0]
    for encoding, twin in (("br", f"{name}.br"), ("gzip", f"{name}.gz")):
        if encoding in request.headers.get("accept-encoding", "") and twin in _assets(_built_at()):
            name, headers["content-encoding"] = twin, encoding
            break
    return Response((PAGE / "assets" / name).read_bytes(), headers=headers, media_type=media_type)


def _built_at() -> int:
    return (PAGE / "assets").stat().st_mtime_ns if (PAGE / "assets").exists() else 0


@cache
def _assets(built_at: int) -> frozenset[str]:
    return frozenset(path.name for path in PAGE.glob("assets/*"))
