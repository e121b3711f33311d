import asyncio
import json
import os
import re
import secrets
import socket
import sys
from pathlib import Path

import httpx
import pexpect
import psutil
import pytest
from websockets.asyncio.client import connect

from pidesk.access import qr
from pidesk.access.visit import Device, Visit
from pidesk.client import server as control
from pidesk.server.admission import takes_frame
from pidesk.testing import ToolCall
from tests.support.cloudflared import ADDRESS, NAME, StandIn
from tests.support.receiver import Receiver
from tests.support.waiting import is_gone, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

COMMAND = """import { writeFileSync } from "node:fs";
export default (pi) => pi.registerCommand("poke", { handler: async () => writeFileSync("poked", "") });"""


@pytest.fixture
def stand_in(tmp_path):
    return StandIn(tmp_path / "bin").install()


async def paired(server, stand_in):
    """What cloudflared would send to the tunnel's listener for a device that scanned the code, and the passphrase."""
    await until(lambda: ADDRESS in server.output)
    pairing = server.http.post("/api/tunnel/pairing").json()
    origin = f"http://127.0.0.1:{stand_in.run['origin']}"
    http = httpx.AsyncClient(base_url=origin, headers={"Host": NAME, "Origin": ADDRESS}, trust_env=False, timeout=60)
    answer = await http.post("/api/door", json={"token": pairing["link"]})
    http.headers["Cookie"] = answer.headers["set-cookie"].partition(";")[0]
    return http, pairing["passphrase"]


def code(answer):
    return answer.json()["code"] if answer.status_code == 403 else answer.status_code


def test_an_unlock_runs_out_for_a_socket_that_is_open():
    visit = Visit(True, device := Device("phone", unlocked_until=float("inf")))
    assert takes_frame(visit, "dismiss")
    device.unlocked_until = 1
    assert not takes_frame(visit, "dismiss")


@pytest.mark.slow
async def test_no_side_door_leads_past_the_gate(
    start_server, stand_in, open_window, session_file, agent_dir, project, model, tmp_path
):
    (agent_dir / "extensions").mkdir(exist_ok=True)
    (agent_dir / "extensions" / "poke.js").write_text(COMMAND)
    (project / ".pi" / "extensions").mkdir(parents=True)
    (project / ".pi" / "extensions" / "untrusted.js").write_text("export default () => {};")
    (project / "inner").mkdir()
    session = session_file([("Earlier", "Indeed")])
    server = start_server("--tunnel", env=stand_in.env | {"TUNNEL_HTTP_HOST_HEADER": "localhost"})
    http, passphrase = await paired(server, stand_in)
    window, at = await open_window(server, session.id), f"/api/sessions/{session.id}"

    async def send(text, **more):
        return code(await http.post(f"{at}/messages", json={"id": secrets.token_hex(4), "text": text, **more}))

    async def answer(need, **given):
        return code(await http.post(f"/api/needs/{need['id']}", json={"answer": given}))

    assert await send("Hello") == "locked"
    for method, path in [("POST", "warm"), ("GET", "completions?before=/"), ("GET", "export/html")]:
        assert code(await http.request(method, f"{at}/{path}")) == "locked"
    assert "Indeed" in (await http.get(f"{at}/export/md")).text
    assert (await http.get("/api/processes")).json()["rows"] == []
    assert (await http.get("/api/folders", params={"typed": f"{project}/"})).json()["matches"] == []
    assert code(await http.get("/api/shells")) == "closed"
    assert (await http.post("/api/door/unlock", json={"passphrase": passphrase})).is_success

    trust = {"choice": "trust", "folder": str(project)}
    assert code(await http.put("/api/manage/trust", params={"session": session.id}, json=trust)) == "closed"
    for text in [
        "!touch poked",
        "!!touch poked",
        " !touch poked",
        "/poke",
        "/poke now",
        "/settings",
        "/import x",
        "/trust",
    ]:
        assert await send(text) == "closed", text
    for method, path, body, wanted in [
        ("POST", "warm", {"without_extensions": True}, "closed"),
        ("PATCH", "queue/1", {"text": "/poke"}, "closed"),
        ("GET", "completions?before=@/", None, "closed"),
        ("PUT", "folder", {"path": str(tmp_path)}, "closed"),
        ("PUT", "folder", {"path": str(project)}, 204),
        ("PUT", "mode", {"mode": "auto"}, "closed"),
        ("PUT", "mode", {"mode": "ask"}, 204),
        ("PUT", "mode", {"mode": "risky"}, "closed"),
    ]:
        assert code(await http.request(method, f"{at}/{path}", json=body)) == wanted, (path, body)
    offered = {o["label"] for o in (await http.get(f"{at}/completions?before=/")).json()["options"]}
    assert offered & {"/poke", "/settings", "/compact"} == {"/compact"}

    model.reply(ToolCall("bash", {"command": "touch approved"}))
    assert await send("/tmp is no command", anyway=True) == 204
    need = await window.until(lambda: next((n for n in window.needs if n["asked"]["kind"] == "approval"), None))
    assert await answer(need, type="approve", for_session=True) == "closed"
    assert await answer(need, type="approve") == 204
    await until((project / "approved").exists)
    assert not (project / "poked").exists()

    line = socket.create_connection(("127.0.0.1", stand_in.run["origin"]))
    cookie = {"Cookie": http.headers["Cookie"]}
    async with connect(f"ws://{NAME}/api/socket", sock=line, origin=ADDRESS, additional_headers=cookie) as page:
        for frame in [{"type": "watch_terminals"}, {"type": "watch_files", "paths": [str(project)]}]:
            await page.send(json.dumps(frame))
        heard = []
        while "beat" not in heard:
            heard.append(json.loads(await page.recv())["type"])
        assert not {"terminal_list", "file_news"} & {*heard}
        process = psutil.Process(stand_in.run["pid"])
        assert server.http.put("/api/tunnel", json={"on": False}).json()["status"] == "off"
        await asyncio.wait_for(page.wait_closed(), 20)
    await until(lambda: is_gone(process))
    await http.aclose()


