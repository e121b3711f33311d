"""Awkward values and damaged bytes in greetings, announcements and file offers."""

import hashlib
import shutil
import socket
import struct
from contextlib import suppress
from types import SimpleNamespace

import asyncssh
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from zeroconf import DNSCache, DNSIncoming

from pidesk.lan import letters, ssh, transfer_records
from pidesk.lan.discovery import SERVICE, Announcement, Sightings, _cached
from pidesk.lan.identity import NAME_LENGTH
from pidesk.lan.link import Greeting
from pidesk.lan.reception import FRIENDSHIP, Rate
from pidesk.lan.transfer_records import Answer
from pidesk.lan.wire import Stream, Unreachable
from tests.support.mutation import drawn, edited, seeded
from tests.support.waiting import until

pytestmark = pytest.mark.slow
CANNOT_BE_SENT = (OverflowError, UnicodeEncodeError)
DATA = b"hello"


def crashes(caplog):
    return [f"{record.getMessage()}: {record.exc_info[1]!r}" for record in caplog.records if record.exc_info]


def are_fit_to_show(people):
    names = [person.name for person in people if person.model_dump_json()]
    return all(0 < len(name) <= NAME_LENGTH and not {"\0", "\x1b", "\n", "\u202e"} & set(name) for name in names)


def flipped(data, flips):
    data = bytearray(data)
    for place, byte in flips:
        data[place % len(data)] = byte
    return bytes(data)


FLIPS = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), max_size=4)


def some(strategy, examples):
    found = []
    seeded(examples)(given(strategy)(lambda value: found.append(value)))()
    return found


async def test_an_odd_greeting_makes_no_friend_and_a_real_one_still_does(offices, caplog, monkeypatch):
    async def dial_ours_only(address, *rest, dial=ssh.dial):
        """A greeting names a port to call back, and an odd one could be any program's."""
        if address not in (f"127.0.0.1:{ann.port}", f"127.0.0.1:{bob.port}"):
            raise Unreachable(address, "Not one of the test's.")
        return await dial(address, *rest)

    ann, bob = await offices("ann", "bob", friends=False)
    monkeypatch.setattr(ssh, "dial", dial_ours_only)
    monkeypatch.setattr(Rate, "allows", lambda *_: True)
    _, connection = await ssh.dial(f"127.0.0.1:{bob.port}", asyncssh.generate_private_key("ssh-ed25519"), bob.me.id)
    greeting = [{"name": "eve", "port": ann.port, "bond": {"round": 1, "mine": True, "theirs": True}}]
    records = [flipped(msgspec.msgpack.encode(greeting[0]), flips) for flips in some(FLIPS, 30)]
    for changes in drawn(greeting, 50):
        with suppress(*CANNOT_BE_SENT):
            records.append(msgspec.msgpack.encode(edited(greeting, changes)[0]))
    records += [b"", b"\x81\xa1x" + b"\x91" * 2000 + b"\x01", b"\xdd\xff\xff\xff\xff", b"\xa0" * 2049]
    answered = 0
    async with connection:
        for record in records:
            stream = Stream("", *await connection.open_unix_connection(FRIENDSHIP))
            stream.writer.write(len(record).to_bytes(4) + record)
            with suppress(Unreachable):
                assert not (await stream.receive(Greeting, seconds=None)).bond.mine
                answered += 1
            stream.writer.close()
            assert are_fit_to_show(bob.people.all())
    assert 0 < answered < len(records)
    bob = await offices.restart(bob)  # What it stored still opens.
    assert [person.standing in ("stranger", "asking") for person in bob.people.all()] == [True]
    await offices.befriend(ann, bob)
    assert crashes(caplog) == []


def packet(said, port, host):
    """An mDNS answer, as bytes that are parsed here and never sent."""

    def name(text):
        return b"".join(bytes([len(part)]) + part.encode() for part in text.split("."))

    def record(owner, kind, data):
        return name(owner) + struct.pack(">HHIH", kind, 1, 120, len(data)) + data

    label, server = f"x.{SERVICE}", "x.local."
    text = b"".join(bytes([len(pair)]) + pair for pair in said)
    service = struct.pack(">HHH", 0, 0, port) + name(server)
    answers = [record(label, 33, service), record(label, 16, text), record(server, 1, host)]
    return struct.pack(">6H", 0, 0x8400, 0, len(answers), 0, 0) + b"".join(answers)


def heard(data):
    zeroconf = SimpleNamespace(cache=DNSCache())
    zeroconf.cache.async_add_records(DNSIncoming(data).answers())
    return _cached(zeroconf, f"x.{SERVICE}")


