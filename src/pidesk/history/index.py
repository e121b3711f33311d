"""search.db: the text and the costs of all sessions. A cache, which any number of processes may fill at once.

Each batch reads what is known, adds to it and commits under SQLite's write lock, so a kill loses only that batch.
"""

import os
import sqlite3
import zlib
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeVar

from pidesk.errors import StateError
from pidesk.history.file import lines_forward, records_of
from pidesk.history.passages import output_of, spent_by, talk_of, time_of
from pidesk.history.places import PATH_CODEC, Stamps
from pidesk.history.query import flatten, fold
from pidesk.store.database import discard_cache, is_damage, open_cache

FILE_NAME = "search.db"
TICKS = 8
"""A passage's id is its time in eighths of a millisecond, or the next that is free, so ids give the order of hits."""
OUTPUT_IDS = 1 << 55
"""Added to the ids of tool output, so that other searches never have to step over it."""
SLOT = 15 * 60 * 1000
"""Costs are added up by quarters of an hour, since every time zone's midnight falls on one."""

# `folded` is NULL where it differs from `text` only in the case of ASCII letters, which LIKE ignores by itself.
_SCHEMA = """
CREATE TABLE birth AS SELECT random() AS mark;
CREATE TABLE files (
    id INTEGER PRIMARY KEY, path BLOB, output INT, size INT, mtime_ns INT, done INT, seal INT, began INT,
    UNIQUE (path, output));
CREATE TABLE passages (id INTEGER PRIMARY KEY, file INT, offset INT, nth INT, kind TEXT, folded TEXT, text TEXT);
CREATE INDEX passages_by_file ON passages (file, offset);
CREATE VIRTUAL TABLE grams USING fts5(text, content='', detail=none, columnsize=0, tokenize='trigram case_sensitive 1');
INSERT INTO grams (grams, rank) VALUES ('hashsize', 16000000);
CREATE VIRTUAL TABLE gram_list USING fts5vocab(grams, instance);
CREATE TABLE spending (
    time INT, key INT, file INT, offset INT, model TEXT, input INT, output INT, cache_read INT, cache_write INT,
    cost REAL, PRIMARY KEY (time, key, file)) WITHOUT ROWID;
CREATE INDEX spending_by_file ON spending (file, offset);
CREATE TABLE totals (
    slot INT, holders TEXT, model TEXT, cost REAL, input INT, output INT, cache_read INT, cache_write INT, requests INT,
    PRIMARY KEY (slot, holders, model)) WITHOUT ROWID
"""
# `holders` are all the files with a copy of an entry. Which one it counts for depends on those that are asked about.
_TOTALS = f"""
INSERT INTO totals
SELECT :slot, holders, model, sum(cost), sum(input), sum(output), sum(cache_read), sum(cache_write), count() FROM (
    SELECT *, group_concat(file) AS holders FROM spending
    WHERE time >= :slot * {SLOT} AND time < (:slot + 1) * {SLOT} GROUP BY time, key
) GROUP BY holders, model
"""
_PADDING = "  "  # so that a trigram begins at each of the last two characters as well
_BATCH_BYTES = 16 << 20
_BATCH_FILES = 500
_SEALED = 2048

Result = TypeVar("Result")


class Job(NamedTuple):
    path: str
    output: bool
    """Tool output is most of a file, and is indexed apart from the rest."""
    size: int
    """About how much there is to read."""


class _Passage(NamedTuple):
    id: int
    file: int
    offset: int
    nth: int
    kind: str
    text: str


