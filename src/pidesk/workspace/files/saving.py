"""Saving an edit: atomically, and only over the version that the user saw. Blocking."""

import errno
import os
import shutil
import sys
import threading
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from pidesk.errors import FeatureError
from pidesk.store.files import scratch_beside
from pidesk.transcript.items import View
from pidesk.workspace.changes.diff import FileDiff, diff_of
from pidesk.workspace.files import disk
from pidesk.workspace.files.endings import TextStyle, restore, style_of
from pidesk.workspace.files.reading import LARGEST_EDITED, FileView, obstacle, stored_bytes, version_of, view_of

_one_at_a_time = threading.Lock()


class FileEdit(BaseModel):
    text: str
    version: str
    """Of the file that was edited, or of the conflict that the user chose to overwrite."""
    style: TextStyle
    """Used if the file on disk no longer tells."""


class SaveConflict(View):
    version: str
    """Of what is on disk now. Empty if the file is gone."""
    diff: FileDiff
    """From the disk to the edit."""


def save(path: Path, edit: FileEdit) -> FileView | SaveConflict:
    with _one_at_a_time, disk.refusing(path):
        stamp, stored = disk.stamp_of(path), stored_bytes(path)
        data = _bytes_of(edit, stored)
        version = "" if stored is None else version_of(stored)
        if stored != data:
            if version != edit.version:
                return _conflict(path, data)
            if stored is not None:
                _check_editable(path, stored)
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            scratch_mode = 0o666 if stored is None else 0o600
            with scratch_beside(target, scratch_mode) as (scratch, file):
                with file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if stored is not None:
                    _copy_attributes(target, scratch)
                if disk.stamp_of(path) != stamp:  # Syncing can take long enough for the agent to write.
                    return _conflict(path, data)
                scratch.replace(target)
        return view_of(path)


def save_copy(path: Path, edit: FileEdit) -> FileView:
    with disk.refusing(path):
        stored, copy = stored_bytes(path), disk.free_name(path)
        mode = 0o666 if stored is None else path.stat().st_mode & 0o777 | 0o200
        with scratch_beside(copy, mode) as (scratch, file):
            with file:
                file.write(_bytes_of(edit, stored))
            disk.move_to_free(scratch, copy)
    return view_of(copy)


def compare(path: Path, edit: FileEdit) -> SaveConflict:
    with disk.refusing(path):
        return _conflict(path, _bytes_of(edit, stored_bytes(path)))


def _conflict(path: Path, data: bytes) -> SaveConflict:
    stored = stored_bytes(path)
    return SaveConflict(version="" if stored is None else version_of(stored), diff=diff_of(path.name, stored, data))


def _bytes_of(edit: FileEdit, stored: bytes | None) -> bytes:
    before = stored.decode() if stored and not obstacle(stored) else ""
    try:
        data = restore(edit.text, before, style_of(before) if before else edit.style).encode()
    except UnicodeEncodeError as error:
        line = edit.text.count("\n", 0, edit.text.index(error.object[error.start])) + 1
        raise FeatureError("bad_request", detail=f"Line {line} holds half of a character.") from error
    if len(data) > LARGEST_EDITED:
        raise FeatureError("too_large", f"{LARGEST_EDITED >> 20} MB")
    return data


def _check_editable(path: Path, stored: bytes) -> None:
    if obstacle(stored):
        raise FeatureError("bad_file", path.name, "It is no UTF-8 text of up to 10 MB. Save your edit as a copy.")
    if not os.access(path, os.W_OK):  # Replacing it would ask only the folder.
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _copy_attributes(source: Path, scratch: Path) -> None:
    if sys.platform != "win32":
        old = source.stat()
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):  # Only root may give a file away.
                os.chown(scratch, owner, group)
    shutil.copystat(source, scratch)
    os.utime(scratch)
