"""What the user typed as the source of a skill."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from pidesk.errors import FeatureError
from pidesk.manage.skills.reading import SKILL_FILE

REPOSITORY = r"[A-Za-z0-9][\w-]*/(?!\.+(?:[/@#]|$))[\w.-]+"
_SHORT = re.compile(rf"({REPOSITORY})(/[^@#]*)?(?:@([^#]+))?(?:#(\S+))?", re.ASCII)
_LINK = re.compile(rf"({REPOSITORY})(?:/(?:tree|blob|commit)/([^?#]+)|/)?(?:[?#].*)?", re.ASCII)
_GITHUB = r"(?:https?://)?(?:www\.)?github\.com/|git@github\.com:"
_REF_PARTS = 6


@dataclass(frozen=True)
class Repository:
    name: str
    """`owner/repo`."""
    readings: tuple[tuple[str, str], ...] = (("HEAD", ""),)
    """Pairs of ref and path. A ref may hold slashes, so a link does not say where it ends."""
    skill: str = ""
    """The one skill that is wanted."""


def parse(typed: str, project: Path, github: str) -> Repository | Path:
    """`github` is the address that stands for GitHub, whose links count too."""
    text = typed.strip()
    if host := re.match(f"{_GITHUB}|{re.escape(github.rstrip('/'))}/", text, re.IGNORECASE):
        if found := _LINK.fullmatch(text[host.end() :]):
            parts = _parts(unquote(found[2] or "HEAD"), text) or ["HEAD"]
            cuts = range(1, min(len(parts), _REF_PARTS) + 1)
            return Repository(
                found[1].removesuffix(".git"), tuple(("/".join(parts[:at]), "/".join(parts[at:])) for at in cuts)
            )
    elif re.match(r"[.~/\\]|[A-Za-z]:[/\\]", text) and text.isprintable():
        folder = Path(os.path.abspath(project / os.path.expanduser(text)))
        return folder.parent if folder.name == SKILL_FILE else folder
    elif found := _SHORT.fullmatch(text):
        ref, path = ("/".join(_parts(each or "", text)) for each in (found[4], found[2]))
        return Repository(found[1].removesuffix(".git"), ((ref or "HEAD", path),), found[3] or "")
    raise FeatureError("skill_source", text)


def slug(name: str) -> str:
    """A skill's name as skills.sh spells it in an address."""
    return "-".join(re.findall(r"[a-z0-9]+", re.sub(r"[^a-z0-9\s_-]", "", name.lower())))


def _parts(path: str, typed: str) -> list[str]:
    parts = [part for part in path.split("/") if part]
    if not path.isprintable() or {".", ".."} & {*parts}:
        raise FeatureError("skill_source", typed)
    return parts[:-1] if parts[-1:] == [SKILL_FILE] else parts
