"""Entries for DSH's own MCP client: as a patch to print, or filled in for a DSH that is running."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pidesk.hosts.config.servers import Server, read_servers
from pidesk.hosts.config.values import Value, filled, spelled, variables

CLIENT = "@deepseek-ai/dsh-mcp-client"


def client_entries(project: Path, env: Mapping[str, str]) -> tuple[list[dict[str, Any]], list[str]]:
    """The `config` of one CLIENT plugin for each of pi's enabled servers, and what is lost. Blocking.

    The entries hold real secrets, so they are for DSH's memory alone. For the values that the workbench keeps, pass
    `Variables(state_dir).beneath(os.environ)`. The shared files are not read: pi itself starts nothing from them.
    """
    entries: list[dict[str, Any]] = []
    notes: list[str] = []
    for server in read_servers(project, env, notes, shared=False):
        if not server.enabled:
            continue
        if server.hidden_tools or server.only_tools:
            notes.append(f"{server.name}: left out, as DSH's client would offer the tools that pi hides.")
            continue
        server.cwd = server.cwd or (str(project),)
        try:
            entries.append(_config(server, lambda value: filled(value, env), notes))
        except KeyError as error:
            notes.append(f"{server.name}: left out, as the variable {error.args[0]} is not set.")
    return entries, notes


def _config(server: Server, write: Callable[[Value], Any], notes: list[str]) -> dict[str, Any]:
    config: dict[str, Any] = {"serverName": _name(server.name)}
    if config["serverName"] != server.name:
        notes.append(f"{server.name}: named {config['serverName']}, as DSH takes 32 letters, digits, _ and -.")
    if server.url:
        config |= {"transport": "streamable-http", "url": write(server.url)}
        config["headers"] = {key: write(value) for key, value in server.headers.items()}
    else:
        config |= {"transport": "stdio", "command": write(server.command), "args": list(map(write, server.args))}
        config |= {"env": {key: write(value) for key, value in server.env.items()}, "cwd": write(server.cwd)}
    config["toolCallTimeoutMs"] = server.timeout and round(server.timeout * 1000)
    if server.signs_in and (server.oauth or not server.headers):
        notes.append(f"{server.name}: DSH's client has no OAuth, so this works only if the server asks for no sign-in.")
    return {key: value for key, value in config.items() if value}


def _name(name: str) -> str:
    if re.fullmatch(r"[A-Za-z0-9_-]{1,32}", name):
        return name
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:25] + "-" + hashlib.sha256(name.encode()).hexdigest()[:6]


class _Script(str):
    """JavaScript, which DSH evaluates as it loads the patch."""


def _reference(value: Value) -> str:
    if not variables(value):
        return spelled(value, str)
    terms = (json.dumps(part) if isinstance(part, str) else f'(process.env.{part.name} ?? "")' for part in value)
    return _Script(" + ".join(terms))


def patch(servers: list[Server], notes: list[str]) -> str:
    import yaml  # A running DSH, which waits for `client_entries`, has no need of it.

    class Dumper(yaml.SafeDumper):
        pass

    Dumper.add_representer(_Script, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:js", str(text)))
    rows = [
        {"id": f"mcp-{_name(server.name)}", "name": CLIENT}
        | ({} if server.enabled else {"disabled": True})
        | {"config": _config(server, _reference, notes)}
        for server in servers
    ]
    return yaml.dump([{"insert": rows}], Dumper=Dumper, sort_keys=False, allow_unicode=True, width=1000)
