"""The mcp.json of Claude Code, Cursor and VS Code, which differ in a few keys and in how they name a variable."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pidesk.hosts.config.servers import Server
from pidesk.hosts.config.values import Value, spelled


@dataclass(frozen=True)
class Dialect:
    title: str
    top: str
    variable: Callable[[str], str]
    oauth_key: str
    oauth: Mapping[str, str]
    """pi's fields, with the host's names for them."""
    has_cwd: bool = False
    types_http: bool = True
    lists_scopes: bool = False

    def __call__(self, servers: list[Server], notes: list[str]) -> str:
        notes += [f"{server.name}: left out, as it is disabled." for server in servers if not server.enabled]
        entries = {server.name: self._entry(server, notes) for server in servers if server.enabled}
        return json.dumps({self.top: entries}, indent=2, ensure_ascii=False) + "\n"

    def _write(self, value: Value) -> str:
        return spelled(value, self.variable)

    def _entry(self, server: Server, notes: list[str]) -> dict[str, Any]:
        lost = ["timeout"] if server.timeout else []
        entry: dict[str, Any]
        if server.url:
            given = server.oauth | ({"clientSecret": self._write(server.client_secret)} if server.client_secret else {})
            if self.lists_scopes and "scope" in given:
                given["scope"] = str(given["scope"]).split()
            lost += [f"oauth.{key}" for key in given if key not in self.oauth]
            entry = {
                "type": self.types_http and "http",
                "url": self._write(server.url),
                "headers": {key: self._write(value) for key, value in server.headers.items()},
                self.oauth_key: {self.oauth[key]: value for key, value in given.items() if key in self.oauth},
            }
        else:
            lost += ["cwd"] if server.cwd and not self.has_cwd else []
            entry = {
                "type": "stdio",
                "command": self._write(server.command),
                "args": list(map(self._write, server.args)),
                "env": {key: self._write(value) for key, value in server.env.items()},
                "cwd": self.has_cwd and self._write(server.cwd),
            }
        if lost:
            notes.append(f"{server.name}: not carried to {self.title}: {', '.join(lost)}.")
        for place, value in server.places():
            if "${" in spelled(value, lambda _: ""):
                notes.append(f"{server.name}: {self.title} may fill in the ${{...}} of {place}, which pi leaves alone.")
        return {key: value for key, value in entry.items() if value}


claude_code = Dialect(
    "Claude Code",
    "mcpServers",
    "${{{}}}".format,
    "oauth",
    {key: key for key in ("clientId", "callbackPort", "authServerMetadataUrl")} | {"scope": "scopes"},
)
cursor = Dialect(
    "Cursor",
    "mcpServers",
    "${{env:{}}}".format,
    "auth",
    {"clientId": "CLIENT_ID", "clientSecret": "CLIENT_SECRET", "scope": "scopes"},
    types_http=False,
    lists_scopes=True,
)
vscode = Dialect("VS Code", "servers", "${{env:{}}}".format, "oauth", {"clientId": "clientId"}, has_cwd=True)
