"""Codex's config.toml. It fills in no variables: it passes one on under its own name, or sends it as a header."""

from dataclasses import replace
from typing import Any

import tomlkit

from pidesk.hosts.config.servers import Server
from pidesk.hosts.config.values import Value, Variable, spelled, variables


def tables(servers: list[Server], notes: list[str]) -> str:
    entries = {}
    wanted: dict[str, dict[str, str]] = {}
    for server in servers:
        fixed = [place for place, _ in server.variables() if not place.startswith(("env.", "headers.", "oauth."))]
        if fixed:
            notes.append(f"{server.name}: left out, as {fixed[0]} has a secret or a variable, and Codex fills in none.")
            continue
        for key, value in server.env.items():
            if variables(value):
                wanted.setdefault(key, {})[server.name] = _text(value)
        entry = _remote(server, notes) if server.url else _local(server, notes)
        entry |= {"startup_timeout_sec": server.start_timeout, "tool_timeout_sec": server.timeout}
        allowed = server.only_tools or []
        entry |= {
            "enabled_tools": [tool for tool in allowed if "*" not in tool],
            "disabled_tools": [tool for tool in server.hidden_tools if "*" not in tool],
        }
        if patterns := [tool for tool in (*allowed, *server.hidden_tools) if "*" in tool]:
            notes.append(f"{server.name}: disabled until you name the tools of {', '.join(patterns)} one by one.")
        entries[server.name] = {key: value for key, value in entry.items() if value}
        if patterns or not server.enabled:
            entries[server.name]["enabled"] = False
    for name, users in wanted.items():
        if len(set(users.values())) > 1:
            notes.append(f"{', '.join(users)}: disabled, as Codex would give them the same {name}, and pi does not.")
            for user in users:
                entries[user]["enabled"] = False
    return tomlkit.dumps({"mcp_servers": entries})


def _text(value: Value) -> str:
    return spelled(value, "${{{}}}".format)


def _renamed(server: Server, place: str, value: Value, name: str, notes: list[str]) -> Value:
    """The variable `name` in place of the whole value."""
    if len(value) == 1 and isinstance(only := value[0], Variable) and only.stands_for != "itself":
        return (replace(only, name=name),)
    if value != (Variable(name),):
        notes.append(f"{server.name}: set {name} to {_text(value)}, as Codex takes {place} from one variable.")
    return (Variable(name),)


def _local(server: Server, notes: list[str]) -> dict[str, Any]:
    passed = [key for key, value in server.env.items() if variables(value)]
    server.env |= {key: _renamed(server, f"env.{key}", server.env[key], key, notes) for key in passed}
    return {
        "command": _text(server.command),
        "args": list(map(_text, server.args)),
        "cwd": _text(server.cwd),
        "env_vars": passed,
        "env": {key: _text(value) for key, value in server.env.items() if key not in passed},
    }


def _remote(server: Server, notes: list[str]) -> dict[str, Any]:
    entry: dict[str, Any] = {"url": _text(server.url), "http_headers": {}, "env_http_headers": {}}
    for key, value in server.headers.items():
        match value:
            case (str(scheme), Variable(name)) if (key.lower(), scheme.lower()) == ("authorization", "bearer "):
                entry["bearer_token_env_var"] = name
            case (Variable(name),):
                entry["env_http_headers"][key] = name
            case _ if variables(value):
                entry["env_http_headers"][key] = name = server.spare(f"{key}_header")
                _renamed(server, f"headers.{key}", value, name, notes)
            case _:
                entry["http_headers"][key] = _text(value)
    oauth = dict(server.oauth)
    entry["scopes"] = str(oauth.pop("scope", "")).split()
    if client := oauth.pop("clientId", None):
        entry["oauth"] = {"client_id": str(client)}
    if lost := [*oauth, *["clientSecret"] * bool(server.client_secret)]:
        notes.append(f"{server.name}: not carried to Codex: {', '.join(f'oauth.{key}' for key in lost)}.")
    return entry