class Index:
    """Blocking, and for one thread at a time."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._stale_slots: set[int] = set()
        database.isolation_level = None
        database.executescript("PRAGMA mmap_size=2000000000; PRAGMA secure_delete=ON; PRAGMA journal_size_limit=0")

    @property
    def birth(self) -> int:
        """Differs once the file was deleted and made again."""
        return int(self.database.execute("SELECT mark FROM birth").fetchone()[0])

    def plan(
        self, files: Stamps, *, output: bool, gone: Iterable[str] | None = None, present: Container[str] = ()
    ) -> list[Job]:
        """What it takes to catch up with these files, in their order.

        Without `gone`, every other file is looked for, unless it is known to be `present`.
        """
        query = "SELECT path, size, mtime_ns, done FROM files WHERE output = ?"
        rows: Iterable[tuple[bytes, int, int, int]]
        if gone is None:
            rows = self.database.execute(query, [output])
        else:
            paths = map(os.fsencode, files)
            rows = [row for path in paths for row in self.database.execute(f"{query} AND path = ?", [output, path])]
        behind, read = dict(files), {}
        for name, size, mtime_ns, done in rows:
            if files.get(path := name.decode(*PATH_CODEC)) == (size, mtime_ns):
                del behind[path]
            else:
                read[path] = done
        jobs = []
        for path, (size, _) in behind.items():
            done = read.pop(path, 0)
            jobs.append(Job(path, output, size - done if size > done else size))
        # The cache also serves other agent folders, whose rows stay while their files do.
        lost = [path for path in (read if gone is None else gone) if path not in present and not os.path.exists(path)]
        return jobs + [Job(path, output, read.get(path, 1 << 20)) for path in lost]

    def work(self, jobs: list[Job], *, patient: bool = True) -> Iterator[float]:
        """Yields the share that is done after each batch. Unless `patient`, ends early if another process writes."""
        left, total, read = deque(jobs), sum(job.size for job in jobs) or 1, 0
        self.database.execute(f"PRAGMA busy_timeout={500 if patient else 0}")
        self.database.execute("PRAGMA cache_size=-32000")
        while left:
            try:
                self.database.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                    raise
                if not patient:
                    return
                continue
            with self.database:
                read += self._batch(left)
            yield min(read / total, 0.99) if left else 1

    def _batch(self, left: deque[Job]) -> int:
        passages: list[_Passage] = []
        read, seen = 0, set[tuple[str, bool]]()
        while left and read < _BATCH_BYTES and len(seen) < _BATCH_FILES and left[0][:2] not in seen:
            job = left.popleft()
            seen.add(job[:2])
            try:
                with open(job.path, "rb", buffering=1 << 16) as file:
                    size, whole = self._read(job, file, passages)
            except OSError:
                self._forget(job.path)
            else:
                read += size
                if not whole:
                    left.appendleft(job)
        self._add(passages)
        slots = [{"slot": slot} for slot in sorted(self._stale_slots)]
        self.database.executemany("DELETE FROM totals WHERE slot = :slot", slots)
        self.database.executemany(_TOTALS, slots)
        self._stale_slots.clear()
        return read

    def _read(self, job: Job, file: BinaryIO, passages: list[_Passage]) -> tuple[int, bool]:
        """How many bytes were read, and whether they reach the end."""
        run, stat, path = self.database.execute, os.fstat(file.fileno()), os.fsencode(job.path)
        query = "SELECT id, size, mtime_ns, done, seal, began FROM files WHERE path = ? AND output = ?"
        if row := run(query, [path, job.output]).fetchone():
            number, size, mtime_ns, start, seal, began = row
            if (size, mtime_ns) == (stat.st_size, stat.st_mtime_ns):
                return 0, True
            if stat.st_size <= size or seal != _seal(file, start):
                self._forget(job.path, job.output or None)
                row = None
            else:  # A last line without its ending was indexed as it stood, and is read again.
                self._drop(number, start)
        if not row:
            start, began = 0, None
            number = run("INSERT INTO files (path, output) VALUES (?, ?)", [path, job.output]).lastrowid
        done, whole, time, name = start, True, stat.st_mtime_ns // 10**6, None
        for offset, line in lines_forward(file, start):
            if offset - start >= _BATCH_BYTES:
                whole = False
                break
            for nth, record in enumerate(records_of(line).records):
                time = time_of(record) or time
                began = began or time
                kind, text = output_of(record) if job.output else talk_of(record)
                if kind == "name":
                    name = _Passage(time * TICKS, number, offset, nth, kind, flatten(text))
                elif text and (text := flatten(text)):
                    passages.append(_Passage(time * TICKS + job.output * OUTPUT_IDS, number, offset, nth, kind, text))
                if not job.output and (spent := spent_by(record)):
                    key, insert = spent.key, "INSERT OR IGNORE INTO spending VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                    while not run(insert, (time, key, number, offset, *spent[1:])).rowcount:
                        key = (key * 31 + offset) % 2**48  # Twins within one file are no copies.
                    self._stale_slots.add(time // SLOT)
            if line.endswith(b"\n"):
                done = offset + len(line)
        if name:  # Only the latest counts.
            self._remove("file = ? AND kind = 'name'", number)
            passages.append(name)
        facts = (stat.st_size if whole else done, stat.st_mtime_ns, done, _seal(file, done), began, number)
        run("UPDATE files SET size = ?, mtime_ns = ?, done = ?, seal = ?, began = ? WHERE id = ?", facts)
        return done - start, whole

    def _add(self, passages: list[_Passage]) -> None:
        """In the order of their ids, or FTS5 would write a segment for each."""
        grams, number = [], -1
        insert = "INSERT OR IGNORE INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)"
        for passage in sorted(passages):
            text, number = passage.text, max(passage.id, number + 1)
            folded = fold(text)
            plain = text.isascii() or folded.encode() == text.encode().lower()
            while not self.database.execute(insert, (number, *passage[1:5], None if plain else folded, text)).rowcount:
                number += 1
            grams.append((number, folded + _PADDING))
        self.database.executemany("INSERT INTO grams (rowid, text) VALUES (?, ?)", grams)

    def _forget(self, path: str, output: bool | None = None) -> None:
        query = "SELECT id FROM files WHERE path = ? AND output = coalesce(?, output)"
        for (number,) in self.database.execute(query, [os.fsencode(path), output]).fetchall():
            self._drop(number, 0)
            self.database.execute("DELETE FROM files WHERE id = ?", [number])

    def _drop(self, file: int, start: int) -> None:
        self._remove("file = ? AND offset >= ?", file, start)
        run, rows = self.database.execute, "FROM spending WHERE file = ? AND offset >= ?"
        self._stale_slots.update(time // SLOT for (time,) in run(f"SELECT time {rows}", [file, start]))
        run(f"DELETE {rows}", [file, start])

    def _remove(self, where: str, *values: int) -> None:
        query = f"SELECT id, folded, text FROM passages WHERE {where} ORDER BY id"
        rows = self.database.execute(query, values).fetchall()
        grams = ((number, (folded or fold(text)) + _PADDING) for number, folded, text in rows)
        self.database.executemany("INSERT INTO grams (grams, rowid, text) VALUES ('delete', ?, ?)", grams)
        self.database.execute(f"DELETE FROM passages WHERE {where}", values)


def with_index(folder: Path, use: Callable[[Index], Result]) -> Result:
    """An index that turns out to be damaged is thrown away, and `use` runs again on an empty one."""
    path = folder / FILE_NAME
    try:
        try:
            with closing(open_cache(path, _SCHEMA)) as database:
                return use(Index(database))
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
        discard_cache(path)
        with closing(open_cache(path, _SCHEMA)) as database:
            return use(Index(database))
    except (sqlite3.Error, OSError) as error:
        raise StateError(
            f"Cannot use the search index {path}: {error}. Check the disk's free space; the file may be deleted."
        ) from error


def _seal(file: BinaryIO, end: int) -> int:
    """Stands for the bytes before `end`: the file's identity, and both ends of that stretch."""
    file.seek(0)
    head = file.read(min(end, _SEALED))
    tail = file.read(end - file.seek(max(0, end - _SEALED)))
    return zlib.crc32(b"%d%b%b" % (os.fstat(file.fileno()).st_ino, head, tail))
