"""Writes session files (format version 3) that pi can resume, without running pi."""

import json
import re
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from pidesk.history.header import timestamp
from pidesk.history.places import project_folder
from pidesk.testing.agent_files import API, MODEL, PROVIDER

Entry = dict[str, Any]


@dataclass(frozen=True)
class SessionFile:
    id: str
    path: Path


def user(*content: str | Entry) -> Entry:
    """A user message entry. A string is a text block."""
    return _message("user", content)


def assistant(*content: str | Entry, **fields: Any) -> Entry:
    """An entry with a message of the scripted model. `fields` (such as `stopReason`) go into the message."""
    calls = any(isinstance(block, dict) and block["type"] == "toolCall" for block in content)
    cost = {"input": 0.0024, "output": 0.0008, "cacheRead": 0, "cacheWrite": 0, "total": 0.0032}
    usage = {"input": 1200, "output": 100, "cacheRead": 0, "cacheWrite": 0, "totalTokens": 1300, "cost": cost}
    source = {"api": API, "provider": PROVIDER, "model": MODEL, "usage": usage}
    return _message("assistant", content, **(source | {"stopReason": "toolUse" if calls else "stop"} | fields))


def tool_result(call: Entry, *content: str | Entry, **fields: Any) -> Entry:
    """An entry with the result of a `toolCall` block. `fields` (such as `isError`) go into the message."""
    answers = {"toolCallId": call["id"], "toolName": call["name"], "isError": False}
    return _message("toolResult", content, **(answers | fields))


def write_session(
    agent_dir: Path,
    cwd: Path,
    turns: Iterable[tuple[str, str] | Entry],
    *,
    name: str | None = None,
    id: str | None = None,
    started: datetime | None = None,
) -> SessionFile:
    """Write a session of the project `cwd` from (prompt, answer) pairs and raw entries.

    An entry that has no `id`, `parentId` or `timestamp` gets them: ids count up from `00000001`, and each
    entry follows the one before it.
    """
    session_id = id or str(uuid.uuid4())
    at = (started or datetime.now(UTC)).astimezone(UTC)
    folder = project_folder(agent_dir / "sessions", cwd)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{re.sub('[:.]', '-', timestamp(at))}_{session_id}.jsonl"
    with path.open("wb") as file:
        file.write(
            _line({"type": "session", "version": 3, "id": session_id, "timestamp": timestamp(at), "cwd": str(cwd)})
        )
        parent = None
        for number, given in enumerate(_entries(turns, name), 1):
            at += timedelta(milliseconds=1)
            entry: Entry = {
                "type": given["type"],
                "id": f"{number:08x}",
                "parentId": parent,
                "timestamp": timestamp(at),
            }
            entry |= given
            if "message" in entry:
                entry["message"] = entry["message"] | {
                    "timestamp": entry["message"].get("timestamp", int(at.timestamp() * 1000))
                }
            file.write(_line(entry))
            parent = entry["id"]
    return SessionFile(session_id, path)


def _entries(turns: Iterable[tuple[str, str] | Entry], name: str | None) -> Iterator[Entry]:
    for turn in turns:
        yield from [turn] if isinstance(turn, dict) else [user(turn[0]), assistant(turn[1])]
    if name:
        yield {"type": "session_info", "name": name}


def _message(role: str, content: Iterable[str | Entry], **fields: Any) -> Entry:
    blocks = [{"type": "text", "text": block} if isinstance(block, str) else block for block in content]
    return {"type": "message", "message": {"role": role, "content": blocks, **fields}}


def _line(entry: Entry) -> bytes:
    # Like pi: compact, raw UTF-8, and a lone surrogate as an escape.
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace") + b"\n"
