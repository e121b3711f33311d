"""Messages, their copies on the way and groups, as lan.db keeps them. Whatever writes is called in a transaction."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

import msgspec

from pidesk.errors import FeatureError
from pidesk.lan.letters import Attachment, Charter, Enquiry, Letter, Outcome
from pidesk.notes.inbox import folded
from pidesk.sessions.colleagues.messages import GroupEvent

SCHEMA = """
CREATE TABLE messages (
    place INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, room TEXT NOT NULL, author TEXT NOT NULL,
    at REAL NOT NULL, by_agent INTEGER NOT NULL, unread INTEGER NOT NULL, event TEXT, attachment TEXT,
    folded TEXT NOT NULL, text TEXT NOT NULL
);
CREATE INDEX messages_by_room ON messages (room, place);
CREATE INDEX messages_unread ON messages (room, author) WHERE unread;
CREATE TABLE copies (
    place INTEGER NOT NULL, person TEXT NOT NULL, state TEXT NOT NULL, expires REAL NOT NULL,
    PRIMARY KEY (place, person)
);
CREATE INDEX copies_by_state ON copies (state, person, place);
CREATE TABLE charters (room TEXT PRIMARY KEY, charter TEXT NOT NULL, heard_from TEXT NOT NULL);
CREATE TABLE leavers (room TEXT NOT NULL, person TEXT NOT NULL, PRIMARY KEY (room, person));
"""
PATIENCE = 24 * 3600
MOST_WAITING = 1000
MOST_UNREAD = 5000
MOST_GROUPS = 100
"""Each of these three is counted for one person."""

CopyState = Literal["waiting", "delivered", "expired", "undelivered"]
"""An expired copy is no longer sent, and its receiver has yet to say whether it came."""


@dataclass(frozen=True)
class Kept:
    place: int
    id: str
    room: str
    author: str
    at: float
    by_agent: bool
    event: GroupEvent | None
    attachment: Attachment | None
    text: str


def _select(database: Connection, where: str, *values: object) -> list[Kept]:
    query = f"SELECT place, id, room, author, at, by_agent, event, attachment, text FROM messages WHERE {where}"
    return [
        Kept(place, id, room, author, at, bool(agent), event, file and msgspec.json.decode(file, type=Attachment), text)
        for place, id, room, author, at, agent, event, file, text in database.execute(query, values).fetchall()
    ]


def find(database: Connection, id: str) -> Kept | None:
    return next(iter(_select(database, "id = ?", id)), None)


def latest(database: Connection, room: str, before: int | None, limit: int) -> list[Kept]:
    """Oldest first."""
    bound = 2**63 - 1 if before is None else before
    return _select(database, "room = ? AND place < ? ORDER BY place DESC LIMIT ?", room, bound, limit)[::-1]


def search(database: Connection, query: str, limit: int) -> list[Kept]:
    """Newest first. Parts of words count, since Chinese and Japanese put no spaces between theirs."""
    if not (words := _folded(query).split()[:20]):
        return []
    where = " AND ".join(["instr(folded, ?)"] * len(words))
    return _select(database, f"{where} ORDER BY place DESC LIMIT ?", *words, limit)


def _folded(text: str) -> str:
    return folded(text).replace("\0", " ")


def rooms(database: Connection) -> list[str]:
    return [room for (room,) in database.execute("SELECT DISTINCT room FROM messages")]


def unread(database: Connection) -> dict[str, int]:
    return dict(database.execute("SELECT room, count(*) FROM messages WHERE unread GROUP BY room"))


def mark_read(database: Connection, room: str, through: int | None) -> bool:
    statement = "UPDATE messages SET unread = 0 WHERE unread AND room = ? AND place <= coalesce(?, place)"
    return database.execute(statement, [room, through]).rowcount > 0


def charter_of(database: Connection, room: str) -> Charter | None:
    row = database.execute("SELECT charter FROM charters WHERE room = ?", [room]).fetchone()
    return msgspec.json.decode(row[0], type=Charter) if row else None


def group_rooms(database: Connection) -> list[str]:
    return [room for (room,) in database.execute("SELECT room FROM charters ORDER BY rowid")]


def leavers(database: Connection, room: str) -> set[str]:
    return {person for (person,) in database.execute("SELECT person FROM leavers WHERE room = ?", [room])}


def _note_leaver(database: Connection, room: str, person: str) -> None:
    database.execute("INSERT OR IGNORE INTO leavers VALUES (?, ?)", [room, person])


def _keep(database: Connection, room: str, author: str, letter: Letter, *, unread: bool) -> int | None:
    if letter.group:
        charter = msgspec.json.encode(letter.group).decode()
        database.execute("INSERT OR IGNORE INTO charters VALUES (?, ?, ?)", [room, charter, author])
    if letter.event == "left":
        _note_leaver(database, room, author)
    file = letter.attachment and msgspec.json.encode(letter.attachment).decode()
    plain = _folded(f"{letter.text} {letter.attachment.name}" if letter.attachment else letter.text)
    values = [letter.id, room, author, letter.at, letter.by_agent, unread, letter.event, file, plain, letter.text]
    return database.execute("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values).lastrowid


def check_outbox(database: Connection, people: list[str]) -> None:
    """One member who is long away does not stop a group."""
    if all(waiting_for(database, person) >= MOST_WAITING for person in people):
        raise FeatureError("lan_outbox_full", MOST_WAITING)


def post(database: Connection, room: str, me: str, letter: Letter, people: list[str]) -> None:
    """The limits are checked here, in the transaction, so that letters which start together see each other."""
    if find(database, letter.id):
        return
    if not letter.event:
        check_outbox(database, people)
    elif letter.event == "created" and groups_from(database, me, me) >= MOST_GROUPS:
        raise FeatureError("lan_many_groups", MOST_GROUPS)
    place = _keep(database, room, me, letter, unread=False)
    for person in people:
        state = "waiting" if waiting_for(database, person) < MOST_WAITING else "undelivered"
        database.execute("INSERT INTO copies VALUES (?, ?, ?, ?)", [place, person, state, letter.at + PATIENCE])


def answer(database: Connection, me: str, author: str, letter: Letter | Enquiry) -> tuple[Outcome, bool]:
    """Takes in a friend's letter. Returns what to tell them, and whether it is new."""
    if isinstance(letter, Enquiry):
        return "stored" if (kept := find(database, letter.id)) and kept.author == author else "absent", False
    room = letter.group.room if letter.group else author
    if kept := find(database, letter.id):
        return "stored" if (kept.author, kept.room) == (author, room) else "absent", False
    if letter.group:
        gone = leavers(database, room)
        if author in gone or not {me, author} <= set(letter.group.ids):
            return "absent", False
        if me in gone:
            return "left", False
        if not charter_of(database, room) and groups_from(database, me, author) >= MOST_GROUPS:
            return "absent", False
    if _count(database, "messages WHERE unread AND author = ?", author) >= MOST_UNREAD:
        return "later", False
    _keep(database, room, author, letter, unread=True)
    return "stored", True


