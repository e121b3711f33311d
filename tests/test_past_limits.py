"""Just past a limit, and far past it, the real program refuses in clear words while its memory is capped."""

import asyncio
import http.client
import itertools
import json
import os
import socket
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from pidesk.access.passphrase import Passphrase
from pidesk.app.batch_views import key_of
from pidesk.batches.folder import BatchFolder, Progress
from pidesk.batches.known import note
from pidesk.batches.task import Result
from tests.support.memory import MIB, cap, crowd, on_linux
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, on_linux]
NOTE = f"/api/notes/{'a' * 24}"
DEAF_SHELL = "#!/bin/sh\n[ -e wanted ] && stty raw -echo && touch deaf\nexec sleep 600\n"


def start(*args):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "pidesk", *args], **pipes)


def pour(pipe, size):
    for sent in range(0, size, MIB):
        pipe.write(b"x" * min(MIB, size - sent))


@pytest.mark.parametrize(
    ("args", "size", "words"),
    [
        (["run", "-"], 16 * MIB + 1, "larger than 16 MB"),
        (["send", "abc", "-"], 64 * MIB + 1, "larger than 64 MB"),
        (["lan", "send", "abc", "-"], 1024 * MIB, "larger than 64 MB"),
        (["passphrase", "--own"], 201, "at most 200 characters"),
        (["passphrase", "--own"], 1024 * MIB, "at most 200 characters"),
        (["batch", "/dev/stdin", "--out", "out"], 256 * MIB + 1, "larger than 256 MB"),
        (["batch", "one.jsonl", "--out", "out", "--parallel", "10001"], 0, "from 1 to 10,000"),
        (["batch", "id.jsonl", "--out", "out"], 0, "at most 200 characters"),
    ],
)
def test_a_command_refuses(args, size, words, pi_env, project, monkeypatch):
    monkeypatch.chdir(project)
    (project / "one.jsonl").write_text('{"prompt": "x"}\n')
    (project / "id.jsonl").write_text(json.dumps({"prompt": "x", "id": "x" * 201}))
    with start(*args) as process:
        cap(process.pid, 600 * MIB)
        with suppress(BrokenPipeError):
            pour(process.stdin, size)
        said = process.communicate()[1].decode()
    assert process.returncode in (1, 2)
    assert words in said
    assert "Traceback" not in said


def test_the_gate_denies_a_line_that_is_too_long_and_answers_the_next(pi_env):
    with start("policy", "check", "-") as process:
        cap(process.pid, 400 * MIB)
        for size in (64 * MIB + 1, 512 * MIB):
            pour(process.stdin, size)
            process.stdin.write(b"\n")
        process.stdin.write(crowd(24 * MIB) + b"\n" + b"[" * 100_000 + b"\n")
        commands = ["ls ".ljust(200_001, "x"), "echo $(" * 101 + "ls" + ")" * 101, "ls;" * 3001, "rm {1..257}", "ls"]
        calls = [{"tool": "bash", "arguments": {"command": command}} for command in commands]
        said = process.communicate("\n".join(map(json.dumps, calls)).encode())[0].decode().splitlines()
    assert said[:2] == ["deny: Line 1 is longer than 64 MB.", "deny: Line 2 is longer than 64 MB."]
    assert said[2] == "deny: Line 3 holds more than 1,000,000 JSON values."
    assert [line.partition(":")[0] for line in said[3:]] == ["deny", "ask", "ask", "ask", "ask", "allow"]


def test_the_mcp_server_refuses_a_line_that_is_too_long_and_answers_the_next(pi_env, project, monkeypatch):
    def answer_to(line):
        process.stdin.write(line + b"\n")
        process.stdin.flush()
        return next(message for message in map(json.loads, process.stdout) if "id" in message)

    monkeypatch.chdir(project)
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    with start("mcp", "serve") as process:
        opening = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
        assert "result" in answer_to(json.dumps(opening).encode())
        # A pi inherits the cap, so it has to be running by then.
        assert "result" in answer_to(b'{"jsonrpc": "2.0", "id": 2, "method": "tools/list"}')
        cap(process.pid, 400 * MIB)
        for size in (64 * MIB + 1, 512 * MIB):
            pour(process.stdin, size)
            assert "67,108,864 characters at most" in answer_to(b"")["error"]["message"]
        assert "1,000,000 JSON values" in answer_to(crowd(24 * MIB))["error"]["message"]
        assert answer_to(b'{"jsonrpc": "2.0", "id": 3, "method": "ping"}') == {"jsonrpc": "2.0", "id": 3, "result": {}}
        process.communicate()


def large_patch(path, state):
    """Returns the address of its task."""
    path.mkdir()
    folder, result = BatchFolder(path), Result(id="a", status="ok", patch="a.patch")
    folder.results_file.write_text(f"{result.model_dump_json()}\n")
    folder.progress_file.write_text(Progress(tasks=1, pid=os.getpid(), started=1).model_dump_json())
    (path / "a.patch").touch()
    os.truncate(path / "a.patch", 50 * 10**6 + 1)
    return f"/api/batches/{note(state, path)}/results/{key_of(result)}"


