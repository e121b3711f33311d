"""A copy of a session that goes on in another folder, and what a folder's sessions have cost."""

import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pidesk.errors import SessionFileError
from pidesk.history.branch import entry_id
from pidesk.history.file import lines_backward, lines_forward, opened, records_of
from pidesk.history.header import timestamp
from pidesk.history.passages import spent_by, time_of
from pidesk.history.repair import write_clean_copy
from pidesk.models.lines import Json, write_line


def write_moved_copy(path: Path, cwd: Path, folder: Path, note: str, name: str, source: str = "worktree") -> Path:
    """Its history holds the old folder's paths, so it ends with `note`, which the model reads."""
    copy = write_clean_copy(path, cwd, folder)
    with opened(copy) as file:
        last = next(record for _, line in lines_backward(file, file.seek(0, 2)) for record in records_of(line).records)
    parent = None if last["type"] == "session" else entry_id(last)
    stamp = timestamp()
    entries: list[Json] = [
        {"type": "session_info", "name": name},
        {"type": "custom_message", "customType": source, "content": note, "display": True},
    ]
    with copy.open("ab") as end:
        for entry in entries:
            own_id = uuid.uuid4().hex[:8]
            end.write(write_line(entry | {"id": own_id, "parentId": parent, "timestamp": stamp}) + b"\n")
            parent = own_id
    return copy


def cost_since(paths: Iterable[Path], moment: float) -> float:
    """In dollars. An entry that several of the files hold counts once."""
    costs: dict[int, float] = {}
    for path in paths:
        with suppress(SessionFileError), opened(path) as file:
            for record in (
                r for _, line in lines_forward(file) if b'"usage"' in line for r in records_of(line).records
            ):
                if (time_of(record) or 0) >= moment * 1000 and (spent := spent_by(record)):
                    costs[spent.key] = spent.cost
    return sum(costs.values())
