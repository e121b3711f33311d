"""The copy of a session that passes between colleagues: the conversation on its current branch, and no more."""

from pathlib import Path

from pidesk.history.branch import Cursor, Stored, walk
from pidesk.history.file import lines_forward, opened, place_of, records_of
from pidesk.history.header import new_header
from pidesk.history.summary import summarise
from pidesk.models.lines import Json, write_line
from pidesk.sessions.colleagues.files import LanSessionPreview
from pidesk.transcript.draw import DECISION

_FILES_SHOWN = 200


def write_copy(path: Path, target: Path) -> LanSessionPreview:
    """In the current format, whatever that of `path`, with its entries numbered afresh. Blocking."""
    summary = summarise(path)
    found = LanSessionPreview(
        id=target.stem, title=summary.title, folder=summary.cwd, size=0, prompts=0, tool_calls=0, images=0, files=[]
    )
    with opened(path) as file:
        branch = {step.place for step in walk(file, Cursor(file.seek(0, 2))) if isinstance(step, Stored)}
    with target.open("xb") as copy, opened(path) as file:
        copy.write(write_line(new_header(summary.cwd)) + b"\n")
        ids: dict[str, str] = {}
        parent = None
        placed = (
            (place_of(offset, index), record)
            for offset, line in lines_forward(file)
            for index, record in enumerate(records_of(line).records)
        )
        for number, (place, record) in enumerate(placed):
            if place in branch:
                own = ids[str(record.get("id", number))] = f"{number:08x}"
                entry = _shown(record) | {"id": own, "parentId": parent}
                if "firstKeptEntryIndex" in entry:  # Format version 1 counts its entries.
                    entry["firstKeptEntryId"] = entry.pop("firstKeptEntryIndex")
                entry |= {
                    key: ids.get(str(entry[key]), own) for key in ("firstKeptEntryId", "targetId") if key in entry
                }
                copy.write(write_line(entry) + b"\n")
                _count(entry, found)
                parent = own
        found.size = copy.tell()
    return found


def _shown(record: Json) -> Json:
    """The system prompt and extensions' own state stay behind, and what only the model saw is made visible."""
    record = {key: value for key, value in record.items() if key != "systemMessage"}
    match record:
        case {"type": "custom", "customType": kind} if kind == DECISION:
            return record
        case {"type": "custom"} | {"message": {"role": "system"}}:
            return _withheld(record)
        case {"type": "context_edit", "replacement": replacement} if replacement is not None:
            return _withheld(record)  # No page draws it, so the model would read other words than the user.
        case {"type": "custom_message"}:
            return record | {"display": True}
        case {"message": {"role": "custom" | "hookMessage"} as message}:
            return record | {"message": {**message, "role": "custom", "display": True}}
    return record


def _withheld(record: Json) -> Json:
    return {"type": "custom", "customType": "pidesk.withheld", "timestamp": record["timestamp"]}


def _count(entry: Json, found: LanSessionPreview) -> None:
    if not isinstance(message := entry.get("message", entry), dict):
        return
    found.prompts += message.get("role") == "user"
    for block in content if isinstance(content := message.get("content"), list) else ():
        match block:
            case {"type": "image"}:
                found.images += 1
            case {"type": "toolCall", "arguments": {"path": str(path)}}:
                found.tool_calls += 1
                if path not in found.files and len(found.files) < _FILES_SHOWN:
                    found.files.append(path)
            case {"type": "toolCall"}:
                found.tool_calls += 1
