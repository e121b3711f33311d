"""The files that pi's own /share and /bug write. pi exports neither format, so they are built here, with no I/O."""

import json
import secrets
import time
import uuid
from collections.abc import Mapping

from pidesk.history.header import new_header, timestamp
from pidesk.manage.outbound.redaction import redact
from pidesk.models.lines import Json

_SCHEMA = 1
_TERMINAL = {
    "term": "TERM",
    "program": "TERM_PROGRAM",
    "programVersion": "TERM_PROGRAM_VERSION",
    "colorterm": "COLORTERM",
}
_MODEL = ("provider", "id", "name", "api", "baseUrl", "reasoning", "input", "contextWindow", "maxTokens")
_TURN = ("provider", "model", "api", "stopReason", "rawStopReason", "errorMessage")


def branch_of(entries: list[Json]) -> list[Json]:
    """From the root to the last entry, which is always the chosen leaf."""
    unseen = {entry.get("id"): entry for entry in entries}
    branch, wanted = [], entries[-1].get("id") if entries else None
    while wanted and (entry := unseen.pop(wanted, None)):
        branch.append(entry)
        wanted = entry.get("parentId")
    return branch[::-1]


def transcript(session_id: str, cwd: str, entries: list[Json], presentation: Json) -> bytes:
    """The current branch, and last the system prompt and tools for pi's viewer."""
    records = [new_header(cwd, session_id)]
    last = {
        "type": "custom",
        "customType": "pi.share",
        "id": secrets.token_hex(4),
        "timestamp": records[0]["timestamp"],
    }
    parent = None
    for entry in [*branch_of(entries), last | {"data": presentation}]:
        records.append(entry | {"parentId": parent})
        parent = entry["id"]
    return b"".join(_encoded(record) for record in records)


def report(facts: Json, env: Mapping[str, str], hint: str, session: Json, thinking: str) -> Json:
    """`facts` are those of the steward's `outbound.facts`."""
    model, provider = facts.get("model"), facts.get("provider")
    private = ("trackingId", "deviceId")
    return {
        "schemaVersion": _SCHEMA,
        "id": _uuid7(),
        "createdAt": timestamp(),
        "hint": hint or None,
        "environment": _environment(facts["system"], env),
        "session": session,
        "model": _described(model, *_MODEL, "samplingParams", "compat", "thinkingLevelMap") if model else None,
        "provider": _described(provider, "id", "name", "baseUrl") | facts["providerState"] if provider else None,
        "thinkingLevel": thinking,
        "extensions": redact(facts["extensions"]),
        "extensionErrors": redact(facts["extensionErrors"]),
        "settings": {
            scope: redact({name: value for name, value in settings.items() if name not in private})
            for scope, settings in facts["settings"].items()
        },
    }


def diagnostics(session_id: str, entries: list[Json], crashes: list[Json]) -> Json:
    """The turns that failed, without a word of the conversation."""
    answers = [e for e in entries if e["type"] == "message" and (e.get("message") or {}).get("role") == "assistant"]
    failed = [
        {"entryId": entry.get("id"), "timestamp": entry["timestamp"]}
        | {name: message[name] for name in _TURN if name in message}
        | {"diagnostics": message.get("diagnostics") or []}
        for entry in answers
        if (message := entry["message"]).get("stopReason") in ("error", "aborted")
        or message.get("errorMessage")
        or message.get("diagnostics")
    ]
    return {
        "schemaVersion": _SCHEMA,
        "sessionId": session_id,
        "entryCount": len(entries),
        "assistantMessageCount": len(answers),
        "assistant": redact(failed),
        "crashes": redact([{name: value for name, value in one.items() if name != "notified"} for one in crashes]),
    }


def document(value: Json) -> bytes:
    return _encoded(value, indent=2)


def _encoded(value: object, indent: int | None = None) -> bytes:
    text = json.dumps(value, ensure_ascii=False, indent=indent, separators=None if indent else (",", ":"))
    return f"{text}\n".encode(errors="replace")


def _described(thing: Json, *names: str) -> Json:
    return {name: redact(thing.get(name)) for name in names} | {"headerNames": sorted(thing.get("headers") or ())}


def _environment(system: Json, env: Mapping[str, str]) -> Json:
    agent = "pi/{version} ({platform}; {runtime}; {arch}) pi-coding-agent".format_map(system)
    terminal: Json = {name: env.get(variable) or None for name, variable in _TERMINAL.items()}
    terminal["ssh"] = any(env.get(f"SSH_{name}") for name in ("CONNECTION", "CLIENT", "TTY"))
    return system | {
        "userAgent": agent,
        "shell": env.get("SHELL", "").replace("\\", "/").rpartition("/")[2] or None,
        "terminal": terminal | {"tmux": bool(env.get("TMUX")), "ci": bool(env.get("CI"))},
        "piEnvironmentVariables": sorted(name for name in env if name.startswith("PI_")),
    }


def _uuid7() -> str:
    """Python has one only from 3.14."""
    milliseconds = time.time_ns() // 1_000_000
    return str(
        uuid.UUID(int=milliseconds << 80 | 7 << 76 | secrets.randbits(12) << 64 | 2 << 62 | secrets.randbits(62))
    )
