"""Where a package comes from: from what the user typed to what pi takes, and back to a name."""

import os
import re
from pathlib import Path

from pidesk.errors import FeatureError
from pidesk.inspection.target import NPM_PACKAGE
from pidesk.manage.packages.views import SourceKind

_GIT = re.compile(r"(?:git:)?(?:(?:https?|ssh|git)://)?\w[^\s/:]*[/:]\w\S*")
_GIT_PREFIXES = ("git:", "github:", "http:", "https:", "ssh:")
_BARE_GIT = re.compile(r"(?:git@[\w.-]+:|[\w-]+(?:\.[\w-]+)+/)[\w.-]+/\S+")
_OPTION_AS_REF = re.compile(r"\w\S*[@#]-")
_CREDENTIALS = re.compile(r"(?<=http://)[^/]*@|(?<=https://)[^/]*@")
_EXACT = re.compile(r"npm:.+@v?\d+\.\d+\.\d+(?:[-+]\S+)?")


def source_of(typed: str, folder: Path) -> str:
    """Never something that pi, npm or git would read as an option. A relative path starts at `folder`."""
    text = typed.strip().removeprefix("pi install ").strip()
    if not text or not text.isprintable() or _OPTION_AS_REF.match(text):
        raise FeatureError("bad_package_source", shown(typed))
    if text.startswith(_GIT_PREFIXES) and _GIT.fullmatch(text):
        return text
    spec = text.removeprefix("npm:")
    remote = f"npm:{spec}" if NPM_PACKAGE.fullmatch(spec) else f"git:{text}" if _BARE_GIT.fullmatch(text) else None
    if remote == text:
        return text
    path = os.path.normpath(folder / os.path.expanduser(text))
    if not os.path.exists(path):
        if remote:
            return remote
        raise FeatureError("bad_package_source", shown(typed))
    # A wrong guess would run a stranger's code.
    if remote:
        raise FeatureError("unclear_package_source", text)
    return path


def kind_of(source: str) -> SourceKind:
    return "npm" if source.startswith("npm:") else "git" if source.startswith(_GIT_PREFIXES) else "local"


def is_pinned(source: str) -> bool:
    return bool(_EXACT.fullmatch(source))


def shown(source: str) -> str:
    return _CREDENTIALS.sub("", source)


def name_of(source: str) -> str:
    match kind_of(source):
        case "npm":
            package = NPM_PACKAGE.match(source.removeprefix("npm:"))
            return package["name"] if package else source
        case "git":
            return re.sub(r"^(?:git:(?!//))?(?:\w+://)?(?:git@)?", "", shown(source))
        case "local":
            return Path(source).name or source
