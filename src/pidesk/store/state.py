"""state.db: what the user made. Its format is versioned, and only ever migrated forward."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from pidesk.errors import StateError
from pidesk.store.database import private_folder

log = logging.getLogger(__name__)

# Append only: the number of those applied is the file's version.
_MIGRATIONS = ["CREATE TABLE records (shelf TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (shelf, key))"]
_VALUE = "CAST(value AS BLOB)"  # As text, bytes that are no UTF-8 would fail the query, naming no record.
Value = TypeVar("Value", bound=BaseModel)
Result = TypeVar("Result")


class DamagedRecordError(StateError):
    """A stored record does not fit its type. It is left as it is."""

    def __init__(self, path: Path, shelf: str, key: str, reason: str) -> None:
        super().__init__(
            f"The record {key!r} on the shelf {shelf!r} of {path} is damaged ({reason}). "
            "Restore the file, or mend or delete that row of its table `records`."
        )
        self.path = path


class State:
    """Reads are immediate. Writes go through one thread, and are on disk when they return."""

    def __init__(self, folder: Path, name: str = "state.db", migrations: Sequence[str] = _MIGRATIONS) -> None:
        self.path = private_folder(folder) / name
        try:
            self._migrate(migrations)
            self.reader = self._connect()
            self._writer = self._connect()
        except sqlite3.Error as error:
            raise StateError(
                f"Cannot open {self.path}: {error}. Restore it, or move it away to start afresh."
            ) from error
        self._thread = ThreadPoolExecutor(1, "state")

    async def write(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        def transaction() -> Result:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                return work(self._writer)

        try:
            return await asyncio.shield(asyncio.wrap_future(self._thread.submit(transaction)))
        except sqlite3.Error as error:
            raise StateError(f"Cannot write to {self.path}: {error}.") from error

    def close(self) -> None:
        self._thread.shutdown()
        self._writer.close()
        self.reader.close()

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(self.path, timeout=10, isolation_level=None, check_same_thread=False)
        database.execute("PRAGMA secure_delete=ON")  # Prompts pass through, and may be deleted with their session.
        return database

    def _migrate(self, migrations: Sequence[str]) -> None:
        with closing(self._connect()) as database, database:
            database.execute("PRAGMA journal_mode=WAL")
            database.execute("BEGIN IMMEDIATE")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > len(migrations):
                raise StateError(f"{self.path} was made by a newer pidesk. Upgrade, or use another --state-dir.")
            for number, migration in enumerate(migrations[version:], version + 1):
                for statement in _statements(migration):
                    database.execute(statement)
                database.execute(f"PRAGMA user_version={number}")


def _statements(script: str) -> Iterator[str]:
    """`executescript` would end the transaction."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement


class Shelf(Generic[Value]):
    """Records of one type by key, stored as JSON. A key with no record reads as the type's defaults.

    A damaged record raises `DamagedRecordError`, and is never overwritten. Where the whole workbench would stop for it,
    and doing without it is safe, the shelf is `lenient`: reading logs the error once, and goes on as if it were absent.
    """

    def __init__(self, state: State, name: str, kind: type[Value], *, lenient: bool = False) -> None:
        self._lenient = lenient
        self._logged: set[str] = set()
        self._state = state
        self._name = name
        self._kind = kind

    def get(self, key: str) -> Value:
        try:
            return self._read(self._state.reader, key)
        except DamagedRecordError as error:
            self._excuse(key, error)
            return self._kind()

    def all(self) -> dict[str, Value]:
        rows = self._state.reader.execute(f"SELECT key, {_VALUE} FROM records WHERE shelf = ?", [self._name])
        values = {}
        for key, value in rows.fetchall():
            try:
                values[key] = self._parse(key, value)
            except DamagedRecordError as error:
                self._excuse(key, error)
        return values

    async def change(self, key: str, change: Callable[[Value], object]) -> Value:
        """`change` edits the stored record in place, so that what another server changed meanwhile is kept."""
        return (await self.change_each([key], lambda _, value: change(value)))[key]

    async def put(self, key: str, value: Value) -> None:
        """Replaces every field. A type that allows unknown fields keeps those that are stored."""
        await self.change(key, lambda stored: vars(stored).update(vars(value)))

    async def change_each(self, keys: Iterable[str], change: Callable[[str, Value], object]) -> dict[str, Value]:
        """All of them change, or none."""

        def work(database: sqlite3.Connection) -> dict[str, Value]:
            values = {key: self._read(database, key) for key in keys}
            for key, value in values.items():
                change(key, value)
                if (text := value.model_dump_json(exclude_defaults=True)) == "{}":
                    database.execute("DELETE FROM records WHERE shelf = ? AND key = ?", [self._name, key])
                else:
                    database.execute("REPLACE INTO records VALUES (?, ?, ?)", [self._name, key, text])
            return values

        return await self._state.write(work)

    async def remove(self, key: str) -> None:
        statement = "DELETE FROM records WHERE shelf = ? AND key = ?"
        await self._state.write(lambda database: database.execute(statement, [self._name, key]).close())

    def _read(self, database: sqlite3.Connection, key: str) -> Value:
        row = database.execute(
            f"SELECT {_VALUE} FROM records WHERE shelf = ? AND key = ?", [self._name, key]
        ).fetchone()
        return self._parse(key, row[0] if row else b"{}")

    def _excuse(self, key: str, error: DamagedRecordError) -> None:
        if not self._lenient:
            raise error
        if key not in self._logged:
            self._logged.add(key)
            log.warning("%s", error)

    def _parse(self, key: str, value: bytes) -> Value:
        try:
            return self._kind.model_validate_json(value)
        except ValidationError as error:
            fault = error.errors()[0]  # Not its input, which may be a secret.
            reason = ": ".join([*map(str, fault["loc"]), fault["msg"]])
            raise DamagedRecordError(self._state.path, self._name, key, reason) from None