async def leave_input_unread(server, window, project):
    async def refuses(text, times=1):
        window.frames.clear()
        for _ in range(times):
            await window.tell(type="terminal_input", id=terminal, text=text)
        for _ in range(2):  # The list comes before a refusal, so only a second one shows that none is left.
            await window.tell(type="watch_terminals")
            await window.until(lambda: window.frames.pop("terminal_list", None))
        return "terminal_full" in window.frames

    (project / "wanted").touch()
    terminal = server.http.post("/api/terminals", json={"folder": str(project)}).json()["id"]
    await window.tell(type="follow_terminal", id=terminal)
    await until((project / "deaf").exists)
    assert not await refuses("x" * (MIB // 2), 32)
    await window.tell(type="terminal_input", id=terminal, text="x" * (MIB // 2))
    await window.until(lambda: "terminal_full" in window.frames)
    assert not await refuses("\x03")
    assert not await refuses("x" * (MIB // 2))
    server.http.delete(f"/api/terminals/{terminal}")


async def guess(server):
    """All at once, though each hash takes 64 MB."""

    async def six_from(host):
        transport = httpx.AsyncHTTPTransport(local_address=host, verify=False)
        async with httpx.AsyncClient(transport=transport, headers={"Origin": server.origin}, timeout=60) as client:
            guesses = (client.post(f"{server.url}/api/door", json={"passphrase": "no"}) for _ in range(6))
            return await asyncio.gather(*guesses)

    if "FUZZ_TIMES" in os.environ:  # Without a passphrase, nothing is hashed.
        Passphrase(Path(server.state_dir)).first()
    answers = await six_from("127.0.0.2")
    assert sorted(answer.status_code for answer in answers) == [401] * 5 + [429]
    for more in await asyncio.gather(*(six_from(f"127.0.0.{number}") for number in range(3, 7))):
        answers += more
    assert sorted(answer.status_code for answer in answers) == [401] * 20 + [429] * 10
    assert all(0 < int(answer.headers["retry-after"]) <= 60 for answer in answers if answer.status_code == 429)


async def test_the_server_refuses_and_goes_on(start_server, session_file, stand_in, project, open_window):
    session = session_file([("hello", "world")])
    (shell := project / "shell").write_text(DEAF_SHELL)
    shell.chmod(0o755)
    server = start_server(env={"PIDESK_SKILLS_URL": stand_in.url, "SHELL": shell})
    assert server.http.get("/api/notes").is_success
    window = await open_window(server, session.id)
    terminals = [server.http.post("/api/terminals", json={"folder": str(project)}) for _ in range(33)]
    assert [answer.is_success for answer in terminals] == [True] * 32 + [False]
    assert terminals[-1].json() == {"code": "too_many", "subject": "32", "detail": ""}
    for answer in terminals[:-1]:
        server.http.delete(f"/api/terminals/{answer.json()['id']}")
    cap(server.pid, 400 * MIB)
    for path, size, words in [
        ("/api/door", 4096, "4 KB"),
        ("/api/sessions/any/messages", 64 * MIB, "64 MB"),
        ("/api/sessions/any/images", 64 * MIB, "64 MB"),
        ("/api/sessions/any/import", 64 * MIB, "64 MB"),
        ("/api/sessions/any/uploads", 1024 * MIB, "1024 MB"),
        ("/api/files/upload", 1024 * MIB, "1024 MB"),
    ]:  # The body is never sent: the refusal does not wait for it.
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
            connection.request("POST", path, headers={"Origin": server.origin, "Content-Length": str(size + 1)})
            answer = connection.getresponse()
            assert (answer.status, answer.read().decode()) == (413, f"This request may hold {words} at most.")
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as stranger, stranger.makefile("rb") as said:
        stranger.sendall(b"GET / HTTP/1.1\r\nX: ".ljust(MIB + 1, b"x"))
        assert said.read().endswith(b"A request's headers may hold 1 MB at most.")
    shots = [f"{number:024x}.png" for number in range(21)]
    here, comment = f"/api/sessions/{session.id}", {"path": "a", "line": 1, "code": "", "text": "x" * 20_001}
    (project / "large.html").write_bytes(bytes(50 * MIB + 1))
    pages = itertools.count()
    stand_in.routes["/v1/models"] = lambda _: {"data": [{"id": f"m{next(pages)}"}], "has_more": True}
    stand_in.routes["/api/search"] = lambda asked: (
        crowd(24 * MIB) if asked.query["q"] == "many" else bytes(32 * MIB + 1)
    )
    nested = {"name": "packages", "text": "", "stored": "[" * 100_000}
    settings, many = f"/api/manage/settings/global?session={session.id}", crowd(24 * MIB).decode()
    patch = large_patch(project / "batch", Path(server.state_dir))
    endpoint = {"address": f"{stand_in.url}/v1", "api": "openai-completions"}
    for method, path, sent, words in [
        ("POST", "/api/trash", crowd(24 * MIB), "150,000 JSON values"),
        ("POST", "/api/trash", {"ids": ["x"] * 100_001}, "at most 100000 items"),
        ("POST", "/api/lan/groups", {"name": "g", "members": [1] * 1000}, "members.4: Input should be a valid str"),
        ("POST", "/api/trash", b"[" * 100_000, "nested too deeply"),
        ("POST", "/api/trash", b"1" * 100_000, "too long a number"),
        ("PUT", NOTE, {"content": {"fields": {"x" * MIB: ""}}}, "Input should be"),
        ("PATCH", settings, [nested], "stored: "),
        ("PATCH", settings, [nested | {"text": "x"}], "100,000 characters"),
        ("PATCH", settings, [nested | {"stored": many}], "100,000 characters"),
        ("PUT", settings, {"text": many, "base": "", "version": ""}, "100,000 characters"),
        ("PUT", settings, {"text": "{}", "base": many, "version": ""}, "100,000 characters"),
        ("POST", f"{here}/import", b'{"type":"session","id":%b}' % many.encode(), "1,000,000 JSON values on a line"),
        ("GET", f"{patch}/files", None, "50 MB"),
        ("GET", f"{patch}/files/0", None, "50 MB"),
        ("PUT", f"{here}/label", {"place": "1", "label": "x" * 201}, "at most 200 characters"),
        ("POST", f"{here}/compaction", {"instructions": "x" * 100_001}, "at most 100000 characters"),
        ("PUT", f"{here}/launch", {"extensions": ["./x"] * 101}, "at most 100 items"),
        ("PUT", f"{here}/launch", {"skills": ["./x"] * 101}, "at most 100 items"),
        ("PUT", f"{here}/launch", {"flags": {f"f{n}": True for n in range(101)}}, "at most 100 items"),
        ("PUT", f"{here}/launch", {"appended_prompt": "x" * 1_000_001}, "at most 1000000 characters"),
        ("POST", "/api/needs/1", {"answer": {"type": "write", "text": "x" * 1_000_001}}, "at most 1000000 characters"),
        ("POST", f"{here}/review/comments", {"id": "1", "comments": [comment]}, "at most 20000 characters"),
        ("POST", f"{here}/review/comments", {"id": "1", "comments": [comment | {"text": "x"}] * 501}, "at most 500"),
        ("PUT", f"{here}/review/staged", {"names": ["a"] * 10_001, "staged": True}, "at most 10000 items"),
        ("POST", f"{here}/review/commit", {"message": "x" * 100_001, "index": ""}, "at most 100000 characters"),
        ("GET", f"/api/files/sandbox?path={project / 'large.html'}", None, "50 MB"),
        ("PUT", "/api/notifications/webhook", {"url": f"{stand_in.url}/".ljust(4001, "x")}, "at most 4000 characters"),
        ("GET", "/api/manage/skills/store?words=large", None, "32 MB"),
        ("GET", "/api/manage/skills/store?words=many", None, "1,000,000 JSON values"),
        ("POST", "/api/manage/models/offer", endpoint, "more than 20 pages"),
        ("POST", "/api/sessions/any/messages", {"id": "1", "text": "x" * 10_000_001}, "at most 10000000 characters"),
        ("POST", "/api/sessions/any/messages", {"id": "1", "text": "x", "images": ["x"] * 101}, "at most 100 items"),
        ("POST", "/api/list/name", {"id": "any", "name": "x" * 201}, "at most 200 characters"),
        ("GET", f"/api/search?query={'x' * 501}", None, "at most 500 characters"),
        ("PUT", NOTE, {"content": {"title": "x" * 500_001}}, "500,000 characters"),
        ("PUT", NOTE, {"content": {"title": "x", "screenshots": shots}}, "20 screenshots"),
        ("POST", f"{NOTE}/screenshots?name=a.png", bytes(20 * MIB + 1), "20 MB"),
    ]:
        body = {"content" if isinstance(sent, bytes) else "json": sent}
        answer = server.http.request(method, path, headers={"Content-Type": "application/json"}, **body)
        assert answer.is_client_error, path
        assert words in answer.text
        assert len(answer.text) < 500
    with server.http.stream("GET", f"{patch}/patch") as download:
        assert sum(map(len, download.iter_bytes())) == 50 * 10**6 + 1
    assert server.http.get("/api/notes").json()["rows"] == []
    assert server.http.put(NOTE, json={"content": {"title": "x" * 500_000}}).is_success
    assert server.http.post("/api/list/marks", json={"ids": ["x"] * 100_000, "pinned": False}).status_code != 413
    # Neither commas in a text nor the values in an uploaded file count.
    assert server.http.put(NOTE, json={"content": {"title": '\\",' * 160_000}}).is_success
    upload = f"/api/files/upload?path={project}&name=a.json"
    assert server.http.post(upload, content=crowd(MIB), headers={"Content-Type": "application/json"}).is_success

    await leave_input_unread(server, window, project)
    await guess(server)
    with suppress(ConnectionClosed):
        await window.socket.send("x" * (MIB + 1))
    await window.socket.wait_closed()
    assert window.socket.close_code in (1009, 1006)  # The second, if the server hung up while it was still being sent.
    assert "Traceback" not in server.output
