"""Limits that no command or route reaches cheaply, each just past its real figure, with memory capped."""

import asyncio
import io
import json
import os
import socket
import subprocess
import zipfile
from types import SimpleNamespace

import httpx
import pytest
from pydantic import TypeAdapter

from pidesk.batch import parcel
from pidesk.batch.checkout import Checkouts
from pidesk.batch.worker import WorkerOptions
from pidesk.batches.task_file import read_tasks
from pidesk.client.result import read_output
from pidesk.errors import BaseError
from pidesk.history.file import refuse_crowded
from pidesk.hosts.config import layers
from pidesk.hosts.dsh import model_formats, talk_log
from pidesk.hosts.gateway import endpoint
from pidesk.hosts.gateway.source import End
from pidesk.hosts.http_server import running
from pidesk.hosts.mcp import http, library
from pidesk.manage import documents
from pidesk.manage.fetching import body_of
from pidesk.manage.mcp.config import read_layers
from pidesk.manage.outbound import delivery
from pidesk.manage.skills.unpacking import MOST_MEGABYTES, from_archive, from_folder
from pidesk.models.messages import Usage
from pidesk.transcript.draw import readable
from pidesk.workspace.changes import disk
from pidesk.workspace.files.browsing import list_folder
from tests.support.memory import MIB, capped, crowd, long_run, on_linux
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, on_linux]


def sized(path, size):
    path.parent.mkdir(exist_ok=True)
    path.touch()
    os.truncate(path, size)
    return path


def test_files_that_are_too_large(tmp_path):
    skill = SimpleNamespace(kind="skill", name="skill:s", path=sized(tmp_path / "s/SKILL.md", 200 * MIB + 1))
    small = SimpleNamespace(kind="skill", name="skill:t", path=sized(tmp_path / "t/SKILL.md", 8 * MIB + 1))
    extension = sized(tmp_path / "large.js", 10**7 + 1)
    (tasks := tmp_path / "tasks.jsonl").write_bytes(crowd(24 * MIB))
    with capped(400 * MIB):
        for attempt, words in [
            (lambda: from_folder(skill.path.parent, tmp_path / "out"), "too_large.*200 MB"),
            (lambda: library.read([small], library._uri(small)), "larger than 8 MB"),
            (lambda: disk.read(sized(tmp_path / "reverted", 20 * 10**6 + 1)), "too_large.*20 MB"),
            (lambda: parcel.pack(WorkerOptions(extensions=[extension])), "exceed 10 MB"),
            (lambda: read_tasks(tasks), "line 1: this holds more than 1,000,000 JSON values"),
        ]:
            with pytest.raises(BaseError, match=words):
                attempt()
    assert not (tmp_path / "out").exists()


def test_json_in_files_and_in_a_models_words(tmp_path):
    many = f'{{"message": "m", "a": {crowd(9 * MIB).decode()}}}'
    (path := tmp_path / "mcp.json").write_text(many)
    notes = []
    with capped(200 * MIB):
        assert "1,000,000 JSON values" in documents.read(path).flaw.reason
        assert "1,000,000 JSON values" in read_layers(tmp_path, tmp_path / "project", trusted=False).unreadable[path]
        assert (layers._merged([path], notes), len(notes)) == ({}, 1)
        assert len(documents.parse(json.dumps({"a": "x" * 9 * MIB}))["a"]) == 9 * MIB
        for arguments in (many, "[" * 100_000):
            assert model_formats._from_call({"id": "1", "name": "n", "arguments": arguments}).arguments == {}
            assert talk_log._object(arguments) == {}
        assert readable(many) is many
        refuse_crowded(io.BytesIO(json.dumps({"type": "message", "text": many}).encode()))
        with pytest.raises(BaseError, match="1,000,000 JSON values on a line"):
            refuse_crowded(io.BytesIO(f'{{}}\n"{many}\n'.encode()))
        with pytest.raises(BaseError, match="answer holds more than 1,000,000 JSON values"):
            read_output(many, TypeAdapter(dict))


async def test_the_reply_to_a_share(stand_in):
    stand_in.routes |= {"/large": bytes(32 * MIB + 1), "/many": crowd(24 * MIB)}
    async with httpx.AsyncClient(trust_env=False) as client:
        home = SimpleNamespace(fetcher=SimpleNamespace(client=lambda: client))
        share = SimpleNamespace(address=stand_in.url, signed_in=False)
        with capped(400 * MIB):
            assert await delivery._post(home, share, "/many", {}) is None
            with pytest.raises(BaseError, match=r"too_large.*32 MB"):
                await delivery._post(home, share, "/large", {})


@pytest.mark.parametrize(
    ("size", "words"),
    [(1024 * MIB + 1, "new files hold more than 1 GB"), pytest.param(64 * MIB, "larger than 64 MB", marks=long_run)],
)
async def test_a_tasks_changes(size, words, project, tmp_path):
    for command in ("init -q", "-c user.name=Test -c user.email=test@example.com commit -q --allow-empty -m Start"):
        subprocess.run(["git", *command.split()], cwd=project, check=True)
    made = await Checkouts(tmp_path / "cache").make(str(project), None, tmp_path / "work")
    (made.folder / "built").write_bytes(b"x" * min(size, 64 * MIB))
    os.truncate(made.folder / "built", size)
    with capped(400 * MIB), pytest.raises(BaseError, match=words):
        await made.patch()


