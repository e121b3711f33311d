"""Just past each limit at its real figure, with memory capped."""

import os
import shutil
from types import SimpleNamespace

import pytest

from pidesk.errors import FeatureError
from pidesk.lan import letters
from pidesk.lan.letters import Letter, Receipt
from tests.support.memory import MIB, capped, long_run, on_linux

pytestmark = [pytest.mark.slow, on_linux]


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=100 * 10**9, free=50 * 10**9))


async def chunks():
    yield b"x"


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
