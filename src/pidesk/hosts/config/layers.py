"""The user's MCP servers: those of pi's own files, and of the shared files that pi-mcp-adapter reads around them."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pidesk.folders import agent_dir
from pidesk.manage.mcp.config import Config, file_of, read_layers
from pidesk.models.crowding import parse_counted
from pidesk.sessions.trust import standing


@dataclass(frozen=True)
class Found:
    name: str
    config: Config
    expands: bool = False
    """Whether `${VARIABLES}` count in its arguments and address too, as they do for the adapter."""


def find_servers(project: Path, env: Mapping[str, str], notes: list[str], *, shared: bool) -> list[Found]:
    agent, trusted = agent_dir(env), standing(env, project).trusted is True
    layers = read_layers(agent, project, trusted=trusted)
    notes += [f"{path} is left out: {why}." for path, why in layers.unreadable.items()]
    found = {entry.name: Found(entry.name, entry.config) for entry in layers.loaded}
    faults = {entry.name: entry.fault for entry in layers.entries if entry.standing == "invalid"}
    if untrusted := [entry.name for entry in layers.entries if entry.standing == "untrusted"]:
        notes.append(f"The project's entries ({', '.join(untrusted)}) are left out: pi does not trust {project}.")
    if shared:
        home = Path(env.get("HOME") or Path.home())
        own = [file_of("global", agent, project), file_of("project", agent, project)]
        paths = [home / ".config/mcp/mcp.json", home / ".agents/mcp.json", home / ".agents/mcp/mcp.json", own[0]]
        if trusted:
            paths += [project / ".mcp.json", own[1]]
        elif (project / ".mcp.json").exists():
            notes.append(f"{project / '.mcp.json'} is left out: pi does not trust {project}.")
        last_word = {entry.name: entry.override or entry.path for entry in layers.loaded}
        readable = [path for path in paths if path not in layers.unreadable]
        for name, (written, path) in _merged(readable, notes).items():
            if last_word.get(name) == path:
                continue
            try:
                found[name] = Found(name, Config.model_validate(_in_pis_words(written), strict=True), expands=True)
            except ValidationError as error:  # Its own text would quote the value.
                faults.setdefault(name, f"{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}")
                continue
            faults.pop(name, None)
            notes.append(f"{name}: taken from {path} as pi-mcp-adapter reads it. pi alone does not.")
    notes += [f"{name}: an entry is left out as invalid ({fault})." for name, fault in faults.items()]
    return list(found.values())


def _merged(paths: list[Path], notes: list[str]) -> dict[str, tuple[dict[str, Any], Path]]:
    """Each entry with the last file that spoke of it. One that names another target inherits no credentials."""
    merged: dict[str, tuple[dict[str, Any], Path]] = {}
    for path in filter(Path.is_file, paths):
        try:
            whole = parse_counted(path.read_text("utf-8-sig", "replace"))
            entries = whole.get("mcpServers", {}).items()
        except (OSError, ValueError, AttributeError):
            notes.append(f'{path} is left out: it is not plain JSON with an "mcpServers" object.')
            continue
        if others := [key for key in ("imports", "claudePlugins") if whole.get(key)]:
            notes.append(f"{path}: the servers of its {' and '.join(others)} are left out.")
        for name, written in entries:
            if isinstance(written, dict):
                below = merged.get(name, ({}, path))[0]
                moved = any(key in written and written[key] != below.get(key) for key in ("command", "url", "socket"))
                merged[name] = (written if moved else below | written), path
    return merged


def _in_pis_words(written: dict[str, Any]) -> dict[str, Any]:
    entry: dict[str, Any] = json.loads(re.sub(r"\$env:(\w+)|\$?\{env:(\w+)\}", r"${\1\2}", json.dumps(written)))
    for key in ("auth", "oauth"):
        if isinstance(entry.get(key), str | bool):
            del entry[key]
    variable = entry.pop("bearerTokenEnv", None)
    if (token := entry.pop("bearerToken", variable and f"${{{variable}}}")) and isinstance(token, str):
        headers = entry.get("headers", {})
        value = token if token.startswith("!") else f"Bearer {token}"
        entry["headers"] = {**headers, "Authorization": value} if isinstance(headers, dict) else headers
    if isinstance(limit := entry.pop("requestTimeoutMs", None), int | float):
        entry["timeout"] = limit / 1000
    return entry