def calling(*arguments):
    calls = [{"id": str(n), "function": {"name": "f", "arguments": text}} for n, text in enumerate(arguments)]
    return json.dumps({"model": "m", "messages": [{"role": "assistant", "tool_calls": calls}]})


async def test_requests_under_way_at_the_gateway():
    asked, go = [], asyncio.Event()

    async def answer(prompt):
        asked.append(prompt)
        await go.wait()
        yield End("stop", Usage())

    async with (
        endpoint.serving(SimpleNamespace(answer=answer), "key") as gateway,
        httpx.AsyncClient(headers={"Authorization": "Bearer key"}, trust_env=False, timeout=60) as client,
    ):
        with capped(400 * MIB):
            posts = [client.post(f"{gateway}/chat/completions", content=calling("{}")) for _ in range(65)]
            answers = asyncio.as_completed(posts)
            refused = await next(answers)
            assert (refused.status_code, "64 answers are under way" in refused.text) == (429, True)
            await until(lambda: len(asked) == 64)
            go.set()
            assert [(await other).status_code for other in answers] == [200] * 64


async def test_requests_of_other_agents():
    async def mcp(scope, receive, send):
        await http._post(lambda *_: pytest.fail("It was passed on"), scope, receive, send)

    listener, many = socket.create_server(("127.0.0.1", 0)), crowd(30 * MIB)
    async with (
        endpoint.serving(SimpleNamespace(answer=None), "key") as gateway,
        running(mcp, listener),
        httpx.AsyncClient(headers={"Authorization": "Bearer key"}, trust_env=False, timeout=60) as client,
    ):
        chat = f"{gateway}/chat/completions"
        with capped(600 * MIB):
            for url in (chat, f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"):
                for size, words in [(64 * MIB + 1, "larger than 64 MiB"), (0, "more than 1,000,000 JSON values")]:
                    answer = await client.post(url, content=bytes(size) or many)
                    assert (answer.status_code, words in answer.text) == (413, True)
                reader, writer = await asyncio.open_connection("127.0.0.1", httpx.URL(url).port)
                writer.write(b"GET / HTTP/1.1\r\nX: ".ljust(MIB + 1, b"x"))
                assert (await reader.read()).endswith(b"A request's headers may hold 1 MB at most.")
                writer.close()
            for body in (calling(many.decode()), calling(*[f'{{"a":[{"1," * 999}1]}}'] * 1000)):
                answer = await client.post(chat, content=body)
                assert (answer.status_code, "tool calls hold more than 1,000,000 JSON" in answer.text) == (413, True)
            for arguments in ("[]", '"', "[" * 100_000):
                answer = await client.post(chat, content=calling(arguments))
                assert (answer.status_code, "the tool call '0' are invalid" in answer.text) == (400, True)
            for body in (json.dumps({"model": "m", "messages": [1] * 500_000}), "[" * 100_000):
                answer = await client.post(chat, content=body)
                assert (answer.status_code, "is invalid" in answer.text) == (400, True)


@long_run
@pytest.mark.timeout(900)
def test_too_many_skills_tasks_and_entries(tmp_path):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as made:
        for number in range(20_001):
            made.writestr(f"top/s{number}/SKILL.md", "")
    with capped(400 * MIB), pytest.raises(BaseError, match=r"skill_too_many_files.*20000"):
        from_archive(archive, "a.zip", "", tmp_path / "out")
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as made:
        for number in range(200_001):
            made.writestr(f"top/{number}", "")
    with capped(50 * MIB), pytest.raises(BaseError, match=r"skill_too_many_files.*200000"):
        from_archive(archive, "a.zip", "", tmp_path / "out")
    (tasks := tmp_path / "tasks.jsonl").write_text(f"{json.dumps({'prompt': 'x' * 2600})}\n" * 100_001)
    (folder := tmp_path / "folder").mkdir()
    for number in range(500_001):
        os.mknod(f"{folder}/{number}")
    with capped(1024 * MIB), pytest.raises(BaseError, match="more than 100,000 tasks"):
        read_tasks(tasks)
    with capped(400 * MIB), pytest.raises(BaseError, match="500,000 entries"):
        list_folder(folder)
    with capped(400 * MIB), pytest.raises(BaseError, match=r"skill_too_many_files.*200000"):
        from_folder(folder, tmp_path / "out")


@long_run
async def test_a_skills_archive_that_is_too_large(stand_in):
    stand_in.routes["*"] = bytes(200 * MIB + 1)
    async with httpx.AsyncClient(trust_env=False) as client, client.stream("GET", stand_in.url) as response:
        with capped(400 * MIB), pytest.raises(BaseError, match=r"too_large.*200 MB"):
            await body_of(response, MOST_MEGABYTES * MIB)