@pytest.mark.slow
def test_on_a_terminal_the_tunnel_shows_a_whole_code_and_the_passphrase(pi_env, project, stand_in):
    args = ["-m", "pidesk", "serve", "--tunnel", "--no-browser", "--port", "0"]
    env = os.environ | stand_in.env
    with pexpect.spawn(sys.executable, args, env=env, cwd=project, encoding="utf-8", timeout=60) as terminal:
        terminal.expect("only this once")
        shown = terminal.before
        terminal.sendintr()
        terminal.expect(pexpect.EOF)
    assert qr.for_terminal(re.search(rf"{ADDRESS}/\?pair=\S+", shown)[0]) in shown.replace("\r", "")
    assert (shown.count("From outside"), shown.count("Passphrase: ")) == (1, 1)


@pytest.mark.slow
async def test_a_log_gets_no_way_in_from_outside_and_a_second_pidesk_does(start_server, stand_in):
    server = start_server("--tunnel", env=stand_in.env)
    await until(lambda: "run `pidesk` in a terminal" in server.output)
    assert ADDRESS in server.output and "pair=" not in server.output
    _, lines = await control.invite(Path(server.state_dir), with_secrets=True)
    assert f"{ADDRESS}/?pair=" in lines[-3] and lines[-2].startswith("Passphrase: ")


@pytest.mark.slow
async def test_from_outside_a_device_switches_its_own_push_and_never_sees_the_webhook(start_server, stand_in):
    server = start_server("--tunnel", env=stand_in.env)
    http, passphrase = await paired(server, stand_in)
    at = "/api/notifications"
    with Receiver() as receiver:
        webhook = {"url": f"{receiver.url}/secret", "page": server.url}
        assert "secret" in server.http.put(f"{at}/webhook", json=webhook).text
        wanted = receiver.subscription | {"endpoint": receiver.url.replace("http", "https")}
        assert code(await http.put(f"{at}/push", json=wanted)) == "locked"
        await http.post("/api/door/unlock", json={"passphrase": passphrase})
        assert code(await http.put(f"{at}/push", json=receiver.subscription)) == "closed"
        answers = [await http.put(f"{at}/push", json=wanted), await http.get(at), await http.delete(f"{at}/push")]
    assert [answer.json()["endpoint"] for answer in answers] == [wanted["endpoint"], wanted["endpoint"], ""]
    assert not any("secret" in answer.text for answer in answers)
    for method, path in [("PUT", ""), ("POST", "/push/test"), ("PUT", "/webhook"), ("DELETE", "/webhook")]:
        assert code(await http.request(method, at + path)) == "closed"
    await http.aclose()


@pytest.mark.parametrize("end", [pytest.param("stop", marks=pytest.mark.slow), "kill"])
async def test_cloudflared_never_outlives_the_server(start_server, stand_in, end):
    server = start_server("--tunnel", env=stand_in.env)
    await until(lambda: ADDRESS in server.output)
    process = psutil.Process(stand_in.run["pid"])
    if sys.platform == "linux":  # Until it has ended, nothing else can take the port that it publishes.
        assert stand_in.run["origin"] in [held.laddr.port for held in process.net_connections()]
    getattr(server, end)()
    await until(lambda: is_gone(process))


@pytest.mark.slow
async def test_without_cloudflared_the_server_runs_and_says_where_to_get_it(start_server, tmp_path):
    server = start_server("--tunnel", env={"PATH": tmp_path})
    await until(lambda: "cloudflared/releases" in server.output)
    state = server.http.get("/api/tunnel").json()
    assert (state["status"], state["address"]) == ("failed", None)
    assert state["download"] in server.output
