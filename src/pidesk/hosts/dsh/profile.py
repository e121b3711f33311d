"""A profile of DSH: where it is, and which of its direct dependencies are pi's packages. Blocking."""

import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from pidesk.errors import BaseError
from pidesk.models.lines import Json

_RESOURCES = ("extensions", "skills", "prompts")


def folder_of(name: str) -> Path:
    if name in ("", ".", "..", "node_modules") or name.startswith("-") or set(name) & set("/\\"):
        raise BaseError(f"{name!r} cannot be the name of a DSH profile. Give one such as web or headless.")
    return Path(os.environ.get("DSH_HOME", "").strip() or "~/.dsh").expanduser().absolute() / "profiles" / name


def dependencies_of(profile: Path) -> list[str]:
    dependencies = _manifest(profile).get("dependencies", {})
    if not isinstance(dependencies, dict):
        raise BaseError(f"The dependencies in {profile / 'package.json'} are not an object.")
    return list(dependencies)


def packages_of(profile: Path, remark: Callable[[str], object]) -> list[str]:
    """Their folders. What a package depends on in turn is never loaded: the user did not choose it."""
    found: list[str] = []
    try:
        names = dependencies_of(profile)
    except BaseError as error:
        remark(f"{error} No pi package is loaded until that is mended.")
        return found
    for name in names:
        folder = profile / "node_modules" / name
        try:
            if _is_for_pi(folder):
                found.append(str(folder))
        except BaseError as error:
            command = f"dsh plugin --profile {profile.name}"
            remark(f"{name} is left out. {error} The user can run `{command} install` or `{command} remove {name}`.")
    return found


def why_no_pi(profile: Path, packages: Iterable[object], error: BaseError) -> str:
    """The cause and the way out, for `packages_of`'s folders. It names those that pi's complaint points into."""
    modules = profile / "node_modules"
    folders = {folder.relative_to(modules).as_posix(): folder for folder in (Path(str(one)) for one in packages)}
    # pi's hint is about its own command line, which DSH's user does not write.
    cause = "\n".join(line for line in f"pi did not start: {error}".splitlines() if '"pi -ne"' not in line)
    if not folders:
        return cause
    blamed = [
        name
        for name, folder in folders.items()
        if any(f"{path}{end}" in cause for path in (folder, folder.resolve()) for end in (os.sep, '"'))
    ]
    command = f"dsh plugin --profile {profile.name} remove {' '.join(blamed) or 'PACKAGE'}"
    if blamed:
        return f"{cause}\nThe user can remove what does not load with `{command}`, and then start a new session."
    return (
        f"{cause}\nIf a package is the cause ({', '.join(folders)}), "
        f"the user can remove it with `{command}`, and then start a new session."
    )


def _is_for_pi(folder: Path) -> bool:
    match _manifest(folder):
        case {"dsh": {"bundle": _}}:  # DSH loads it itself, and it would be there twice.
            return False
        case {"pi": dict()}:
            return True
        case {"keywords": list(keywords)} if "pi-package" in keywords:
            return True
    return any((folder / name).is_dir() for name in _RESOURCES)


def _manifest(folder: Path) -> Json:
    path = folder / "package.json"
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise BaseError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from error
