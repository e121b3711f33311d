"""The first line of a new session file, and times as pi writes them."""

import uuid
from datetime import UTC, datetime

from pidesk.models.lines import Json

CURRENT_VERSION = 3


def timestamp(at: datetime | None = None) -> str:
    return (at or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def new_header(cwd: str, session_id: str | None = None) -> Json:
    session_id = str(uuid.uuid4()) if session_id is None else session_id
    return {"type": "session", "version": CURRENT_VERSION, "id": session_id, "timestamp": timestamp(), "cwd": cwd}
