"""Announces this desk by mDNS, and listens for others. An announcement is a hint: only the link proves who is there."""

import asyncio
import ipaddress
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, NamedTuple

from zeroconf import BadTypeInNameException, ServiceInfo, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

from pidesk.lan import addresses
from pidesk.lan.people import SIGHTINGS_KEPT, People
from pidesk.runtime.waiting import wait_up_to

if TYPE_CHECKING:
    from pidesk.lan.office import Office

SERVICE = "_pidesk._tcp.local."
_LOOK_SECONDS = 2
# A crashed desk says no goodbye, and one that was unplugged has missed the others' hellos.
_REPEAT_SECONDS, _VALID_SECONDS = 30, 75


class Announcement(NamedTuple):
    person: str
    name: str
    port: int
    hosts: list[str]

    def record(self) -> ServiceInfo:
        """Under a random label: nothing can clash with it, so the probing that takes over a second is not needed."""
        label = secrets.token_hex(8)
        return ServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port=self.port,
            properties={"id": self.person, "name": self.name},
            server=f"pidesk-{label}.local.",
            parsed_addresses=self.hosts,
            host_ttl=_VALID_SECONDS,
        )

    @classmethod
    def read(cls, record: ServiceInfo) -> "Announcement | None":
        said = record.decoded_properties
        person, hosts = said.get("id"), on_a_network(record.parsed_addresses())
        return cls(person, said.get("name") or "", record.port, hosts) if person and record.port and hosts else None


def on_a_network(hosts: Iterable[str]) -> list[str]:
    """The IPv4 addresses among them that another machine could have."""
    found = []
    for host in hosts:
        with suppress(ValueError):
            address = ipaddress.IPv4Address(host)
            if not (address.is_loopback or address.is_multicast or address.is_unspecified or address.is_reserved):
                found.append(host)
    return found


class Sightings:
    """Several announcements can name one person: an old one from before a crash, or a false one. None hides another."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._heard: dict[str, Announcement] = {}

    def labels(self) -> list[str]:
        return list(self._heard)

    def note(self, label: str, now: Announcement | None) -> None:
        before = self._heard.get(label)
        if now == before or (not before and len(self._heard) >= SIGHTINGS_KEPT):
            return
        if now:
            self._heard[label] = now
        else:
            del self._heard[label]
        for person in {one.person for one in (before, now) if one}:
            self._tell(person)

    def _tell(self, person: str) -> None:
        newest_first = [one for one in reversed(self._heard.values()) if one.person == person]
        if not newest_first:
            self._people.lost(person)
            return
        places = ([addresses.join(host, one.port) for host in one.hosts] for one in newest_first)
        in_turn = filter(None, chain.from_iterable(zip_longest(*places)))
        self._people.sighted(person, newest_first[0].name, dict.fromkeys(in_turn))


class Discovery:
    def __init__(self, office: "Office") -> None:
        self._office = office

    async def run(self) -> None:
        if addresses.is_loopback(self._office.host):
            return
        while True:
            if hosts := await self._hosts():
                await self._attend(hosts)
            else:
                await asyncio.sleep(_LOOK_SECONDS)

    async def _hosts(self) -> list[str]:
        return on_a_network(sorted(set(await asyncio.to_thread(addresses.own_hosts, self._office.host))))

    async def _attend(self, hosts: list[str]) -> None:
        """Until this machine's addresses change."""
        sightings = Sightings(self._office.people)

        def heard(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
            sightings.note(name, None if state_change is ServiceStateChange.Removed else _cached(zeroconf, name))

        try:
            async with AsyncZeroconf(hosts) as mdns, AsyncServiceBrowser(mdns.zeroconf, SERVICE, [heard]):
                await self._announce(mdns, hosts, sightings)
        finally:
            self._office.people.lost()

    async def _announce(self, mdns: AsyncZeroconf, hosts: list[str], sightings: Sightings) -> None:
        told: Announcement | None = None
        record: ServiceInfo | None = None
        repeated = time.monotonic()
        while await self._hosts() == hosts:
            if (wanted := self._wanted(hosts)) != told:
                if record:
                    await (await mdns.async_unregister_service(record))
                told = wanted
                if record := wanted.record() if wanted else None:
                    await (await mdns.async_register_service(record, cooperating_responders=True))
            elif time.monotonic() - repeated >= _REPEAT_SECONDS:
                repeated = time.monotonic()
                for label in sightings.labels():  # zeroconf does not tell when an address runs out.
                    sightings.note(label, _cached(mdns.zeroconf, label))
                if record:
                    await (await mdns.async_update_service(record))
            else:
                await self._rest(hosts, told)

    def _wanted(self, hosts: list[str]) -> Announcement | None:
        office = self._office
        return None if office.switches.invisible else Announcement(office.me.id, office.me.name, office.port, hosts)

    async def _rest(self, hosts: list[str], told: Announcement | None) -> None:
        outdated = asyncio.Event()

        def look(_room: str | None) -> None:
            if self._wanted(hosts) != told:
                outdated.set()

        self._office.watchers.add(look)
        try:
            await wait_up_to(_LOOK_SECONDS, outdated)
        finally:
            self._office.watchers.remove(look)


def _cached(zeroconf: Zeroconf, label: str) -> Announcement | None:
    try:
        record = ServiceInfo(SERVICE, label)
    except BadTypeInNameException:
        return None
    return Announcement.read(record) if record.load_from_cache(zeroconf) else None
