"""What is made of announcements. Real multicast is in test_network.py."""

import asyncio
import socket
from types import SimpleNamespace

import psutil
import pytest
from zeroconf import ServiceInfo

from pidesk.lan import addresses, discovery
from pidesk.lan.discovery import SERVICE, Announcement, Discovery, Sightings
from pidesk.lan.people import SIGHTINGS_KEPT

ID = "a" * 40


class Listed(dict):
    def sighted(self, person, name, places):
        self[person] = name, list(places)

    def lost(self, person):
        del self[person]


def test_the_longest_name_fits_in_an_announcement():
    told = Announcement(ID, "𠮷" * 40, 4712, ["10.0.0.1"])
    assert Announcement.read(told.record()) == told


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0", "224.0.0.251", "255.255.255.255", "::1"])
def test_an_announcement_cannot_point_at_this_machine_or_at_everyone(host):
    assert Announcement.read(Announcement(ID, "a", 22, [host]).record()) is None


@pytest.mark.parametrize("text", [b"", b"\x02id", b"\xff\xfe", b"\x06name=\xff"])
def test_an_announcement_with_no_id_is_ignored(text):
    record = ServiceInfo(SERVICE, f"x.{SERVICE}", port=1, properties=text, parsed_addresses=["10.0.0.1"])
    assert Announcement.read(record) is None


def test_a_second_announcement_of_one_id_neither_hides_nor_ends_the_first():
    sightings = Sightings(listed := Listed())
    sightings.note("true", Announcement(ID, "a", 1, ["10.0.0.1"]))
    sightings.note("false", Announcement(ID, "b", 2, [f"10.0.1.{n}" for n in range(1, 20)]))
    assert "10.0.0.1:1" in listed[ID][1][:2]
    sightings.note("false", None)
    assert listed == {ID: ("a", ["10.0.0.1:1"])}
    sightings.note("true", None)
    assert listed == {}


def test_a_flood_of_announcements_is_cut_off_and_earlier_ones_still_move():
    sightings = Sightings(listed := Listed())
    for n in range(SIGHTINGS_KEPT + 10):
        sightings.note(str(n), Announcement(str(n), "a", 1, ["10.0.0.1"]))
    sightings.note("0", Announcement("0", "a", 1, ["10.0.0.2"]))
    assert (len(listed), listed["0"]) == (SIGHTINGS_KEPT, ("a", ["10.0.0.2:1"]))


async def test_on_loopback_there_is_no_mdns(monkeypatch):
    class Office:
        host = "127.0.0.1"

    monkeypatch.setattr(discovery, "AsyncZeroconf", lambda *_: pytest.fail("mDNS was started"))
    assert await asyncio.wait_for(Discovery(Office()).run(), 30) is None


def test_only_addresses_that_a_colleague_can_reach_are_told(monkeypatch):
    hosts = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.2", "eth1": "10.1.0.2", "wlan0": "192.168.1.2"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=host)] for name, host in hosts.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth1": SimpleNamespace(isup=False)})
    assert addresses.own_hosts("") == ["192.168.1.2", "10.0.0.2"]
    assert addresses.own_hosts("172.17.0.1") == ["172.17.0.1"]
