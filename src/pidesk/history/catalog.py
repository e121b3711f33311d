"""Every session on disk, kept in a cache so that only new and changed files are read."""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path

from msgspec import DecodeError, msgpack

from pidesk.errors import SessionFileError
from pidesk.history.places import Stamps, custom_folders, default_root, session_files
from pidesk.history.summary import Summary, summarise
from pidesk.store import open_cache

# One packed column is read much faster than ten. Its fields are named here so that a change of them empties the cache.
_SCHEMA = f"CREATE TABLE sessions (path BLOB PRIMARY KEY, summary BLOB /* {Summary.__struct_fields__} */)"
_unpack = msgpack.Decoder(Summary).decode
_FIRST_BATCH = 200


@dataclass(frozen=True)
class Snapshot:
    sessions: dict[str, Summary] = field(default_factory=dict)
    """Newest first, by session id. Where files share an id, all but one get `~` and a checksum after it."""
    unreadable: list[str] = field(default_factory=list)
    edition: int = 0
    """Stays the same while sessions only get more messages, so what was sorted or filtered can be kept."""


_standing = attrgetter("id", "cwd", "name", "first_prompt", "started", "named")


class Catalog:
    """Blocking, and for one thread at a time. Snapshots may be shared."""

    def __init__(self, cache: Path, env: Mapping[str, str], projects: Iterable[str] = ()) -> None:
        self.root = default_root(env)
        self.projects = set(projects)
        """Folders whose settings may name another place for sessions, besides those of known sessions."""
        self.folders: set[Path] = set()
        self._env = env
        self._database = open_cache(cache, _SCHEMA)
        self._cached = self._load()
        self._summaries: dict[str, Summary] = {}
        self._unreadable: set[str] = set()
        self._edition = 0
        self._latest: Snapshot | None = None
        """None once anything has changed."""

    def close(self) -> None:
        self._database.close()

    def scan(self) -> Iterator[Snapshot]:
        """Look at every file. When many must be read, the newest come in an early snapshot; the last is complete."""
        files = found = session_files(self.root, depth=1)
        self.folders = set()
        while True:
            yield from self._read(found)
            if not (folders := self.find_folders() - self.folders):
                break
            self.folders |= folders
            found = {p: stamp for folder in folders for p, stamp in session_files(folder).items() if p not in files}
            files |= found
        # The cache also serves other agent folders, whose rows stay while their files do.
        unseen = self._cached.keys() - files
        gone = [path for path in unseen if path in self._summaries or not os.path.exists(path)]
        self._forget([*gone, *self._unreadable.difference(files)])
        yield self._snapshot()

    def find_folders(self) -> set[Path]:
        projects = self.projects | ({summary.cwd for summary in self._cached.values()} - {""})
        return {folder for folder in custom_folders(self._env, projects) if os.path.isdir(folder)}

    def refresh(self, paths: Iterable[str]) -> Snapshot:
        """Look at just these files."""
        files = {}
        for path in paths:
            try:
                stat = os.stat(path)
                files[path] = stat.st_size, stat.st_mtime_ns
            except OSError:
                self._forget([path])
        for _ in self._read(files):
            pass
        return self._snapshot()

    def _load(self) -> dict[str, Summary]:
        try:
            rows = self._database.execute("SELECT summary FROM sessions")
            return {(summary := _unpack(packed)).path: summary for (packed,) in rows}
        except (DecodeError, UnicodeDecodeError, TypeError):  # Damage within a row, which SQLite cannot see.
            self._write("DELETE FROM sessions", [()])
            return {}

    def _read(self, files: Stamps) -> Iterator[Snapshot]:
        stale, emptied = [], []
        for path, (length, mtime_ns) in files.items():
            cached = self._cached.get(path)
            if cached and cached.size == length and cached.mtime_ns == mtime_ns:
                if path not in self._summaries:
                    self._summaries[path], self._latest = cached, None
                    self._edition += 1
            elif length:
                stale.append(path)
            elif cached or path in self._unreadable:
                emptied.append(path)
        self._forget(emptied)
        stale.sort(key=lambda path: files[path][1], reverse=True)
        size = _FIRST_BATCH
        while stale:
            batch, stale, size = stale[:size], stale[size:], size * 4
            rows, self._latest = [], None
            for path in batch:
                try:
                    summary = summarise(Path(path), self._cached.get(path))
                except SessionFileError:
                    self._edition += bool(self._summaries.pop(path, None))
                    self._unreadable.add(path)
                else:
                    self._put(summary)
                    self._unreadable.discard(path)
                    with suppress(UnicodeEncodeError):  # A file whose name is no text is read at each start.
                        rows.append((os.fsencode(path), msgpack.encode(summary)))
            self._write("REPLACE INTO sessions VALUES (?, ?)", rows)
            if stale:
                yield self._snapshot()

    def _put(self, summary: Summary) -> None:
        before = self._summaries.get(summary.path)
        self._summaries[summary.path] = self._cached[summary.path] = summary
        self._edition += not before or _standing(before) != _standing(summary)

    def _forget(self, paths: list[str]) -> None:
        if not paths:
            return
        self._latest = None
        for path in paths:
            self._edition += bool(self._summaries.pop(path, None))
            self._cached.pop(path, None)
            self._unreadable.discard(path)
        self._write("DELETE FROM sessions WHERE path = ?", [(os.fsencode(path),) for path in paths])

    def _write(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        with suppress(sqlite3.DatabaseError), self._database:  # On a full disk the list is still right, only slower.
            self._database.executemany(statement, rows)

    def _snapshot(self) -> Snapshot:
        self._latest = self._latest or self._sorted()
        return self._latest

    def _sorted(self) -> Snapshot:
        newest = sorted(self._summaries.values(), key=attrgetter("updated"), reverse=True)
        sessions = {summary.id: summary for summary in newest}
        if len(sessions) < len(newest):
            owners = {s.id: s.path for s in sorted(newest, key=attrgetter("path"), reverse=True)}
            sessions = {
                s.id if owners[s.id] == s.path else f"{s.id}~{zlib.crc32(os.fsencode(s.path)):x}": s for s in newest
            }
        unreadable = sorted(os.fsencode(path).decode(errors="replace") for path in self._unreadable)
        return Snapshot(sessions, unreadable, self._edition)
