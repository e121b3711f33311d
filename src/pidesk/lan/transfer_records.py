"""What is stored of each transfer, and what the two sides say about it."""

import time
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING, Annotated

import msgspec

from pidesk.sessions.colleagues.files import TransferState

if TYPE_CHECKING:
    from pidesk.lan.office import Office

SCHEMA = """
CREATE TABLE sources (message TEXT PRIMARY KEY, path TEXT NOT NULL, stamp TEXT NOT NULL, settled INTEGER NOT NULL);
CREATE TABLE transfers (
    message TEXT, person TEXT, state TEXT NOT NULL, path TEXT, failures INTEGER NOT NULL, agreed INTEGER NOT NULL,
    PRIMARY KEY (message, person)
);
"""
KIND = "file"
ENDED: frozenset[TransferState] = frozenset({"done", "cancelled", "corrupt", "gone"})
STALL_SECONDS = 60


class Offer(msgspec.Struct):
    """The sender's word: `moving` if it would send now."""

    message: str
    state: TransferState


class Answer(msgspec.Struct):
    """The receiver's. The first `moving` asks for the bytes from `offset` on, and later ones count those stored."""

    state: TransferState
    offset: Annotated[int, msgspec.Meta(ge=0)] = 0


@dataclass
class Source:
    """A file that is being sent. It is stored before its message, so that no message is without one."""

    message: str
    path: str
    stamp: str
    settled: bool = False


@dataclass
class Transfer:
    """With one person. Only an ending has to be stored: the partial file itself says how far it came."""

    message: str
    person: str
    state: TransferState = "waiting"
    path: str | None = None
    failures: int = 0
    agreed: bool = False
    """The receiver knows how it ended."""


class Records:
    def __init__(self, office: "Office") -> None:
        self._office = office

    def source(self, message: str) -> Source | None:
        row = self._office.database.reader.execute("SELECT * FROM sources WHERE message = ?", [message]).fetchone()
        return Source(*row) if row else None

    def unsettled(self) -> list[Source]:
        rows = self._office.database.reader.execute("SELECT * FROM sources WHERE NOT settled ORDER BY rowid")
        return [Source(*row) for row in rows]

    def transfer(self, message: str, person: str) -> Transfer:
        query = "SELECT * FROM transfers WHERE message = ? AND person = ?"
        row = self._office.database.reader.execute(query, [message, person]).fetchone()
        return Transfer(*row) if row else Transfer(message, person)

    async def keep(self, record: Source | Transfer) -> None:
        values = astuple(record)
        table = "sources" if isinstance(record, Source) else "transfers"
        statement = f"REPLACE INTO {table} VALUES ({', '.join('?' * len(values))})"
        await self._office.database.write(lambda database: database.execute(statement, values).close())


class Pace:
    """Tells watchers of progress four times a second at most."""

    def __init__(self, office: "Office", room: str) -> None:
        self._office = office
        self._room = room
        self._last = 0.0

    def moved(self) -> bool:
        if due := (now := time.monotonic()) - self._last >= 0.25:
            self._last = now
            self._office.changed(self._room)
        return due
