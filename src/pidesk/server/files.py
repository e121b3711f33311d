"""Routes for browsing and editing files."""

import os
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse

from pidesk.errors import FeatureError
from pidesk.server.guard import on_same_machine, sandbox_headers
from pidesk.transcript.items import View
from pidesk.workspace.files import arranging, browsing, bundling, disk, reading, revealing, saving

# Routes that are not `async` run in threads.
router = APIRouter(prefix="/api/files")
ThePath = Annotated[Path, Depends(disk.absolute)]


class FilePlaces(View):
    roots: list[str]
    can_reveal: bool


class SaveOutcome(View):
    """One of the two."""

    file: reading.FileView | None = None
    conflict: saving.SaveConflict | None = None


@router.get("/places")
def file_places(request: Request) -> FilePlaces:
    return FilePlaces(roots=browsing.roots(), can_reveal=on_same_machine(request))


@router.get("/locate")
def locate_file(path: ThePath, typed: str) -> browsing.Located:
    return browsing.locate(typed, path)


@router.get("/folder")
def list_folder(path: ThePath) -> browsing.FolderView:
    return browsing.list_folder(path)


@router.get("/reference")
def file_reference(path: ThePath, folder: str, first: int | None = None, last: int | None = None) -> str:
    return browsing.reference(path, Path(folder), first, last)


@router.get("/file")
def open_file(path: ThePath) -> reading.FileView:
    return reading.view_of(path)


@router.put("/file")
def save_file(path: ThePath, edit: saving.FileEdit) -> SaveOutcome:
    outcome = saving.save(path, edit)
    return SaveOutcome(conflict=outcome) if isinstance(outcome, saving.SaveConflict) else SaveOutcome(file=outcome)


@router.post("/copy")
def save_file_copy(path: ThePath, edit: saving.FileEdit) -> reading.FileView:
    return saving.save_copy(path, edit)


@router.post("/compare")
def compare_file(path: ThePath, edit: saving.FileEdit) -> saving.SaveConflict:
    return saving.compare(path, edit)


@router.post("/create")
def create_file(path: ThePath, name: str, folder: bool = False) -> str:
    return str(arranging.create(path, name, folder))


@router.post("/rename")
def rename_file(path: ThePath, name: str) -> str:
    return str(arranging.rename(path, name))


@router.delete("/file", status_code=204)
def trash_file(path: ThePath) -> None:
    arranging.trash(path)


@router.post("/upload")
async def upload_to_folder(path: ThePath, name: str, request: Request, if_taken: arranging.IfTaken = "refuse") -> str:
    return str(await arranging.upload(path, name, if_taken, request.stream()))


@router.post("/reveal", status_code=204)
def reveal_file(path: ThePath, request: Request) -> None:
    if not on_same_machine(request):
        raise FeatureError("file_failed", path, "This browser is on another machine.")
    revealing.reveal(path)


@router.get("/raw", response_class=Response)
def download_file(path: ThePath) -> Response:
    return attachment(path)


def attachment(path: Path) -> Response:
    """Always an attachment, and of no type that could hold a script."""
    with disk.refusing(path), disk.open_regular(path) as file:
        found = os.fstat(file.fileno())
    media_type = reading.IMAGES.get(path.suffix.lower(), "application/octet-stream")
    headers = {"content-security-policy": "sandbox; default-src 'none'; frame-ancestors 'none'"}
    if not found.st_size:  # The kernel's files say so too, and may never end.
        with disk.refusing(path):
            data = disk.read_start(path, reading.LARGEST_EDITED)
        named = FileResponse(path, headers=headers, filename=path.name).headers["content-disposition"]
        return Response(data, headers=headers | {"content-disposition": named}, media_type=media_type)
    return FileResponse(path, headers=headers, media_type=media_type, filename=path.name, stat_result=found)


@router.get("/sandbox", response_class=Response)
def sandboxed_file(path: ThePath, request: Request) -> Response:
    if not (media_type := {"html": "text/html", "svg": "image/svg+xml"}.get(reading.kind_of(path))):
        raise FeatureError("bad_file", path.name, "It is no HTML or SVG file.")
    return Response(bundling.bundle(path), headers=sandbox_headers(request), media_type=media_type)