def groups_from(database: Connection, me: str, person: str) -> int:
    where = "charters WHERE heard_from = ? AND room NOT IN (SELECT room FROM leavers WHERE person = ?)"
    return _count(database, where, person, me)


def waiting_for(database: Connection, person: str) -> int:
    return _count(database, "copies WHERE state = 'waiting' AND person = ?", person)


def _count(database: Connection, where: str, *values: object) -> int:
    return int(database.execute(f"SELECT count(*) FROM {where}", values).fetchone()[0])


def copies(database: Connection, place: int) -> dict[str, CopyState]:
    return dict(database.execute("SELECT person, state FROM copies WHERE place = ? ORDER BY person", [place]))


def owed(database: Connection, state: CopyState) -> dict[str, float]:
    """Who has copies in that state, and when the first of them expires."""
    return dict(database.execute("SELECT person, min(expires) FROM copies WHERE state = ? GROUP BY person", [state]))


def next_for(database: Connection, person: str, now: float) -> Letter | Enquiry | None:
    first = "place = (SELECT min(place) FROM copies WHERE state = ? AND person = ? AND expires > ?)"
    for kept in _select(database, first, "waiting", person, now):
        group = charter_of(database, kept.room)
        return Letter(kept.id, kept.text, kept.at, kept.by_agent, kept.attachment, group, kept.event)
    return next((Enquiry(kept.id) for kept in _select(database, first, "expired", person, 0)), None)


def settle(database: Connection, person: str, id: str, outcome: Outcome) -> str:
    """Notes a final answer, and returns the message's room."""
    (kept,) = _select(database, "id = ?", id)
    state = "delivered" if outcome == "stored" else "undelivered"
    database.execute("UPDATE copies SET state = ? WHERE place = ? AND person = ?", [state, kept.place, person])
    if outcome == "left" and charter_of(database, kept.room):
        _note_leaver(database, kept.room, person)
    return kept.room


def expire(database: Connection, person: str, until: float) -> set[str]:
    """Gives up the copies that are due by then, and returns their rooms."""
    due = "state = 'waiting' AND person = ? AND expires <= ?"
    query = f"SELECT room FROM copies JOIN messages USING (place) WHERE {due}"
    touched = {room for (room,) in database.execute(query, [person, until])}
    database.execute(f"UPDATE copies SET state = 'expired' WHERE {due}", [person, until])
    return touched
