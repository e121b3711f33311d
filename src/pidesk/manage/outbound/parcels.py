"""Files that wait to leave the machine, and how they are shown."""

import base64
import io
import re
import secrets
import zipfile
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Literal

from pydantic import BaseModel

from pidesk.models.lines import Json
from pidesk.sessions.live import LiveSession

Way = Literal["radius", "gist", "bug"]
_SHOWN = 200_000
_TYPES = {".json": "application/json", ".jsonl": "application/x-ndjson", ".md": "text/markdown", ".html": "text/html"}
_EMBEDDED = re.compile(rb'<script id="session-data"[^>]*>([A-Za-z0-9+/=]+)</script>')


class ParcelFile(BaseModel):
    name: str
    size: int
    text: str
    cut: bool
    """`text` is only the beginning."""
    decoded: bool
    """`text` is the session that pi's web page holds as base64, which nobody could read as it stands."""


class ParcelView(BaseModel):
    id: str
    way: Way
    address: str
    signed_in: bool
    """It goes out under the user's Radius account."""
    files: list[ParcelFile]


class Delivered(BaseModel):
    links: list[str] = []
    report: str = ""


@dataclass
class Parcel:
    way: Way
    address: str
    signed_in: bool
    files: dict[str, bytes]
    session: LiveSession
    note: Json = field(default_factory=dict)
    """What pi notes of a bug report in its session."""
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    leaving: bool = False

    def view(self) -> ParcelView:
        files = [_shown(name, data) for name, data in self.files.items()]
        return ParcelView(id=self.id, way=self.way, address=self.address, signed_in=self.signed_in, files=files)

    def zipped(self) -> bytes:
        with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in self.files.items():
                archive.writestr(name, data)
        return out.getvalue()


def type_of(name: str) -> str:
    return _TYPES[PurePath(name).suffix]


def _shown(name: str, data: bytes) -> ParcelFile:
    embedded = _EMBEDDED.search(data) if name.endswith(".html") else None
    text = (base64.b64decode(embedded[1]) if embedded else data).decode(errors="replace")
    return ParcelFile(name=name, size=len(data), text=text[:_SHOWN], cut=len(text) > _SHOWN, decoded=bool(embedded))