async def test_an_odd_announcement_at_worst_lists_a_stranger(offices, monkeypatch):
    (bob,) = await offices("bob")
    monkeypatch.setattr(ssh, "dial", lambda *_: pytest.fail("An announced address was dialled"))
    person, host = "a" * 40, socket.inet_aton("192.0.2.1")
    plain = packet([f"id={person}".encode(), b"name=eve"], 4712, host)
    assert heard(plain) == Announcement(person, "eve", 4712, ["192.0.2.1"])
    values = st.binary(max_size=200) | st.text(max_size=50).map(str.encode)
    ids = st.sampled_from([person, f"{person}\n", person.upper(), "b" * 40, bob.me.id]).map(str.encode) | values
    said = st.tuples(ids.map(b"id=".__add__), values.map(b"name=".__add__), values)
    packets = st.builds(packet, said, st.integers(0, 65535), st.just(host) | st.binary(min_size=4, max_size=4))
    sightings, listed = Sightings(bob.people), 0
    for number, data in enumerate(some(st.builds(flipped, packets, FLIPS), 150)):
        sightings.note(str(number % 3), heard(data))
        people = bob.people.all()
        listed += len(people)
        assert are_fit_to_show(people)
        assert all(one.standing == "stranger" and one.id != bob.me.id for one in people)
        assert not any(one.address.startswith(("127.", "0.0.0.0")) for one in people)
    for label in sightings.labels():
        sightings.note(label, None)
    assert (listed > 0, bob.people.all()) == (True, [])


def offer(number):
    file = {"kind": "file", "name": "a.txt", "size": len(DATA), "sha256": hashlib.sha256(DATA).hexdigest()}
    letter = {"type": "letter", "id": f"m{number}", "text": "", "at": 1.0, "attachment": file}
    return [letter, {"message": f"m{number}", "state": "moving"}]


async def test_an_odd_offer_leaves_only_whole_files_in_the_inbox(offices, caplog, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=100 * 10**9, free=50 * 10**9))
    ann, bob = await offices("ann", "bob")

    async def send(letter, offered, data):
        async with ann.link.open(bob.me.id, letters.KIND) as stream:
            await stream.send(letter)
            await stream.receive(letters.Receipt, seconds=None)
        async with ann.link.open(bob.me.id, transfer_records.KIND) as stream:
            await stream.send(offered)
            if (answer := await stream.receive(Answer, seconds=None)).state == "moving":
                stream.writer.write(data)
                stream.writer.write_eof()
            while answer.state == "moving":
                answer = await stream.receive(Answer, seconds=None)
            return answer.state

    for number, changes in enumerate(drawn(offer(""), 30)):
        with suppress(Unreachable, *CANNOT_BE_SENT):
            await send(*edited(offer(number), changes), DATA)
    names = st.text(min_size=1) | st.text("./\\ -:~\0\n\u202e字aCON", min_size=1, max_size=400)
    for number, name in enumerate(
        [*some(names, 15), "字" * 1024, "." + "𠮷" * 1023, "a." + "𠮷" * 99, "../key", "NUL"]
    ):
        letter, offered = offer(f"name{number}")
        letter["attachment"]["name"] = name
        assert await send(letter, offered, DATA) == "done", name
    for number, (data, state) in enumerate([(b"", "waiting"), (b"hell", "waiting"), (b"jello", "waiting")]):
        assert await send(*offer(f"data{number}"), data) == state
    assert {path.read_bytes() for path in (bob.folder / "inbox").iterdir()} == {DATA}
    messages = bob.messages.page(ann.me.id, limit=10_000).messages
    assert all(view.model_dump_json() for view in bob.transfers.views([one.id for one in messages]).values())
    assert crashes(caplog) == []


async def test_odd_answers_to_an_offer_do_not_stop_the_sender(offices, caplog, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=100 * 10**9, free=50 * 10**9))
    monkeypatch.setattr("pidesk.lan.sending.RETRY_SECONDS", 0)
    ann, bob = await offices("ann", "bob")
    answers = [{"state": "moving", "offset": 0}, {"state": "moving", "offset": 2}]
    left = [edited(answers, changes) for changes in drawn(answers, 30)]

    async def answer(person, stream):
        await stream.receive(transfer_records.Offer)
        with suppress(*CANNOT_BE_SENT):
            for record in left.pop() if left else [{"state": "done"}]:
                await stream.send(record)

    async def chunks():
        yield DATA

    bob.link.serve(transfer_records.KIND, answer)
    sent = await ann.transfers.send_upload(bob.me.id, "a.txt", chunks())
    await until(lambda: crashes(caplog) or ann.transfers.views([sent.message])[sent.message].state == "done")
    assert (crashes(caplog), left) == ([], [])
