"""pi's layers of mcp.json, read and merged as pi does. Nothing is started, and no value is resolved."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from pidesk.models.base import Record
from pidesk.models.crowding import parse_counted

Scope = Literal["global", "project"]
Exposure = Literal["codemode", "deferred", "direct", "hidden"]

_OVERRIDABLE = {"enabled", "exposure", "toolExposure"}
REFERENCE = re.compile(r"\$([$!])|\$\{([A-Za-z_]\w*)\}|\$([A-Za-z_]\w*)", re.ASCII)
"""An escaped sign, a variable in braces, or a bare one."""


class Config(Record):
    """One entry of `mcpServers`. It may hold secrets."""

    type: Literal["stdio", "http", "streamable-http"] | None = None
    command: str | None = None
    args: list[str] = Field(default_factory=list)
    env: dict[str, str] = Field(default_factory=dict)
    cwd: str | None = None
    url: str | None = None
    headers: dict[str, str] = Field(default_factory=dict)
    oauth: dict[str, Any] = Field(default_factory=dict)
    auth: dict[str, Any] | None = None
    enabled: bool = True
    exposure: Exposure | Literal["codemode-deferred"] = "codemode"
    description: str = ""

    @property
    def uses_oauth(self) -> bool:
        return bool(self.url) and not self.auth and "authorization" not in map(str.lower, self.headers)

    @property
    def templates(self) -> list[str]:
        """The values in which pi fills in variables."""
        return [*self.env.values(), *self.headers.values(), str(self.oauth.get("clientSecret", ""))]

    @property
    def variables(self) -> list[str]:
        return list(dict.fromkeys(name for value in self.templates for name in variables_in(value)))

    def as_written(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)


@dataclass(frozen=True)
class Entry:
    name: str
    scope: Scope
    path: Path
    config: Config
    """Empty if the entry has a fault."""
    standing: Literal["loaded", "untrusted", "replaced", "invalid"] = "loaded"
    fault: str = ""
    override: Path | None = None
    """The project's file, if that changes whether this global server is enabled, or how it is exposed."""


@dataclass
class Layers:
    entries: list[Entry] = field(default_factory=list)
    unreadable: dict[Path, str] = field(default_factory=dict)
    """Why, without a word of the file's content."""

    @property
    def loaded(self) -> list[Entry]:
        """The servers that a pi in this project has, disabled ones too."""
        return [entry for entry in self.entries if entry.standing == "loaded"]

    def find(self, scope: Scope, name: str) -> Entry | None:
        return next((entry for entry in self.entries if (entry.scope, entry.name) == (scope, name)), None)


def file_of(scope: Scope, agent_dir: Path, project: Path) -> Path:
    return (agent_dir if scope == "global" else project / ".pi") / "mcp.json"


def namespace(name: str) -> str:
    return "mcp__" + name.replace("-", "_")


def variables_in(value: str) -> list[str]:
    """A value that begins with `!` is a shell command, whose variables are the shell's business."""
    return [] if value.startswith("!") else [one or other for _, one, other in REFERENCE.findall(value) if one or other]


def without_variables(value: str) -> str:
    return REFERENCE.sub("", value)


def literally(text: str) -> str:
    """A value that pi takes for this very text, and neither for variables nor for a command."""
    return re.sub(r"\$|^!", r"$\g<0>", text)


def read_layers(agent_dir: Path, project: Path, *, trusted: bool) -> Layers:
    """The global file, then the project's. An untrusted project's entries are listed, and change nothing."""
    layers = Layers()
    scopes: tuple[Scope, ...] = ("global", "project")
    for scope in scopes:
        path = file_of(scope, agent_dir, project)
        if scope == "project" and path == file_of("global", agent_dir, project):
            break
        try:
            servers = _servers_in(path)
        except (OSError, ValueError) as error:
            layers.unreadable[path] = str(error)
            continue
        for name, written in servers.items():
            _add(layers, Entry(name, scope, path, Config()), written, trusted or scope == "global")
    return layers


def _servers_in(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    whole = parse_counted(path.read_text("utf-8-sig", "replace"))
    if not isinstance(whole, dict) or not isinstance(servers := whole.get("mcpServers", {}), dict):
        raise ValueError('expected an object with an "mcpServers" object')
    return servers


def _add(layers: Layers, entry: Entry, written: Any, trusted: bool) -> None:
    base = next((other for other in layers.loaded if namespace(other.name) == namespace(entry.name)), None)
    overrides = (
        entry.scope == "project" and isinstance(written, dict) and not {"command", "url", "type"} & written.keys()
    )
    try:
        if base and base.name != entry.name:
            raise ValueError(f'conflicts with "{base.name}"')
        if overrides and base and written.keys() - _OVERRIDABLE:
            raise ValueError("an override can only set enabled, exposure and toolExposure")
        config = _checked(entry, base.config.as_written() | written if overrides and base else written)
        if config.auth and config.url and entry.scope == "project" and not overrides:
            raise ValueError("auth is only allowed in the global mcp.json")
    except ValueError as error:
        layers.entries.append(replace(entry, standing="invalid", fault=str(error)))
        return
    if not trusted:
        layers.entries.append(replace(entry, config=config, standing="untrusted"))
    elif base and overrides:
        layers.entries[layers.entries.index(base)] = replace(base, config=config, override=entry.path)
    else:
        if base:
            layers.entries[layers.entries.index(base)] = replace(base, standing="replaced")
        layers.entries.append(replace(entry, config=config))


def _checked(entry: Entry, written: Any) -> Config:
    if not re.fullmatch(r"[A-Za-z0-9_-]+", entry.name):
        raise ValueError("a name may have only letters, digits, _ and -")
    try:
        config = Config.model_validate(written, strict=True)
    except ValidationError as error:  # Its own text would quote the value.
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc'])) or entry.name}: {first['msg']}") from None
    if not config.command and not config.url:
        raise ValueError('needs "command" or "url"')
    return config
