"""What is stored of messages, whatever is lost on the way."""

import sqlite3
from contextlib import closing

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.lan import mailbox
from pidesk.lan.letters import MOST_BYTES, Charter, Letter, Member

quick = settings(max_examples=100, deadline=None, derandomize=True, database=None)
STEPS = ["write", "write", "carry", "lose receipt", "repeat", "half a day"]


def opened():
    database = sqlite3.connect(":memory:")
    database.executescript(mailbox.SCHEMA)
    return closing(database)


def charter(*people, salt="s"):
    return Charter(salt, "team", tuple(Member(person, person) for person in people))


@quick
@given(st.lists(st.sampled_from(STEPS), min_size=10, max_size=40))
def test_in_the_end_exactly_what_is_marked_delivered_has_arrived_once_and_in_order(steps):
    with opened() as ann, opened() as bob:
        now, carried = 0.0, []

        def carry(*, noted):
            if not (request := mailbox.next_for(ann, "bob", now)):
                return False
            carried.append(request)
            outcome, _ = mailbox.answer(bob, "bob", "ann", request)
            if noted:
                mailbox.settle(ann, "bob", request.id, outcome)
            return True

        for number, step in enumerate(steps):
            if step == "write":
                mailbox.post(ann, "bob", "ann", Letter(str(number), "same words", now), ["bob"])
            elif step in ("carry", "lose receipt"):
                carry(noted=step == "carry")
            elif step == "repeat" and carried:
                mailbox.answer(bob, "bob", "ann", carried[number % len(carried)])
            elif step == "half a day":
                now += mailbox.PATIENCE / 2
                mailbox.expire(ann, "bob", now)
        while carry(noted=True):
            pass

        written = [(kept, mailbox.copies(ann, kept.place)["bob"]) for kept in mailbox.latest(ann, "bob", None, 99)]
        delivered = [kept.id for kept, state in written if state == "delivered"]
        assert [kept.id for kept in mailbox.latest(bob, "ann", None, 99)] == delivered
        assert mailbox.unread(bob).get("ann", 0) == len(delivered)
        for kept, state in written:
            assert state == "delivered" or (state == "undelivered" and now >= kept.at + mailbox.PATIENCE)


@quick
@given(st.text("aB%_'\"\\\0 会議は한글ß", min_size=1), st.integers(0, 9), st.integers(1, 9))
def test_any_part_of_a_message_finds_it(text, start, length):
    part = text[start : start + length]
    with opened() as database:
        mailbox.answer(database, "bob", "ann", Letter("1", text, 0))
        mailbox.answer(database, "bob", "ann", Letter("2", "zzz", 0))
        assert [kept.text for kept in mailbox.search(database, part, 9)] == ([text] if part.strip(" \0") else [])


def test_a_group_takes_letters_only_among_its_present_members():
    team = charter("ann", "bob", "cat")
    with opened() as bob, opened() as ann:
        assert mailbox.answer(bob, "bob", "dan", Letter("1", "hi", 0, group=team)) == ("absent", False)
        assert mailbox.answer(bob, "bob", "ann", Letter("2", "hi", 0, group=charter("ann", "cat"))) == ("absent", False)
        assert mailbox.rooms(bob) == []
        assert charter("ann", "bob", "cat", "dan").room != team.room

        # Ann never heard that Bob left, and learns it from his answer.
        mailbox.post(bob, team.room, "bob", Letter("3", "", 0, group=team, event="left"), [])
        mailbox.post(ann, team.room, "ann", letter := Letter("4", "hi", 0, group=team), ["bob"])
        mailbox.settle(ann, "bob", "4", mailbox.answer(bob, "bob", "ann", letter)[0])
        assert (mailbox.leavers(ann, team.room), mailbox.copies(ann, 1)) == ({"bob"}, {"bob": "undelivered"})


def test_one_friend_cannot_fill_the_mailbox(monkeypatch):
    for limit, value in {"MOST_UNREAD": 2, "MOST_GROUPS": 1, "MOST_WAITING": 1}.items():
        monkeypatch.setattr(mailbox, limit, value)
    with opened() as bob:

        def answer(id, author="ann", group=None):
            return mailbox.answer(bob, "bob", author, Letter(id, "hi", 0, group=group))[0]

        assert [answer(salt, group=charter("ann", "bob", salt=salt)) for salt in "ab"] == ["stored", "absent"]
        assert [answer("1"), answer("2"), answer("1"), answer("3", "cat")] == ["stored", "later", "stored", "stored"]
        mailbox.mark_read(bob, "ann", None)
        assert answer("2") == "stored"

        mailbox.post(bob, "ann", "bob", Letter("x", "hi", 0), ["ann"])
        mailbox.post(bob, "team", "bob", Letter("y", "hi", 0), ["ann", "cat"])
        assert mailbox.copies(bob, mailbox.find(bob, "y").place) == {"ann": "undelivered", "cat": "waiting"}


@pytest.mark.parametrize(
    "fault",
    [
        {"id": "../a"},
        {"id": "a\n"},
        {"text": "字" * (MOST_BYTES // 2)},
        {"at": float("nan")},
        {"event": "left"},
        {"group": {"salt": "s", "name": "team", "members": [{"id": "a", "name": ""}] * 2}},
        {"attachment": {"kind": "file", "name": "a", "size": 1, "sha256": "short"}},
    ],
    ids=lambda fault: next(iter(fault)),
)
def test_a_letter_out_of_bounds_is_not_decoded(fault):
    sound = {"type": "letter", "id": "a", "text": "hi", "at": 0}
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(sound), type=Letter) == Letter("a", "hi", 0)
    with pytest.raises(msgspec.ValidationError):
        msgspec.msgpack.decode(msgspec.msgpack.encode(sound | fault), type=Letter)
