"""DSH's own tool calls under the names and arguments of pi's, which are what packages' guards look for."""

import shlex
from pathlib import Path
from typing import Any

Call = tuple[str, dict[str, Any]]

NAMES = {"pwsh": "powershell", "glob": "find", "read_image": "read"}
KEYS = {
    "read": {"file_path": "path"},
    "read_image": {"file_path": "path"},
    "write": {"file_path": "path"},
    "grep": {"include": "glob"},
}


def as_pi_call(name: str, arguments: object, cwd: Path) -> Call:
    """An argument that pi's tool lacks stays under its own name, so that a guard can see all that would run."""
    given = dict(arguments) if isinstance(arguments, dict) else {}
    match name, given.get("command"):
        case "bash" | "pwsh", str():
            return NAMES.get(name, name), _shell(name, given, cwd)
        case "edit", _:
            return _edit(given, "file_path", "old_string", "new_string")
        case "str_replace_editor", "view":
            return "read", _renamed(given, {})
        case "str_replace_editor", "create":
            return "write", _renamed(given, {"file_text": "content"})
        case "str_replace_editor", "str_replace" | "insert":
            return _edit(given, "path", "old_str", "new_str")
    return NAMES.get(name, name), _renamed(given, KEYS.get(name, {}))


def _renamed(given: dict[str, Any], keys: dict[str, str]) -> dict[str, Any]:
    # What DSH acts on comes last: a stray `path` beside `file_path` must not be the one that a guard judges.
    return {k: v for k, v in given.items() if k not in keys} | {new: given[k] for k, new in keys.items() if k in given}


def _edit(given: dict[str, Any], path: str, old: str, new: str) -> Call:
    edits = [{"oldText": given.pop(old, ""), "newText": given.pop(new, "")}]
    return "edit", _renamed(given, {path: "path"}) | {"edits": edits}


def _shell(name: str, given: dict[str, Any], cwd: Path) -> dict[str, Any]:
    if isinstance(given.get("timeoutMs"), int | float):
        given["timeout"] = given.pop("timeoutMs") / 1000
    # pi's shell has no working folder of its own, so its guards know a change of folder only as part of the command.
    if isinstance(folder := given.get("workdir"), str) and cwd / folder != cwd:
        doubled = folder.replace("'", "''")
        move = f"cd {shlex.quote(folder)} &&" if name == "bash" else f"cd '{doubled}';"
        given["command"] = f"{move} {given['command']}"
    return given
