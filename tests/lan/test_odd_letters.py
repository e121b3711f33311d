"""Awkward values in what a friend sends."""

from contextlib import suppress

import pytest

from pidesk.lan.letters import KIND, Receipt
from pidesk.lan.wire import Unreachable
from tests.support.mutation import drawn, edited
from tests.support.waiting import until

pytestmark = pytest.mark.slow


async def test_an_odd_letter_is_answered_or_refused_and_the_next_arrives(offices, caplog):
    ann, bob = await offices("ann", "bob")
    members = [{"id": office.me.id, "name": "n"} for office in (ann, bob)]
    file = {"kind": "file", "name": "a.txt", "size": 1, "sha256": "0" * 64}
    for number, changes in enumerate(drawn(letters("", members, file), 25)):
        for letter in edited(letters(number, members, file), changes):
            with suppress(Unreachable, OverflowError, UnicodeEncodeError):  # The last two cannot even be sent.
                async with ann.link.open(bob.me.id, KIND) as stream:
                    await stream.send(letter)
                    await stream.receive(Receipt, seconds=None)
    last = await ann.messages.send(bob.me.id, "still there")
    await until(lambda: bob.messages.get(last.id))
    rooms = bob.messages.rooms()
    assert len(rooms) > 1
    assert all(bob.messages.page(room.id, limit=10_000).model_dump_json() for room in rooms)
    assert [record.getMessage() for record in caplog.records if record.exc_info] == []


def letters(number, members, file):
    group = {"salt": "s", "name": "g", "members": members}
    return [
        {"type": "letter", "id": f"a{number}", "text": "hi", "at": 1.0, "by_agent": False, "attachment": file},
        {"type": "letter", "id": f"b{number}", "text": "hi", "at": 1.0, "group": group, "event": None},
        {"type": "enquiry", "id": f"a{number}"},
    ]
