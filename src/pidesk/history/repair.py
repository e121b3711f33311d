"""Files that pi would refuse or misread, and the clean copy through which they are continued."""

import json
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from pidesk.errors import SessionFileError
from pidesk.history.branch import Cursor, Damage, entry_id, walk
from pidesk.history.file import lines_forward, opened, place_of, records_of
from pidesk.history.header import CURRENT_VERSION, timestamp
from pidesk.models.lines import Json, write_line
from pidesk.store.files import scratch_beside


@dataclass
class Health:
    version: int
    sound: bool
    """pi would resume the very branch that we show."""


def examine(path: Path) -> Health:
    header: Json | None = None
    sound = True
    with opened(path) as file:
        for _, line in lines_forward(file):
            records, _, clean = records_of(line)
            header = header or next(iter(records), None)
            sound = sound and (clean or _as_pi_reads(line) == len(records))
        version = _version(header)
        if not (sound and header and header["type"] == "session" and entry_id(header)):
            return Health(version, sound=False)
        seen: set[str | None] = {None}
        parent = None
        for step in walk(file, Cursor(file.seek(0, 2))) if version > 1 else ():
            if isinstance(step, Damage):
                sound = sound and step.kind != "broken_link"
            else:
                sound = sound and entry_id(step.record) not in seen
                seen.add(entry_id(step.record))
                parent = entry_id(step.record, "parentId")
    return Health(version, sound and (parent is None or parent not in seen))


def remove_if_empty(path: Path) -> None:
    """pi leaves such a file when its first write fails. No pi may still have it."""
    with suppress(OSError):
        if not path.stat().st_size:
            path.unlink()


def keep_original(path: Path, folder: Path) -> None:
    """pi rewrites a file of an old format in place, and drops the lines that do not parse."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy2(path, folder / f"{path.stem}.{path.stat().st_mtime_ns}.jsonl")


def write_clean_copy(path: Path, cwd: Path, folder: Path) -> Path:
    """A new session in `folder` with all that can be read of this one, and its branch linked up again."""
    stamp, session_id = timestamp(), str(uuid.uuid4())
    target = folder / f"{stamp.replace(':', '-').replace('.', '-')}_{session_id}.jsonl"
    folder.mkdir(parents=True, exist_ok=True)
    with opened(path) as file:
        branch = {s.place: entry_id(s.record) for s in walk(file, Cursor(file.seek(0, 2))) if not isinstance(s, Damage)}
        reserved = set(branch.values())
        first = next((record for _, line in lines_forward(file) for record in records_of(line).records), None)
        version = _version(first)
        header = {**(first if first and first["type"] == "session" else {}), "type": "session", "version": version}
        header |= {"id": session_id, "timestamp": stamp, "cwd": str(cwd), "parentSession": str(path)}
        written: set[str | None] = {None}
        parent = None
        with _writing(target) as copy:
            copy.write(write_line(header) + b"\n")
            for offset, line in lines_forward(file):
                for index, record in enumerate(records_of(line).records):
                    own_id = entry_id(record)
                    if place_of(offset, index) in branch:
                        if version > 1:
                            own_id = own_id if own_id not in written else uuid.uuid4().hex[:8]
                            record |= {"id": own_id, "parentId": parent}
                            parent = own_id
                    elif record["type"] == "session" or own_id in reserved or own_id in written:
                        continue
                    written.add(own_id)
                    copy.write(write_line(record) + b"\n")
    return target


@contextmanager
def _writing(target: Path) -> Iterator[BinaryIO]:
    """The file appears whole, or leaves nothing behind."""
    try:
        with scratch_beside(target) as (scratch, file):
            yield file
            file.close()
            scratch.replace(target)
    except OSError as error:
        advice = "Check the disk's free space, and who owns the folder."
        raise SessionFileError(f"Cannot write the copy {target}: {error.strerror}. {advice}") from error


def _version(first: Json | None) -> int:
    if first and first["type"] != "session":  # The header is lost.
        return CURRENT_VERSION if entry_id(first) else 1
    version = (first or {}).get("version")
    return version if isinstance(version, int) else 1


def _as_pi_reads(line: bytes) -> int:
    """How many entries pi takes from a line."""
    try:
        return 0 if json.loads(line.decode(errors="replace")) is None else 1
    except (ValueError, RecursionError):
        return 0
