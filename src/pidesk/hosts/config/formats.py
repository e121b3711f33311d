"""What `pidesk mcp config` prints for a host, and what the user must know beside it."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pidesk.extensions.files import source_of
from pidesk.folders import state_dir
from pidesk.hosts.config import codex, dsh, json_hosts
from pidesk.hosts.config.servers import Server, read_servers
from pidesk.store.variables import Variables


@dataclass(frozen=True)
class Format:
    file: str
    write: Callable[[list[Server], list[str]], str]
    has_timeouts: bool = False
    filters_tools: bool = False


FORMATS = {
    "claude-code": Format("the project's .mcp.json", json_hosts.claude_code),
    "codex": Format("~/.codex/config.toml", codex.tables, has_timeouts=True, filters_tools=True),
    "cursor": Format("~/.cursor/mcp.json, or the project's .cursor/mcp.json", json_hosts.cursor),
    "vscode": Format("the project's .vscode/mcp.json, or your profile's mcp.json", json_hosts.vscode),
    "dsh": Format("your profile's cordis.patch.yml, or a file for `dsh --patch`", dsh.patch, has_timeouts=True),
}
# A host starts its servers with few of the user's variables, or none.
_FOLDERS = ("PI_CODING_AGENT_DIR", "PIDESK_STATE_DIR", "PIDESK_DATA_DIR", "PI_BIN")


def configuration(
    host: str, project: Path, env: Mapping[str, str], *, servers: bool, extensions: Sequence[str] = ()
) -> tuple[str, list[str]]:
    """The text for the host's file, and notes. Neither has a secret."""
    format, notes = FORMATS[host], list[str]()
    theirs = read_servers(project, env, notes, shared=True) if servers else []
    if servers and not theirs:
        notes.append("pi has no MCP servers to translate here.")
    if any(server.name == "pidesk" for server in theirs):
        notes.append("pidesk: your entry of this name is replaced by the one that starts this pidesk.")
        theirs = [server for server in theirs if server.name != "pidesk"]
    text = format.write([_own(format, project, env, extensions), *theirs], notes)
    kept = Variables(state_dir()).beneath({}) if theirs else {}
    for server in theirs:
        for place, variable in server.variables():
            if not re.search(rf"\b{re.escape(variable.name)}\b", "\n".join([text, *notes])):
                continue
            if variable.stands_for != "itself":
                what = "the output of the command" if variable.stands_for == "command" else "the secret"
                notes.append(f"{server.name}: set {variable.name} to {what} in its {place}.")
            elif variable.name in kept:
                notes.append(f"{server.name}: set {variable.name}. The workbench gives its value to pi alone.")
        if server.enabled and not format.filters_tools and (server.hidden_tools or server.only_tools):
            tools = (
                ", ".join(server.hidden_tools) if not server.only_tools else f"all but {', '.join(server.only_tools)}"
            )
            notes.append(
                f"{server.name}: the tools that pi hides ({tools}) are offered, unless you bar them in the host."
            )
        if server.unknown:
            notes.append(f"{server.name}: no host's format has {', '.join(server.unknown)}.")
    return text, notes


def _own(format: Format, project: Path, env: Mapping[str, str], extensions: Sequence[str]) -> Server:
    # A host has its own PATH. Without -P, a project's `click.py` would be imported in place of ours.
    command, args = sys.executable, ["-P", "-m", "pidesk", "mcp", "serve"]
    for name in extensions:
        args += ["--extension", str((project / name).resolve()) if (project / name).exists() else source_of(name)]
    server = Server("pidesk", (command,), [(arg,) for arg in args])
    server.env = {name: (env[name],) for name in _FOLDERS if env.get(name)}
    if format.has_timeouts:  # The first start may install pi, and a call may wait for a person's answer.
        server.start_timeout, server.timeout = 120, 3600
    return server
