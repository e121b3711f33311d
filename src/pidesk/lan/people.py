"""Who is known, where they are, and how they stand with the user."""

import asyncio
import re
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from pidesk.errors import FeatureError
from pidesk.lan import addresses
from pidesk.lan.friendship import Bond
from pidesk.lan.identity import ID_PATTERN, code_of, likeness, plain_name
from pidesk.sessions.colleagues.views import LanPerson, Standing

if TYPE_CHECKING:
    from pidesk.lan.office import Office

SCHEMA = "CREATE TABLE people (id TEXT PRIMARY KEY, record TEXT NOT NULL);"
STRANGERS_KEPT = 100
SIGHTINGS_KEPT = 500
_ADDRESSES_TRIED = 8


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str = ""
    bond: Bond = Bond()
    settled: bool = True
    """They were last heard to see the bond alike."""
    address: str = ""
    """Where their key was last proven."""
    typed: str = ""
    favourite: bool = False
    blocked: bool = False
    chosen: bool = False
    """The user has dealt with them, so no crowd of strangers pushes them out."""
    met: float = 0

    @property
    def standing(self) -> Standing:
        if self.blocked:
            return "blocked"
        if self.bond.mine:
            return "friend" if self.bond.theirs else "asked"
        return "asking" if self.bond.theirs else "stranger"


