"""A real server's side of messages and groups."""

import asyncio
from pathlib import Path

import pytest

from tests.support.waiting import until
from tests.support.window import Window


@pytest.mark.slow
async def test_a_page_writes_reads_and_searches(start_server, offices):
    server = await asyncio.to_thread(start_server)
    window = await Window(server).connect()
    http = window.http
    assert (await http.get("/api/lan/rooms")).json() == []
    assert (await http.get("/api/lan/search?query=a")).json()["code"] == "lan_off"
    assert (await http.get("/api/lan/transfers?ids=a")).json()["code"] == "lan_off"
    assert (await http.post("/api/lan/uploads?room=a&name=a", content=b"a")).json()["code"] == "lan_off"
    assert (await http.get("/api/lan/sessions/a/items")).json()["code"] == "lan_off"
    assert not Path(server.state_dir, "lan").exists()

    (bob,) = await offices("bob")
    ann = (await http.put("/api/lan/status", json={"on": True, "port": 0, "name": "ann"})).json()
    await bob.people.add_address(ann["addresses"][0])
    await http.post(f"/api/lan/people/{bob.me.id}/friendship", json={"action": "accept"})
    await until(lambda: bob.people.is_friend(ann["me"]["id"]))
    group = (await http.post("/api/lan/groups", json={"name": "team", "members": [bob.me.id]})).json()["id"]
    room = f"/api/lan/rooms/{group}"
    for _ in range(2):
        assert (await http.post(f"{room}/messages", json={"text": "你好", "id": "one", "by_agent": True})).is_success
    assert not (await until(lambda: bob.messages.get("one"))).by_agent
    reply = await bob.messages.send(group, "好的")
    await until(lambda: bob.messages.get(reply.id).state == "delivered")

    assert [message["text"] for message in (await http.get(f"{room}/messages")).json()["messages"]] == [
        "",
        "你好",
        "好的",
    ]
    assert [hit["author_name"] for hit in (await http.get("/api/lan/search?query=好")).json()] == ["bob", "ann"]
    assert [one["unread"] for one in (await http.get("/api/lan/rooms")).json()] == [1, 0]
    await http.post(f"{room}/read", json={})
    await http.delete(f"/api/lan/groups/{group}")
    rooms = (await http.get("/api/lan/rooms")).json()
    assert [(one["name"], one["unread"], one["writable"]) for one in rooms] == [("team", 0, False), ("bob", 0, True)]
    await window.close()
