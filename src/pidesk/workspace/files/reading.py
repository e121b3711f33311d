"""A file as the page shows it: its kind, its text, and why it cannot be edited. Blocking."""

import hashlib
import os
from pathlib import Path
from typing import Literal

from pidesk.transcript.items import View
from pidesk.workspace.files.disk import read_start, refusing, stamp_of
from pidesk.workspace.files.endings import TextStyle, plain, style_of

LARGEST_EDITED = 10 << 20
SHOWN_OF_LARGER = 1 << 20
IMAGES = {f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "avif", "bmp")} | {
    ".jpg": "image/jpeg",
    ".ico": "image/x-icon",
}
Kind = Literal["code", "markdown", "html", "svg", "image", "pdf", "other", "special"]
Reason = Literal["too_large", "not_utf8", "binary", "no_permission"]
_KINDS: dict[str, Kind] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".svg": "svg",
    ".pdf": "pdf",
    **dict.fromkeys(IMAGES, "image"),
}


class FileView(View):
    path: str
    kind: Kind
    """`special` is a pipe, a socket or a device."""
    size: int
    stamp: str
    """As in the socket's `file_news`."""
    version: str
    """A save names the version that it replaces. Unlike the stamp, it survives a `touch`."""
    text: str | None = None
    """With LF endings and no BOM."""
    style: TextStyle | None = None
    read_only: Reason | None = None


def kind_of(path: Path) -> Kind:
    return _KINDS.get(path.suffix.lower(), "code")


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def view_of(path: Path) -> FileView:
    stamp = stamp_of(path)  # Before reading, so that a write in between is noticed afterwards.
    with refusing(path):
        view = FileView(path=str(path), kind=kind_of(path), size=path.stat().st_size, stamp=stamp, version=stamp)
        if stamp == "special":
            view.kind = "special"
            return view
        data = read_start(path, 0 if view.kind in ("image", "pdf") else LARGEST_EDITED + 1)
    if view.kind in ("image", "pdf"):
        return view
    view.version, view.read_only = version_of(data), obstacle(data)
    if view.read_only == "too_large":
        data = data[:SHOWN_OF_LARGER]
    if b"\0" in data:
        view.kind, view.read_only = "other", "binary"
        return view
    stored = data.decode(errors="replace")
    view.text, view.style = plain(stored), style_of(stored)
    if not view.read_only and not os.access(path, os.W_OK):
        view.read_only = "no_permission"
    return view


def stored_bytes(path: Path) -> bytes | None:
    """Enough to edit the file, or to tell that it is too large. None if it does not exist."""
    try:
        return read_start(path, LARGEST_EDITED + 1)
    except FileNotFoundError:
        return None


def obstacle(data: bytes) -> Reason | None:
    """Why these bytes would not come back from the editor as they are."""
    if len(data) > LARGEST_EDITED:
        return "too_large"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "not_utf8"
    return "binary" if b"\0" in data else None
