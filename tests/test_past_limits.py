"""Just past a limit, and far past it, the real program refuses in clear words while its memory is capped."""

import http.client
import json
import subprocess
import sys
from contextlib import closing, suppress

import psutil
import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="Caps another process's memory")]
MIB = 1 << 20
NOTE = f"/api/notes/{'a' * 24}"


def cap(pid, room):
    """From now on it can grow by `room` bytes at most."""
    process = psutil.Process(pid)
    process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + room,) * 2)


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
        calls = [{"tool": "bash", "arguments": {"command": command}} for command in ("ls ".ljust(200_001, "x"), "ls")]
        said = process.communicate("\n".join(map(json.dumps, calls)).encode())[0].decode().splitlines()
    assert said[:2] == ["deny: Line 1 is longer than 64 MB.", "deny: Line 2 is longer than 64 MB."]
    assert [line.partition(":")[0] for line in said[2:]] == ["ask", "allow"]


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
        assert answer_to(b'{"jsonrpc": "2.0", "id": 3, "method": "ping"}') == {"jsonrpc": "2.0", "id": 3, "result": {}}
        process.communicate()


def test_the_server_refuses_and_goes_on(server):
    assert server.http.get("/api/notes").is_success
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
    shots = [f"{number:024x}.png" for number in range(21)]
    for method, path, sent, words in [
        ("POST", "/api/sessions/any/messages", {"id": "1", "text": "x" * 10_000_001}, "at most 10000000 characters"),
        ("POST", "/api/sessions/any/messages", {"id": "1", "text": "x", "images": ["x"] * 101}, "at most 100 items"),
        ("POST", "/api/list/name", {"id": "any", "name": "x" * 201}, "at most 200 characters"),
        ("GET", f"/api/search?query={'x' * 501}", None, "at most 500 characters"),
        ("PUT", NOTE, {"content": {"title": "x" * 500_001}}, "500,000 characters"),
        ("PUT", NOTE, {"content": {"title": "x", "screenshots": shots}}, "20 screenshots"),
        ("POST", f"{NOTE}/screenshots?name=a.png", bytes(20 * MIB + 1), "20 MB"),
    ]:
        answer = server.http.request(method, path, **{"content" if isinstance(sent, bytes) else "json": sent})
        assert answer.is_client_error
        assert words in answer.text
        assert len(answer.text) < 500
    assert server.http.get("/api/notes").json()["rows"] == []
    assert server.http.put(NOTE, json={"content": {"title": "x" * 500_000}}).is_success
