"""Just past each limit at its real figure, with memory capped."""

import asyncio
import os
import shutil
from contextlib import suppress
from types import SimpleNamespace

import asyncssh
import msgspec
import pytest

from pidesk.errors import FeatureError
from pidesk.lan import letters, mailbox, reception, sending, ssh, transfer_records
from pidesk.lan.friendship import Bond
from pidesk.lan.letters import Letter, Receipt
from pidesk.lan.link import Greeting
from pidesk.lan.wire import Stream, Unreachable
from tests.support.memory import MIB, capped, crowd, long_run, on_linux
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, on_linux]


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    usage = SimpleNamespace(total=100 * 10**9, free=50 * 10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    return usage


@pytest.fixture
def clock(monkeypatch):
    """That of the rates, which moves only when it is set."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(reception, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


async def chunks():
    yield b"x"


async def is_let_in(office, held, host="127.0.0.1"):
    reader, writer = await asyncio.open_connection("127.0.0.1", office.port, local_addr=(host, 0))
    held.append((reader, writer))
    with suppress(ConnectionError):
        writer.write(b"SSH-2.0-test\r\n")
        await reader.readline()
        return bool(await reader.read(1))
    return False


async def test_a_name_a_message_a_group_a_file_and_a_session(offices, tmp_path):
    ann, bob = await offices("ann", "bob")
    (path := tmp_path / "session.jsonl").touch()
    os.truncate(path, 500 * 10**6 + 1)
    session = SimpleNamespace(conversation=SimpleNamespace(reading=SimpleNamespace(path=path)))
    with capped(400 * MIB):
        for attempt, words in [
            (lambda: ann.turn_on(name="x" * 41), "1 to 40 characters"),
            (lambda: ann.messages.send(bob.me.id, "x" * (32 * 1024 + 1)), "lan_too_long.*32 KB"),
            (lambda: ann.groups.create("x" * 41, [bob.me.id]), "lan_group_name.*40"),
            (lambda: ann.groups.create("g", [f"{n:040}" for n in range(16)]), "lan_group_size.*15"),
            (lambda: ann.shared_sessions.preview(session), "too_large.*500 MB"),
        ]:
            with pytest.raises(FeatureError, match=words):
                await attempt()
        with pytest.raises(FeatureError, match="lan_no_room"):
            ann.transfers.check_space("a.bin", 49 * 10**9 + 1)
        assert (await ann.messages.send(bob.me.id, "x" * 32 * 1024)).text == "x" * 32 * 1024


async def test_records_and_what_they_hold(offices, caplog):
    ann, bob = await offices("ann", "bob")

    def letter(text, size=None):
        fields = {**msgspec.to_builtins(Letter("m", "hi", 1.0)), "text": text}
        if size:
            fields["padding"] = "x" * (size - len(msgspec.msgpack.encode(fields)) - 11)
        return msgspec.msgpack.encode(fields)

    with capped(400 * MIB):
        too_long = letter("x" * (32 * 1024 + 1))
        for kind, size, record in [  # Where only the length is sent, the refusal does not wait for the rest.
            (transfer_records.KIND, MIB + 1, b""),
            (transfer_records.KIND, 2**32 - 1, b""),
            (letters.KIND, 64 * 1024 + 1, b""),
            (letters.KIND, len(too_long), too_long),
        ]:
            async with bob.link.open(ann.me.id, kind) as stream:
                stream.writer.write(size.to_bytes(4) + record)
                async with asyncio.timeout(20):
                    assert await stream.reader.read() == b""
        assert not ann.messages.history(bob.me.id)
        async with bob.link.open(ann.me.id, letters.KIND) as stream:
            largest = letter("x" * 32 * 1024, 64 * 1024)
            assert len(largest) == 64 * 1024
            stream.writer.write(len(largest).to_bytes(4) + largest)
            assert (await stream.receive(Receipt)).outcome == "stored"

        async def lines():
            yield b'{"type":"session","id":%b}\n' % crowd(4 * MIB)

        sent = await bob.transfers.send_upload(ann.me.id, "s.jsonl", lines(), "session")
        await until(lambda: [view for view in ann.transfers.views([sent.message]).values() if view.state == "done"])
        for attempt in (ann.shared_sessions.read, lambda key: ann.shared_sessions.fork(key, ann.folder)):
            with pytest.raises(FeatureError, match="1,000,000 JSON values on a line"):
                await attempt(sent.message)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_the_rates_of_strangers(offices, clock):
    (ann,) = await offices("ann")
    await ann.switch(invisible=True)  # So that it calls nobody back.

    async def comes():
        let_in = await is_let_in(ann, held := [], "127.0.0.2")
        held[0][1].close()
        while any(caller.host == "127.0.0.2" for caller in ann.link._reception._callers):
            await asyncio.sleep(0)
        return let_in

    async def asks(size=2048):
        try:
            stream = Stream("", *await connection.open_unix_connection("friendship"))
        except asyncssh.ChannelOpenError:
            return "refused"
        around = len(msgspec.msgpack.encode(Greeting("x" * 1000, 1, Bond(mine=True)))) - 1000
        with suppress(Unreachable):
            await stream.send(Greeting("x" * (size - around), 1, Bond(mine=True)))
            return (await stream.receive(Greeting)).name
        return "closed"

    _, connection = await ssh.dial(f"127.0.0.1:{ann.port}", asyncssh.generate_private_key("ssh-ed25519"), ann.me.id)
    async with connection:
        with capped(400 * MIB):
            assert [await comes() for _ in range(61)] == [True] * 60 + [False]
            assert await asks(2049) == "closed"
            assert [await asks() for _ in range(60)] == ["ann"] * 59 + ["refused"]
            clock.now += 1
            assert [await comes() for _ in range(6)] == [True] * 5 + [False]
            assert [await asks() for _ in range(3)] == ["ann", "ann", "refused"]


async def test_the_open_connections_of_strangers(offices, monkeypatch):
    monkeypatch.setitem(ssh._BOTH_SIDES, "login_timeout", 0)  # Or a slow machine would close them first.
    (ann,), held = await offices("ann"), []
    with capped(400 * MIB):
        for host in range(2, 10):
            assert [await is_let_in(ann, held, f"127.0.0.{host}") for _ in range(17)] == [True] * 16 + [False]
        assert len(ann.link._reception._callers) == 128
        assert await is_let_in(ann, held)
        with suppress(ConnectionError):
            await held[0][0].read()  # The oldest is closed.
        assert len(ann.link._reception._callers) == 128
        with pytest.raises(ConnectionError):  # A packet that claims to be a gigabyte long.
            (writer := held[-1][1]).write((1024 * MIB).to_bytes(4))
            for _ in range(64):
                writer.write(bytes(MIB))
                await writer.drain()
    for _, writer in held:
        writer.close()


async def test_free_disk(offices, disk, monkeypatch, tmp_path):
    monkeypatch.setattr(sending, "RETRY_SECONDS", 0.05)
    ann, bob = await offices("ann", "bob")

    async def reaches(state, sent):
        for office in (ann, bob):
            await until(lambda o=office: [v for v in o.transfers.views([sent.message]).values() if v.state == state])

    async def filling():
        for disk.free in (10**9 + MIB, 10**9 + MIB - 1):
            yield bytes(MIB)

    with capped(400 * MIB):
        with pytest.raises(FeatureError, match=r"lan_no_room.*a\.bin"):
            await ann.transfers.send_upload(bob.me.id, "a.bin", filling())
        assert disk.free == 10**9 + MIB - 1
        assert not os.listdir(ann.folder / "outgoing")
        for disk.total, disk.free in [(10 * 10**9, 5 * 10**9), (100 * 10**9, 10 * 10**9)]:
            sent = await ann.transfers.send_upload(bob.me.id, "b.bin", chunks())
            await reaches("no_space", sent)
            disk.free += 1
            await reaches("done", sent)

        def fills_once_begun(_):
            begun = any((bob.folder / "partial").iterdir())
            return SimpleNamespace(total=100 * 10**9, free=(10 if begun else 50) * 10**9)

        monkeypatch.setattr(shutil, "disk_usage", fills_once_begun)
        (large := tmp_path / "large.bin").touch()
        os.truncate(large, 40 * MIB)
        await reaches("no_space", await ann.transfers.send_file(bob.me.id, large))
        (part,) = (bob.folder / "partial").iterdir()
        assert 32 * MIB <= part.stat().st_size <= 36 * MIB


async def test_what_starts_together_is_counted_together(offices, monkeypatch, tmp_path):
    monkeypatch.setattr("pidesk.lan.transfers.MOST_WAITING", 2)
    monkeypatch.setattr(mailbox, "MOST_GROUPS", 2)
    monkeypatch.setattr(mailbox, "MOST_WAITING", 6)
    ann, bob = await offices("ann", "bob")
    await offices.stop(bob)
    (path := tmp_path / "a.txt").touch()
    with pytest.raises(FeatureError):  # It gives its place back.
        await ann.transfers.send_file(bob.me.id, tmp_path / "missing")
    files = [ann.transfers.send_upload(bob.me.id, "a.txt", chunks()) for _ in range(3)]
    for attempts, code in [
        ([ann.transfers.send_file(bob.me.id, path), *files], "lan_too_many_files"),
        ([ann.groups.create("g", [bob.me.id]) for _ in range(4)], "lan_many_groups"),
        ([ann.messages.send(bob.me.id, "hi") for _ in range(4)], "lan_outbox_full"),  # With the four above.
    ]:
        outcomes = await asyncio.gather(*attempts, return_exceptions=True)
        assert [outcome.code for outcome in outcomes if isinstance(outcome, Exception)] == [code] * 2


async def test_a_file_counts_as_waiting_as_soon_as_it_is_taken(offices, monkeypatch):
    monkeypatch.setattr("pidesk.lan.transfers.MOST_WAITING", 1)
    ann, bob = await offices("ann", "bob")
    await offices.stop(bob)
    await ann.transfers.send_upload(bob.me.id, "a.txt", chunks())
    with pytest.raises(FeatureError, match="lan_too_many_files"):
        await ann.transfers.send_upload(bob.me.id, "b.txt", chunks())


@long_run
@pytest.mark.timeout(900)
async def test_what_piles_up(offices):
    ann, bob = await offices("ann", "bob")
    with capped(400 * MIB):
        async with bob.link.open(ann.me.id, letters.KIND) as stream:
            for number in range(5001):
                await stream.send(Letter(f"m{number}", "hi", 1.0))
                assert (await stream.receive(Receipt)).outcome == ("stored" if number < 5000 else "later")
        await offices.stop(bob)
        for attempt, times, code in [
            (lambda: ann.groups.create("g", [bob.me.id]), 100, "lan_many_groups"),
            (lambda: ann.transfers.send_upload(bob.me.id, "a.txt", chunks()), 200, "lan_too_many_files"),
            (lambda: ann.messages.send(bob.me.id, "hi"), 700, "lan_outbox_full"),  # With the 300 above.
        ]:
            for _ in range(times):
                await attempt()
            with pytest.raises(FeatureError, match=code):
                await attempt()
