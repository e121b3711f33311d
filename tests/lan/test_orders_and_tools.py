"""What lies behind `pidesk lan` and the agent's tools, without a server or a pi."""

import json

import pytest

from pidesk.app.lan_orders import carry_out
from pidesk.app.peer_tools import peer_tools
from pidesk.errors import BaseError
from tests.support.waiting import until


def tools_of(desk):
    async def call(tool, **arguments):
        result = await peer_tools(desk.colleagues.loaded_office).tools[tool].function(**arguments)
        return json.loads(result.split("\n", 1)[1])

    return call


async def test_a_name_never_leads_to_someone_else(offices):
    ann, bob = await offices("ann", "bob")
    (stranger,) = await offices("bob")
    await stranger.people.add_address(ann.status().addresses[0])
    await until(lambda: len(ann.people.all()) == 2)
    call = tools_of(offices.desk_of(ann))
    assert [one["id"] for one in (await call("peer_find"))["found"]] == [bob.me.id]
    assert ann.room_named("Bob").id == bob.me.id
    with pytest.raises(BaseError, match="not a friend"):
        await call("peer_send", to=stranger.me.id, text="hello")

    group = await bob.groups.create("bob", [ann.me.id])
    await until(lambda: ann.groups.get(group.id))
    with pytest.raises(BaseError, match="Several go by bob"):
        await call("peer_send", to="bob", text="for you alone")
    assert [ann.room_named(key[:12]).id for key in (bob.me.id, group.id)] == [bob.me.id, group.id]

    await ann.turn_off()
    with pytest.raises(BaseError, match="is off"):
        await call("peer_history", name=bob.me.id)


async def test_an_order_counts_once_and_a_long_history_comes_in_parts(offices, project):
    ann, _ = await offices("ann", "bob")
    desk = offices.desk_of(ann)
    texts = [letter * 20_000 for letter in "abc"]
    (project / "notes").write_text("minutes")
    for number, content in enumerate([{"path": str(project / "notes")}, *({"text": text} for text in texts)]):
        for _ in range(2):
            await carry_out(desk, {"order": "send", "name": "bob", "id": str(number), "by_agent": False, **content})

    call = tools_of(desk)
    later = await call("peer_history", name="bob")
    earlier = await call("peer_history", name="bob", before=later["before"])
    assert [message["text"] for message in later["messages"]] == texts[1:]
    assert [message.get("text") for message in earlier["messages"]] == [None, texts[0]]
    assert earlier["before"] is None


async def test_leaving_an_unknown_group_says_so(offices):
    (ann,) = await offices("ann")
    with pytest.raises(BaseError, match="lan_no_group"):
        await ann.groups.leave("group-none")
