"""pi's CHANGELOG.md as a list of releases, from a package folder or from npm's tarball."""

import io
import re
import tarfile
import zlib
from pathlib import Path

from pydantic import BaseModel

from pidesk.errors import FeatureError

_HEADING = re.compile(r"^## \[?(\d+\.\d+\.\d+[\w.+-]*)\]?(?: - (\S+))?.*$", re.M)
# Such a link leads into pi's repository, and from the page to nowhere.
_RELATIVE_LINK = re.compile(r"\[([^\[\]\n]+)\]\((?!https?://)[^()\s]*\)")
_LARGEST = 16 << 20


class PiRelease(BaseModel):
    version: str
    date: str
    notes: str
    """Markdown."""


def releases_in(text: str) -> list[PiRelease]:
    parts = _HEADING.split(text)
    return [
        PiRelease(version=version, date=date or "", notes=_RELATIVE_LINK.sub(r"\1", notes).strip())
        for version, date, notes in zip(parts[1::3], parts[2::3], parts[3::3], strict=True)
    ]


def of_package(package: Path | None) -> list[PiRelease]:
    file = package and package / "CHANGELOG.md"
    return releases_in(file.read_text("utf-8", "replace")) if file and file.is_file() else []


def of_tarball(data: bytes) -> list[PiRelease]:
    try:
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:gz") as archive:
            for member in archive:
                if member.name == "package/CHANGELOG.md" and member.isfile() and (file := archive.extractfile(member)):
                    return releases_in(file.read(_LARGEST).decode(errors="replace"))
    except (tarfile.TarError, OSError, EOFError, zlib.error) as error:
        raise FeatureError("unreachable", "npm", f"Its archive of pi is damaged: {error}") from error
    return []
