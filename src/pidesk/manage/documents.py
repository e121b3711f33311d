"""Reading and changing one of pi's JSON files, where pi exports no way to. Blocking: use `asyncio.to_thread`.

`comments=True` is for `models.json`, the one file in which pi allows `//` and trailing commas.
"""

import copy
import errno
import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pidesk.errors import FeatureError
from pidesk.manage import json_text
from pidesk.store.files import scratch_beside
from pidesk.workspace.files import disk, endings
from pidesk.workspace.files.reading import obstacle, stored_bytes, version_of

Json = dict[str, Any]

LOCK_WAIT = 3.0
_STALE_AFTER = 10.0
"""The seconds after which pi, too, takes a lock for abandoned."""


@dataclass(frozen=True)
class Flaw:
    line: int
    column: int
    reason: str

    def __str__(self) -> str:
        return f"Line {self.line}, column {self.column}: {self.reason}"


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    """With LF endings and no BOM."""
    version: str
    """Empty if there is no file."""
    parsed: Json | Flaw

    @property
    def flaw(self) -> Flaw | None:
        return self.parsed if isinstance(self.parsed, Flaw) else None

    @property
    def data(self) -> Json:
        """Empty for a file that is missing or blank. Raises FeatureError "bad_file" if it does not parse."""
        if isinstance(self.parsed, Flaw):
            raise FeatureError("bad_file", disk.printable(self.path), self.parsed)
        return self.parsed


def parse(text: str, *, comments: bool = False) -> Json | Flaw:
    try:
        return json_text.parse(text, comments=comments)
    except json.JSONDecodeError as error:
        return Flaw(error.lineno, error.colno, error.msg)


def read(path: Path, *, comments: bool = False) -> Document:
    with disk.refusing(path):
        document = _document(path, stored_bytes(path), comments)
        if document.version and (document.flaw or not document.text):
            # pi writes in place, so this may have been half of a write.
            with suppress(OSError, FeatureError), _locked(path):
                return _document(path, stored_bytes(path), comments)
        return document


def change(
    path: Path,
    edit: Callable[[Json], object],
    *,
    comments: bool = False,
    version: str | None = None,
    private: bool = False,
) -> Document:
    """Let `edit` change the file's present data in place, and write only what differs.

    `edit` runs under pi's lock, for which pi waits only 200 ms, so it must be quick. If it raises, nothing is written.
    A file that does not parse is "bad_file", and one that is not at `version` is "changed_meanwhile".
    `private` makes a new file owner-only.
    """

    def edited(document: Document) -> str:
        data = copy.deepcopy(document.data)
        edit(data)
        return document.text if json_text.same(data, document.data) else json_text.rewrite(document.text, data)

    return _write(path, edited, comments, version, private)


def replace(path: Path, text: str, version: str, *, comments: bool = False, private: bool = False) -> Document:
    """Write a text that the user made from `version`. This is how a file that does not parse is repaired."""
    return _write(path, lambda _: endings.plain(text), comments, version, private)


def _write(path: Path, make: Callable[[Document], str], comments: bool, version: str | None, private: bool) -> Document:
    with disk.refusing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _locked(path):
            stored = stored_bytes(path)
            before = _document(path, stored, comments)
            if version not in (None, before.version):
                raise FeatureError("changed_meanwhile", disk.printable(path))
            if (text := make(before)) == before.text:
                return before
            if stored and obstacle(stored):
                raise FeatureError("bad_file", disk.printable(path), before.flaw)
            old = (stored or b"").decode()
            content = endings.restore(text, old, endings.style_of(old)).encode(errors="backslashreplace")
            if (after := _document(path, content, comments)).flaw:
                raise FeatureError("bad_file", disk.printable(path), after.flaw)
            _swap(path, stored, content, private)
            return after


def _swap(path: Path, stored: bytes | None, content: bytes, private: bool) -> None:
    """Atomic, and through a link. There is no fsync, which could outlast pi's patience with the lock."""
    target = Path(os.path.realpath(path))
    if stored is not None and not os.access(target, os.W_OK):  # Replacing it would ask only the folder.
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    with scratch_beside(target, 0o666 if stored is None and not private else 0o600) as (scratch, file):
        with file:
            file.write(content)
        if stored_bytes(path) != stored:  # Editors take no lock.
            raise FeatureError("changed_meanwhile", disk.printable(path))
        if stored is not None:
            shutil.copymode(target, scratch)
        scratch.replace(target)


def _document(path: Path, stored: bytes | None, comments: bool) -> Document:
    if stored is None:
        return Document(path, "", "", {})
    text = endings.plain(stored.decode(errors="replace"))
    if obstacle(stored):
        line = text.count("\n", 0, max(text.find("\ufffd"), 0)) + 1
        return Document(path, "", version_of(stored), Flaw(line, 1, "It is no UTF-8 text of up to 10 MB"))
    return Document(path, text, version_of(stored), parse(text, comments=comments))


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """pi's lock is a folder beside the file, which whoever makes it holds."""
    lock = path.with_name(f"{path.name}.lock")
    deadline = time.monotonic() + LOCK_WAIT
    while True:
        with suppress(FileExistsError):
            lock.mkdir()
            break
        if lock.is_file():
            reason = "pi needs this name for a lock, and cannot use the file beside it until you delete it."
            raise FeatureError("bad_file", disk.printable(lock), reason)
        if time.monotonic() > deadline:
            raise FeatureError("file_failed", disk.printable(path), "Another program has it locked. Try again.")
        with suppress(FileNotFoundError):
            if time.time() - lock.stat().st_mtime > _STALE_AFTER:
                lock.rmdir()
        time.sleep(0.01)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            lock.rmdir()
