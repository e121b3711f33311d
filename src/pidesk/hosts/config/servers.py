"""A server as every format needs it: pi's entry with its paths settled and its secrets turned into variables."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pidesk.hosts.config.layers import Found, find_servers
from pidesk.hosts.config.values import Value, Variable, setting, variables, word


@dataclass
class Server:
    name: str
    command: Value = ()
    args: list[Value] = field(default_factory=list)
    env: dict[str, Value] = field(default_factory=dict)
    cwd: Value = ()
    url: Value = ()
    headers: dict[str, Value] = field(default_factory=dict)
    oauth: dict[str, Any] = field(default_factory=dict)
    client_secret: Value = ()
    signs_in: bool = False
    enabled: bool = True
    timeout: float | None = None
    """Seconds for a call."""
    start_timeout: float | None = None
    only_tools: list[str] | None = None
    hidden_tools: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    """The entry's fields that no format has."""

    def places(self) -> Iterator[tuple[str, Value]]:
        yield from (("command", self.command), ("cwd", self.cwd), ("url", self.url))
        yield from ((f"argument {number}", value) for number, value in enumerate(self.args, 1))
        yield from ((f"env.{key}", value) for key, value in self.env.items())
        yield from ((f"headers.{key}", value) for key, value in self.headers.items())
        yield "oauth.clientSecret", self.client_secret

    def spare(self, key: str) -> str:
        """A variable's name for one of its values, as the workbench names those that it keeps."""
        return re.sub(r"\W", "_", f"MCP_{self.name}_{key}", flags=re.ASCII).upper()

    def variables(self) -> Iterator[tuple[str, Variable]]:
        return ((place, variable) for place, value in self.places() for variable in variables(value))


def read_servers(project: Path, env: Mapping[str, str], notes: list[str], *, shared: bool) -> list[Server]:
    servers = []
    for found in find_servers(project, env, notes, shared=shared):
        if not found.config.command and not found.config.url:
            notes.append(f"{found.name}: left out, as it has neither a command nor a url.")
        elif found.config.auth:
            notes.append(f"{found.name}: left out, as its auth is the sign-in of a pi provider, which stays in pi.")
        else:
            servers.append(_server(found, project, env.get("HOME") or str(Path.home())))
    return servers


def _server(found: Found, project: Path, home: str) -> Server:
    config, server = found.config, Server(found.name)
    extra = dict(config.model_extra or {})

    def as_word(key: str, text: str, before: str = "") -> Value:
        return word(before, _at_home(text, home), server.spare(key), expands=found.expands)

    if config.command and not (config.url and config.type in ("http", "streamable-http")):
        server.command = as_word("command", config.command)
        pairs = enumerate(zip(["", *config.args], config.args, strict=False), 1)
        server.args = [as_word(f"arg{number}", text, before) for number, (before, text) in pairs]
        server.env = {key: setting(key, text, server.spare(key)) for key, text in config.env.items()}
        if cwd := config.cwd:
            rooted = found.expands and cwd.startswith("${")
            server.cwd = as_word("cwd", cwd) if rooted else (os.path.normpath(project / _at_home(cwd, home)),)
    else:
        server.url = as_word("url", config.url or "")
        server.headers = {k: setting(k, text, server.spare(k), header=True) for k, text in config.headers.items()}
        server.oauth, server.signs_in = dict(config.oauth), config.uses_oauth
        if secret := server.oauth.pop("clientSecret", None):
            server.client_secret = setting("secret", str(secret), server.spare("client_secret"))
    server.enabled = extra.pop("disabled", None) is not True and config.enabled
    if isinstance(timeout := extra.pop("timeout", None), int | float) and 0 < timeout < 1e9:
        server.timeout = timeout
    exposures = exposures if isinstance(exposures := extra.pop("toolExposure", None), dict) else {}
    only, hidden = extra.pop("includeTools", None), extra.pop("excludeTools", None)
    server.hidden_tools = [tool for tool, exposure in exposures.items() if exposure == "hidden"]
    server.hidden_tools += map(str, hidden) if isinstance(hidden, list) else []
    if config.exposure == "hidden":
        server.only_tools = [tool for tool, exposure in exposures.items() if exposure != "hidden"]
    elif only and isinstance(only, list):
        server.only_tools = list(map(str, only))
    server.enabled &= server.only_tools != []
    server.unknown = list(extra)
    return server


def _at_home(text: str, home: str) -> str:
    return home + text[1:] if text == "~" or text.startswith("~/") else text
