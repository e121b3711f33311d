import asyncio
import json
import os
import time
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest

from pidesk.notify.windows import LAPSE
from pidesk.notify.wording import Happening, notice_of
from pidesk.testing import Fail, Hold, ToolCall
from tests.support.receiver import Receiver, verified_claims

RISKY = ToolCall("bash", {"command": "git push secret-remote"})


@pytest.fixture
def service():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def hook():
    with Receiver() as receiver:
        yield receiver


def subscribe(http, service, **more):
    http.put("/api/notifications/push", json=service.subscription | more).raise_for_status()


def set_webhook(server, url, **more):
    return server.http.put("/api/notifications/webhook", json={"url": url, "page": server.url, **more})


async def test_a_request_is_pushed_once_its_last_looker_leaves_and_then_the_runs_end(
    server, open_window, model, service
):
    key = server.http.get("/api/notifications/push").json()["key"]
    assert os.name == "nt" or (Path(server.state_dir) / "push-key").stat().st_mode & 0o077 == 0
    subscribe(server.http, service, browser="phone")
    window = await open_window(server)

    async def look():
        while True:
            await window.tell(type="looking", handle=window.handle, browser="phone", desktop=True)
            await asyncio.sleep(1)

    looking = asyncio.create_task(look())
    await window.ask("a secret prompt")
    model.reply(RISKY)
    await window.send("go")
    need = await window.need()
    looking.cancel()
    await window.tell(type="looking", handle=None, browser="phone", desktop=True)

    post = await service.next()
    assert service.decrypt(post.body) == {
        "event": "needs_you",
        "title": "Needs you · project",
        "body": "A request waits for your answer.",
        "session": window.state["id"],
        "room": None,
    }
    claims = verified_claims(post.headers["Authorization"], key)
    assert claims["aud"] == service.url and claims["sub"].startswith("mailto:")
    assert time.time() < claims["exp"] < time.time() + 86400
    assert [post.headers[name] for name in ("Content-Encoding", "TTL", "Urgency")] == ["aes128gcm", "3600", "high"]

    await window.tell(type="looking", handle=None, browser="phone", desktop=True, language="ja")
    server.http.put("/api/notifications", json={"details": True})
    model.reply("Not pushed.")
    await window.answer(need, type="deny")
    notice = await service.notice()
    assert (notice["title"], notice["body"]) == ("完了 · a secret prompt", "Not pushed.")
    assert "news" not in window.frames


@pytest.mark.slow
async def test_failures_are_told_and_stops_and_restarts_are_not(server, open_window, model, hook):
    set_webhook(server, f"{hook.url}/in", format="json").raise_for_status()

    async def event():
        return json.loads((await hook.next()).body)

    window = await open_window(server)
    model.reply(hold := Hold())
    await window.send("go")
    await asyncio.to_thread(hold.reached.wait, 30)
    await window.call("POST", "stop")
    other = await open_window(server)
    model.reply(Fail(400, "secret"))
    await other.send("go")
    assert await event() == {
        "event": "failed",
        "title": "Failed · project",
        "message": "The run ended with an error.",
        "session": other.state["id"],
        "url": f"{server.url}/s/{other.state['id']}",
    }

    model.reply(RISKY)
    await window.send("go")
    assert (await event())["event"] == "needs_you"
    model.reply(ToolCall("bash", {"command": "kill -9 $PPID"}))
    await other.call("PUT", "mode", mode="auto")
    await other.send("again")
    assert (await event())["event"] == "failed"

    server.kill()
    window = await open_window(server.start(), window.state["id"])
    await window.need()
    await (await open_window(server)).ask("hello")
    told = await event()
    assert (told["event"], told["message"]) == ("finished", "The run is complete.")


@pytest.mark.slow
async def test_a_sleeping_phone_stops_looking_and_whoever_was_called_gets_time_to_come(
    start_server, open_window, model, hook
):
    server = start_server("--unseen-seconds", "8")
    set_webhook(server, f"{hook.url}/topic?auth=x", language="zh-CN").raise_for_status()
    phone, desk = await open_window(server), await open_window(server)
    await phone.ask("hello")
    await hook.next()
    model.reply(RISKY)
    await desk.send("go")
    need = await desk.need()
    post = await hook.next()
    assert post.body.decode() == "有一个请求在等你答复。"
    assert parse_qs(urlsplit(post.path).query) == {
        "auth": ["x"],
        "title": ["需要你处理 · project"],
        "click": [f"{server.url}/s/{desk.state['id']}"],
        "priority": ["4"],
    }
    fell_asleep = time.monotonic()
    await phone.tell(type="looking", handle=phone.handle)
    await phone.ask("again")
    assert parse_qs(urlsplit((await hook.next()).path).query)["click"] == [f"{server.url}/s/{phone.state['id']}"]
    assert time.monotonic() - fell_asleep >= LAPSE
    assert await desk.answer(need, type="deny") == 204


@pytest.mark.slow
async def test_a_subscription_ends_with_its_device_or_at_its_service_and_failures_are_kept(
    server, open_window, service, hook
):
    for wrong in ({"endpoint": "ftp://127.0.0.1/x"}, {"keys": {"p256dh": "AAAA", "auth": "é"}}):
        assert server.http.put("/api/notifications/push", json=service.subscription | wrong).status_code == 422
    for wrong in ("topic", "file:///tmp/x", "http://127.0.0.1:99999/", "http://[/"):
        assert set_webhook(server, wrong).status_code == 422
    subscribe(server.http, service)
    for service.status, stays in ((307, True), (500, True), (201, True), (410, False)):
        now = server.http.post("/api/notifications/push/test").json()
        assert (await service.notice())["event"] == "test" and service.posts.empty()
        assert bool(now["endpoint"]) == stays
        assert now["push_miss"] is None if service.status == 201 else str(service.status) in now["push_miss"]["reason"]

    with Receiver() as gone:
        set_webhook(server, gone.url)
    assert "ConnectError" in server.http.post("/api/notifications/webhook/test").json()["webhook_miss"]["reason"]
    assert set_webhook(server, hook.url).json()["webhook_miss"] is None

    with httpx.Client(base_url=server.url, headers={"Origin": server.url}, trust_env=False) as phone:
        phone.get(server.link)
        subscribe(phone, service)
        own = phone.get("/api/devices").json()["devices"][0]
        server.http.delete(f"/api/devices/{own['id']}").raise_for_status()
    await (await open_window(server)).ask("hello")
    await hook.next()
    server.http.post("/api/notifications/webhook/test")
    assert service.posts.empty()


def test_a_flood_is_one_short_notice_and_holds_no_details_unasked():
    flood = [Happening("finished", str(n), "shop", "secret 😀" * 999, "secret\x1b[31m\u202e" * 999) for n in range(50)]
    flood += [Happening("needs_you", "7", "shop", "secret", "secret")]
    plain = notice_of(flood, "en", details=False)
    assert (plain.session, plain.title) == ("7", "Needs you · shop")
    assert plain.body.splitlines()[1:] == ["Finished · shop"] * 4 + ["and 45 more"]
    assert "secret" not in plain.model_dump_json()
    full = notice_of(flood[:-1], "ja", details=True)
    assert full.body.startswith("secretsecret") and len(full.model_dump_json().encode()) < 3000