class People:
    def __init__(self, office: "Office") -> None:
        self._office = office
        rows = office.database.reader.execute("SELECT id, record FROM people")
        self._records = {person: msgspec.json.decode(record, type=Record) for person, record in rows}
        self._sightings: dict[str, tuple[str, list[str]]] = {}
        self._turn = asyncio.Lock()
        self.on_change: list[Callable[[str], object]] = []
        """Told of someone who has become a friend, or is one no longer."""

    def ids(self) -> list[str]:
        return list(self._records.keys() | self._sightings.keys())

    def all(self) -> list[LanPerson]:
        """Favourites first, then those who are online."""
        names = Counter(likeness(self.name_of(person)) for person in self.ids())
        names[likeness(self._office.me.name)] += 1
        people = (self._view(person, names) for person in self.ids())
        return sorted(people, key=lambda one: (not one.favourite, not one.online, likeness(one.name), one.id))

    def get(self, person: str) -> LanPerson:
        for one in self.all():
            if one.id == person:
                return one
        raise FeatureError("lan_no_person", person)

    def named(self, text: str) -> LanPerson:
        """By name, or by four or more characters of the id. A name cannot pass for another's id."""
        people = self.all()
        by_id = [one for one in people if len(text) >= 4 and one.id.startswith(text.lower())]
        if by_id and len(text) == len(by_id[0].id):
            return by_id[0]
        found = by_id + [one for one in people if likeness(one.name) == likeness(text) and one not in by_id]
        found = [one for one in found if one.standing == "friend"] or found
        if len(found) > 1:
            raise FeatureError("lan_ambiguous", text, ", ".join(one.id[:12] for one in found))
        if not found:
            raise FeatureError("lan_no_person", text)
        return found[0]

    def name_of(self, person: str) -> str:
        """What was announced counts only until they have said it themselves."""
        return self._record(person).name or self._sightings.get(person, ("", []))[0] or person[:8]

    def is_friend(self, person: str) -> bool:
        return self.bond_with(person).friends

    def bond_with(self, person: str) -> Bond:
        return self._record(person).bond

    def is_sought(self, person: str) -> bool:
        """Whether to keep a connection up. Nobody is dialled just for having been announced."""
        record = self._record(person)
        watched = not self._office.switches.invisible and bool(record.favourite or record.typed or record.bond.theirs)
        return record.bond.mine or (record.chosen and not record.settled) or (watched and not record.blocked)

    def addresses_of(self, person: str) -> list[str]:
        record = self._record(person)
        known = [record.address, record.typed, *self._sightings.get(person, ("", []))[1]]
        return list(dict.fromkeys(filter(None, known)))

    def sighted(self, person: str, name: str, places: Iterable[str]) -> None:
        """Someone is announced at these `host:port`s. Anyone can announce anything, so none of it is stored."""
        if not re.match(ID_PATTERN, person) or person == self._office.me.id:
            return
        if len(self._sightings) >= SIGHTINGS_KEPT and person not in self._sightings and person not in self._records:
            return
        self._sightings[person] = plain_name(name), list(places)[:_ADDRESSES_TRIED]
        self._office.link.refresh(person)
        self._office.changed()

    def lost(self, person: str | None = None) -> None:
        """Their announcement has ended. With no `person`, everyone's."""
        self._sightings = {other: seen for other, seen in self._sightings.items() if person not in (None, other)}
        self._office.changed()

    async def add_address(self, address: str) -> LanPerson:
        self._office.require_on()
        address = addresses.join(*addresses.split(address))
        person = await self._office.link.meet(address)
        await self._change(person, lambda record: replace(record, typed=address, chosen=True))
        return await self.ask(person)

    async def ask(self, person: str) -> LanPerson:
        """If they have asked too, that makes friends."""

        def agree(record: Record) -> Record:
            if record.blocked:
                raise FeatureError("lan_blocked", record.name)
            return replace(record, bond=record.bond.agreed())

        return await self._decide(person, agree)

    async def accept(self, person: str) -> LanPerson:
        def agree(record: Record) -> Record:
            if not record.bond.theirs:
                raise FeatureError("lan_no_request", self.name_of(person))
            return replace(record, bond=record.bond.agreed())

        return await self._decide(person, agree)

    async def remove(self, person: str) -> LanPerson:
        """Ends a friendship, declines a request, or takes one back."""
        return await self._decide(person, lambda record: replace(record, bond=record.bond.ended(), typed=""))

    async def block(self, person: str) -> LanPerson:
        """To them it looks like a removal, and like a no to each request."""
        return await self._decide(person, lambda record: replace(record, bond=record.bond.ended(), blocked=True))

    async def unblock(self, person: str) -> LanPerson:
        return await self._decide(person, lambda record: replace(record, blocked=False))

    async def favour(self, person: str, favourite: bool = True) -> LanPerson:
        return await self._decide(person, lambda record: replace(record, favourite=favourite))

    async def hear(self, person: str, name: str, address: str, told: Bond) -> None:
        """What someone said whose key is proven."""

        def merge(record: Record) -> Record:
            bond = record.bond.hearing(told)
            bond = bond.ended() if record.blocked else bond
            return replace(record, name=plain_name(name), address=address, bond=bond, settled=bond == told.mirrored())

        await self._change(person, merge)

    async def _decide(self, person: str, change: Callable[[Record], Record]) -> LanPerson:
        name = self.get(person).name

        def decide(record: Record) -> Record:
            after = change(record)
            return replace(
                after, name=after.name or name, chosen=True, settled=after.settled and after.bond == record.bond
            )

        await self._change(person, decide)
        if not self._record(person).settled:
            await self._office.link.settle(person)
        return self.get(person)

    async def _change(self, person: str, change: Callable[[Record], Record]) -> None:
        # A caller that gives up must not leave memory behind the disk.
        await asyncio.shield(self._store(person, change))

    async def _store(self, person: str, change: Callable[[Record], Record]) -> None:
        """On disk before anyone is told, so that a crash takes back nothing that the other side has heard."""
        async with self._turn:
            before = self._record(person)
            if (after := change(before)) == before:
                return
            after = replace(after, met=after.met or time.time())
            strangers = [other for other, record in self._records.items() if not record.chosen and other != person]
            strangers.sort(key=lambda other: (self._records[other].bond.theirs, self._records[other].met), reverse=True)
            forgotten = [] if after.chosen else strangers[STRANGERS_KEPT - 1 :]

            def write(database: sqlite3.Connection) -> None:
                database.execute("REPLACE INTO people VALUES (?, ?)", [person, msgspec.json.encode(after).decode()])
                database.executemany("DELETE FROM people WHERE id = ?", [[other] for other in forgotten])

            await self._office.database.write(write)
            self._records[person] = after
            for other in forgotten:
                del self._records[other]
        for other in (person, *forgotten):
            self._office.link.refresh(other)
        if before.bond.friends != after.bond.friends:
            for callback in list(self.on_change):
                asyncio.get_running_loop().call_soon(callback, person)
        self._office.changed()

    def _record(self, person: str) -> Record:
        return self._records.get(person) or Record()

    def _view(self, person: str, names: Counter[str]) -> LanPerson:
        record, name = self._record(person), self.name_of(person)
        announced = person in self._sightings and not record.bond.friends
        return LanPerson(
            id=person,
            name=name,
            standing=record.standing,
            online=announced or self._office.link.is_online(person),
            favourite=record.favourite,
            address=next(iter(self.addresses_of(person)), None),
            code=code_of(self._office.me.id, person),
            namesake=names[likeness(name)] > 1,
        )
