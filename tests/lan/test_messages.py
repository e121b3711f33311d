"""Messages and groups between offices on loopback."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from pidesk.errors import FeatureError, StateError
from pidesk.lan import mailbox, outbox
from pidesk.lan.letters import KIND, MOST_BYTES, Attachment, Letter, Receipt
from pidesk.lan.wire import Unreachable
from pidesk.notify import announcer
from pidesk.notify.windows import Window
from tests.support.waiting import until

pytestmark = pytest.mark.slow


def texts(office, room):
    return [message.text for message in office.messages.history(room, limit=500) if not message.event]


async def becomes(office, message, state):
    await until(lambda: office.messages.get(message.id).state == state)


async def refusal(work):
    with pytest.raises(FeatureError) as caught:
        await work
    return caught.value.code


async def test_messages_arrive_in_order_once_and_can_be_read_and_found(offices):
    ann, bob = await offices("ann", "bob")
    a, b = ann.me.id, bob.me.id
    written = [f"line {number}" for number in range(20)] + ["明日の会議は１０時", "100%_\0sure", "\x01" * MOST_BYTES]
    sent = await asyncio.gather(*(ann.messages.send(b, text) for text in written))
    twice = await asyncio.gather(*(ann.messages.send(b, "half \ud83d", True, id="once") for _ in range(2)))
    await becomes(ann, twice[0], "delivered")
    assert texts(bob, a) == texts(ann, b) == [*written, "half \ufffd"]
    assert [message.by_agent for message in bob.messages.history(a, limit=2)] == [False, True]

    assert (bob.messages.unread(), ann.messages.unread()) == ({a: 24}, {})
    await bob.messages.mark_read(a, bob.messages.get(sent[19].id).place)
    assert [(room.name, room.unread, room.last.id) for room in bob.messages.rooms()] == [("ann", 4, "once")]
    late = bob.messages.page(a, limit=20)
    early = bob.messages.page(a, late.before, limit=4)
    assert ([message.text for message in early.messages], early.before) == (written[:4], None)
    for query, found in {"会議 10時": [20], "LINE 19": [19], "%_": [21], "sure": [21], " ": [], "'": []}.items():
        assert [message.text for message in await bob.messages.search(query)] == [written[at] for at in found]

    await becomes(ann, await ann.messages.send(b, "", attachment=Attachment("file", "a.pdf", 3, "0" * 64)), "delivered")
    arrived = bob.messages.history(a, limit=1)
    assert arrived[0].attachment.name == "a.pdf"
    assert await bob.messages.search(".PDF") == arrived

    assert await refusal(ann.messages.send(b, "字" * (MOST_BYTES // 3 + 1))) == "lan_too_long"
    assert await refusal(ann.messages.send(b, " \n")) == "lan_empty"
    assert await refusal(ann.messages.send("nobody", "hello")) == "lan_not_friend"
    assert await refusal(ann.messages.send(b, "hello", id="../x")) == "bad_request"
    assert await refusal(ann.messages.send(b, "other words", id="once")) == "bad_request"
    assert await refusal(ann.messages.send(b, "", attachment=Attachment("file", "a", -1, ""))) == "bad_request"


async def test_messages_wait_through_restarts_and_a_full_disk_but_only_for_a_day(offices, monkeypatch):
    ann, bob = await offices("ann", "bob")
    a, b = ann.me.id, bob.me.id
    await offices.stop(bob)
    first = await ann.messages.send(b, "first")
    ann = await offices.restart(ann)
    second = await ann.messages.send(b, "second")
    assert ann.messages.get(first.id).state == "waiting"
    tries = []

    def full(*_, **__):
        tries.append(1)
        raise StateError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(mailbox, "answer", full)
        bob = await offices.restart(bob)
        await until(lambda: len(tries) > 1)
        assert ann.messages.get(first.id).state == "waiting"
    await becomes(ann, second, "delivered")

    with monkeypatch.context() as patch:
        patch.setattr(mailbox, "settle", full)
        unanswered = await ann.messages.send(b, "its receipt is lost")
        await until(lambda: bob.messages.get(unanswered.id))
        late = await ann.messages.send(b, "too late")
        patch.setattr(mailbox, "MOST_WAITING", 2)
        assert await refusal(ann.messages.send(b, "too many")) == "lan_outbox_full"
        await offices.stop(bob)
        await offices.stop(ann)
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "time", SimpleNamespace(time=lambda: time.time() + 24 * 3600))
        ann = await offices.restart(ann)
        await becomes(ann, late, "undelivered")
    bob = await offices.restart(bob)
    await becomes(ann, unanswered, "delivered")
    await becomes(ann, await ann.messages.send(b, "back"), "delivered")
    assert texts(bob, a) == ["first", "second", "its receipt is lost", "back"]
    assert ann.messages.get(late.id).state == "undelivered"

    await offices.stop(bob)
    dropped = await ann.messages.send(b, "never mind")
    await ann.people.remove(b)
    await becomes(ann, dropped, "undelivered")
    assert [room.writable for room in ann.messages.rooms()] == [False]


async def test_a_group_carries_words_only_between_friends(offices):
    ann, bob, cat = await offices("ann", "bob", "cat", friends=False)
    await offices.befriend(ann, bob)
    await offices.befriend(ann, cat)
    assert await refusal(bob.groups.create("team", [cat.me.id])) == "lan_not_friend"
    assert await refusal(ann.groups.create("team", [ann.me.id])) == "lan_group_size"
    assert await refusal(ann.groups.create(" ", [bob.me.id])) == "lan_group_name"
    room = (await ann.groups.create("team", [bob.me.id, cat.me.id])).id
    await becomes(ann, await ann.messages.send(room, "to all"), "delivered")
    members = bob.groups.get(room).members
    assert [(member.name, member.friend) for member in members] == [("ann", True), ("bob", False), ("cat", False)]
    aside = await bob.messages.send(room, "only ann hears")
    assert [receipt.name for receipt in aside.receipts] == ["ann"]
    await becomes(bob, aside, "delivered")
    await offices.befriend(bob, cat)
    await becomes(bob, await bob.messages.send(room, "both hear"), "delivered")
    await cat.groups.leave(room)
    await until(lambda: ann.groups.get(room).members[2].left)
    await becomes(ann, await ann.messages.send(room, "without cat"), "delivered")
    assert texts(cat, room) == ["to all", "both hear"]
    assert texts(ann, room) == texts(bob, room) == ["to all", "only ann hears", "both hear", "without cat"]
    assert await refusal(cat.messages.send(room, "again")) == "lan_left"

    async def answer(letter):
        async with cat.link.open(bob.me.id, KIND) as stream:
            await stream.send(letter)
            return (await stream.receive(Receipt)).outcome

    charter = mailbox.charter_of(cat.database.reader, room)
    assert await answer(Letter("after", "I have left", 0, group=charter)) == "absent"
    assert await answer(Letter(aside.id, "another's id", 0)) == "absent"
    with pytest.raises(Unreachable):
        await answer({"type": "letter", "id": "long", "text": "x" * (MOST_BYTES + 1), "at": 0})
    assert texts(bob, cat.me.id) == []


async def test_a_message_is_announced_unless_the_user_is_not_to_be_disturbed(offices, monkeypatch):
    monkeypatch.setattr(announcer, "_RECONNECTING", 0)
    monkeypatch.setattr(announcer, "_GATHERING", 0)
    ann, bob = await offices("ann", "bob")
    desk, notices = offices.desk_of(bob), []
    async with desk.announcer.running():
        desk.announcer.hear(None, Window(lambda notice, _: notices.append(notice), desktop=True))
        await ann.messages.send(bob.me.id, "a secret")
        await until(lambda: notices)
        await desk.outlets.set_details(True)
        await bob.switch(quiet=True)
        await becomes(ann, await ann.messages.send(bob.me.id, "hush"), "delivered")
        await bob.switch(quiet=False)
        await ann.messages.send(bob.me.id, "lunch?")
        await until(lambda: len(notices) > 1)
    assert [(notice.title, notice.body) for notice in notices] == [
        ("New message", "A colleague has written to you."),
        ("New message · ann", "lunch?"),
    ]
