import asyncio
import os
import random
import shutil
import socket
from types import SimpleNamespace

import pytest

from pidesk.errors import FeatureError
from pidesk.lan import inbox, sending
from pidesk.lan.transfer_records import KIND, Answer, Offer, Records
from tests.support.waiting import until

pytestmark = pytest.mark.slow
MB = 1 << 20
DATA = random.Random(1).randbytes(24 * MB)


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    usage = SimpleNamespace(total=100 * 10**9, free=50 * 10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    monkeypatch.setattr(sending, "RETRY_SECONDS", 0.05)
    return usage


@pytest.fixture
def big(tmp_path):
    (path := tmp_path / "big.bin").write_bytes(DATA)
    return path


@pytest.fixture
def valve(monkeypatch):
    """Holds the receiver after its first megabyte, until `open` is set. `written` counts all that it stores."""
    valve = SimpleNamespace(open=asyncio.Event(), holding=asyncio.Event(), written=0, change=lambda data: data)
    add = inbox.Part.add

    async def held(part, data):
        if valve.written >= MB:
            valve.holding.set()
            await valve.open.wait()
        await add(part, valve.change(data))
        valve.written += len(data)

    monkeypatch.setattr(inbox.Part, "add", held)
    return valve


async def reaches(state, sent, *sides):
    for office in sides:
        await until(lambda o=office: (v := o.transfers.views([sent.message]).get(sent.message)) and v.state == state)


async def chunks(*parts):
    for part in parts:
        yield part


def held_by(office, folder="inbox"):
    return {path.name: path.read_bytes() for path in (office.folder / folder).glob("*")}


async def test_files_land_in_the_inbox_and_replace_nothing(offices):
    ana, ben, eve = await offices("ana", "ben", "eve")
    for name, data in [("../../key", b"one"), ("key", b"two"), ("empty.txt", b"")]:
        sent = await ana.transfers.send_upload(ben.me.id, name, chunks(data))
        await reaches("done", sent, ana, ben)
    assert held_by(ben) == {"key": b"one", "key (2)": b"two", "empty.txt": b""}
    assert held_by(ben, "partial") == {}

    await ben.switch(pause_files=True)
    sent = await ana.transfers.send_upload(ben.me.id, "late.txt", chunks(b"late"))
    await reaches("paused", sent, ana, ben)
    async with eve.link.open(ben.me.id, KIND) as stream:  # Another friend has no say in it.
        await stream.send(Offer(sent.message, "cancelled"))
        await stream.receive(Answer)
    await ben.switch(pause_files=False)
    await reaches("done", sent, ana, ben)

    group = await ana.groups.create("all", [ben.me.id, eve.me.id])
    sent = await ana.transfers.send_upload(group.id, "all.txt", chunks(b"to ", b"all"))
    await reaches("done", sent, ana, ben, eve)
    assert held_by(eve) == {"all.txt": b"to all"}


@pytest.mark.parametrize("side", [0, 1])
async def test_a_transfer_goes_on_where_it_stopped(offices, big, valve, side):
    ana, ben = pair = await offices("ana", "ben")
    sent = await ana.transfers.send_file(ben.me.id, big)
    await valve.holding.wait()
    assert MB <= ben.transfers.views([sent.message])[sent.message].moved < len(DATA)
    assert ana.transfers.views([sent.message])[sent.message].moved <= valve.written
    assert held_by(ben) == {}
    await offices.stop(pair[side])
    valve.open.set()
    pair[side] = await offices.restart(pair[side])
    await reaches("done", sent, *pair)
    assert held_by(ben) == {"big.bin": DATA}
    assert valve.written <= len(DATA)


@pytest.mark.parametrize("side", [0, 1])
async def test_either_side_cancels_for_both(offices, valve, side):
    ana, ben = pair = await offices("ana", "ben")
    sent = await ana.transfers.send_upload(ben.me.id, "big.bin", chunks(DATA))
    await valve.holding.wait()
    await pair[side].transfers.cancel(sent.message)
    await reaches("cancelled", sent, ana, ben)
    await until(lambda: not os.listdir(ben.folder / "partial") and not os.listdir(ana.folder / "outgoing"))
    with pytest.raises(FeatureError, match="lan_no_file"):
        ben.transfers.path_of(sent.message)


async def test_a_file_waits_for_room_and_holds_up_no_other(offices, big, disk):
    ana, ben = await offices("ana", "ben")
    disk.free = 10 * 10**9 + MB
    sent = await ana.transfers.send_file(ben.me.id, big)
    await reaches("no_space", sent, ana, ben)
    await reaches("done", await ana.transfers.send_upload(ben.me.id, "small", chunks(b"x")), ana, ben)
    assert held_by(ben, "partial") == {}
    disk.free *= 2
    await reaches("done", sent, ana, ben)

    disk.free = MB
    before = held_by(ana, "outgoing")
    with pytest.raises(FeatureError, match="lan_no_room"):
        await ana.transfers.send_upload(ben.me.id, "small", chunks(b"x"))
    assert held_by(ana, "outgoing") == before


async def test_damage_is_fetched_again_and_never_named(offices, valve):
    ana, ben = await offices("ana", "ben")
    valve.open.set()
    valve.change = lambda data: data if valve.written else data.upper()
    await reaches("done", await ana.transfers.send_upload(ben.me.id, "once", chunks(b"abc")), ana, ben)
    valve.change = bytes.upper
    await reaches("corrupt", await ana.transfers.send_upload(ben.me.id, "always", chunks(b"abc")), ana, ben)
    assert held_by(ben) == {"once": b"abc"}
    assert held_by(ben, "partial") == {}


async def test_a_file_that_changed_is_not_sent_but_a_touched_one_is(offices, tmp_path, valve):
    ana, ben = await offices("ana", "ben")
    await ana.switch(pause_files=True)
    sent = {}
    for name in ("changed", "touched"):
        (tmp_path / name).write_bytes(b"public")
        sent[name] = await ana.transfers.send_file(ben.me.id, tmp_path / name)
        await reaches("paused", sent[name], ana, ben)
    (tmp_path / "changed").write_bytes(b"private")
    os.utime(tmp_path / "touched", (1, 1))
    await ana.switch(pause_files=False)
    await reaches("gone", sent["changed"], ana, ben)
    await reaches("done", sent["touched"], ana, ben)
    assert valve.written == len(b"public")
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(FeatureError, match="file_failed"):
            await ana.transfers.send_file(ben.me.id, path)


async def test_a_stop_just_after_naming_makes_no_second_file(offices, monkeypatch):
    ana, ben = await offices("ana", "ben")
    keep, failed = Records.keep, []

    async def fail_once(records, record):
        if getattr(record, "state", "") == "done" and not failed:
            failed.append(record)
            raise ConnectionResetError
        await keep(records, record)

    monkeypatch.setattr(Records, "keep", fail_once)
    await reaches("done", await ana.transfers.send_upload(ben.me.id, "a.txt", chunks(b"a")), ana, ben)
    assert failed
    assert held_by(ben) == {"a.txt": b"a"}


async def test_a_sender_that_never_waits_is_held_back(offices, tmp_path, monkeypatch):
    ana, ben = await offices("ana", "ben")
    (path := tmp_path / "flood").write_bytes(DATA * 2)
    add, write, ahead = inbox.Part.add, sending._write, [0]

    async def slow_add(part, data):
        await asyncio.sleep(0.02)
        await add(part, data)
        ahead.append(ahead[-1] - len(data))

    async def counted_write(stream, data):
        await write(stream, data)
        ahead.append(ahead[-1] + len(data))

    monkeypatch.setattr(inbox.Part, "add", slow_add)
    monkeypatch.setattr(sending, "_write", counted_write)
    monkeypatch.setattr(sending, "AHEAD", 10**12)
    await reaches("done", await ana.transfers.send_file(ben.me.id, path), ana, ben)
    assert max(ahead) <= 12 * MB


async def test_a_broken_socket_fills_no_log(offices, big, monkeypatch, caplog):
    ana, ben = await offices("ana", "ben")
    write, broken = sending._write, []

    async def break_once(stream, data):
        if not broken:
            broken.append(stream)
            stream.writer.get_extra_info("socket").shutdown(socket.SHUT_WR)
        await write(stream, data)

    monkeypatch.setattr(sending, "_write", break_once)
    await reaches("done", await ana.transfers.send_file(ben.me.id, big), ana, ben)
    assert broken
    assert "socket.send()" not in caplog.text


async def test_an_abandoned_part_is_deleted_and_its_file_can_still_come(offices, big, valve):
    ana, ben = await offices("ana", "ben")
    sent = await ana.transfers.send_file(ben.me.id, big)
    await valve.holding.wait()
    await offices.stop(ben)
    await offices.stop(ana)
    valve.open.set()
    [part] = (ben.folder / "partial").iterdir()
    os.utime(part, (1, 1))
    part.with_name("recent").write_bytes(b"x")
    ben = await offices.restart(ben)
    await until(lambda: not part.exists())
    await reaches("done", sent, await offices.restart(ana), ben)
    assert (held_by(ben), held_by(ben, "partial")) == ({"big.bin": DATA}, {"recent": b"x"})
