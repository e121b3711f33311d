"""A real server's side of on, off and friendship."""

import asyncio
import re
from pathlib import Path

import pytest

from tests.support.waiting import until
from tests.support.window import Window


@pytest.mark.slow
async def test_a_server_is_off_until_asked_and_then_stays_on(start_server, offices):
    server = await asyncio.to_thread(start_server, env={"PYTHONPROFILEIMPORTTIME": 1})
    window = await Window(server).connect()
    await window.tell(type="watch_lan")

    def news():
        return window.frames.get("lan_news")

    def status():
        return server.http.get("/api/lan/status").json()

    await until(news)
    assert not news()["status"]["on"]
    assert (await window.http.get("/api/lan/people")).json() == []
    assert (await window.http.put("/api/lan/status", json={"on": False})).is_success
    assert (await window.http.patch("/api/lan/switches", json={"invisible": True})).json()["switches"]["invisible"]
    assert (await window.http.post("/api/lan/people", json={"address": "nowhere"})).json()["code"] == "lan_off"
    assert not (await window.http.patch("/api/lan/switches", json={"invisible": False})).json()["switches"]["invisible"]
    assert re.search(r"\| +pidesk\.server\.lan$", server.output, re.M)
    assert not re.search(r"\| +(asyncssh|zeroconf|pidesk\.lan\.office)$", server.output, re.M)
    assert not Path(server.state_dir, "lan").exists()

    (bob,) = await offices("bob")
    taken = await window.http.put("/api/lan/status", json={"on": True, "port": bob.port})
    assert taken.json()["code"] == "lan_port_taken"
    ann = (await window.http.put("/api/lan/status", json={"on": True, "port": 0, "name": "ann"})).json()
    await bob.people.add_address(ann["addresses"][0])
    await until(lambda: [person["standing"] for person in news()["people"]] == ["asking"])
    accepted = await window.http.post(f"/api/lan/people/{bob.me.id}/friendship", json={"action": "accept"})
    assert accepted.json()["code"] == bob.people.named("ann").code
    await window.http.patch("/api/lan/switches", json={"quiet": True})
    await until(lambda: news()["status"]["switches"]["quiet"])
    await window.close()

    server.kill()
    await until(lambda: not bob.people.named("ann").online)
    await asyncio.to_thread(server.start)
    assert status()["on"]
    await until(lambda: bob.people.named("ann").online and bob.people.named("ann").standing == "friend")
    assert status() == ann | {"switches": ann["switches"] | {"quiet": True}}

    assert await asyncio.to_thread(server.stop) == 0
    Path(server.state_dir, "lan", "key").write_text("damaged")
    await asyncio.to_thread(server.start)
    assert "Restore it" in status()["problem"]["detail"]
    assert server.http.put("/api/lan/status", json={"on": False}).json()["problem"] is None
