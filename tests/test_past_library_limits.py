"""Limits that no command or route reaches cheaply, each just past its real figure, with memory capped."""

import io
import json
import os
import socket
import zipfile
from types import SimpleNamespace

import httpx
import pytest

from pidesk.batch import parcel
from pidesk.batch.worker import WorkerOptions
from pidesk.batches.task_file import read_tasks
from pidesk.errors import BaseError
from pidesk.hosts.gateway import endpoint
from pidesk.hosts.http_server import running
from pidesk.hosts.mcp import http, library
from pidesk.manage.skills.unpacking import from_archive, from_folder
from pidesk.workspace.changes import disk
from pidesk.workspace.files.browsing import list_folder
from tests.support.memory import MIB, capped, long_run, on_linux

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
    (tasks := tmp_path / "tasks.jsonl").write_bytes(b"[" + b"{}," * (8 * MIB) + b"{}]")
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


async def test_requests_of_other_agents():
    async def mcp(scope, receive, send):
        await http._post(lambda *_: pytest.fail("It was passed on"), scope, receive, send)

    listener, crowd = socket.create_server(("127.0.0.1", 0)), b"[" + b"{}," * (10 * MIB) + b"{}]"
    async with (
        endpoint.serving(None, "key") as gateway,
        running(mcp, listener),
        httpx.AsyncClient(headers={"Authorization": "Bearer key"}, trust_env=False, timeout=60) as client,
    ):
        chat = f"{gateway}/chat/completions"
        with capped(600 * MIB):
            for url in (chat, f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"):
                for size, words in [(64 * MIB + 1, "larger than 64 MiB"), (0, "more than 1,000,000 JSON values")]:
                    answer = await client.post(url, content=bytes(size) or crowd)
                    assert (answer.status_code, words in answer.text) == (413, True)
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
    (tasks := tmp_path / "tasks.jsonl").write_text(f"{json.dumps({'prompt': 'x' * 2600})}\n" * 100_001)
    (folder := tmp_path / "folder").mkdir()
    for number in range(500_001):
        os.mknod(f"{folder}/{number}")
    with capped(1024 * MIB), pytest.raises(BaseError, match="more than 100,000 tasks"):
        read_tasks(tasks)
    with capped(400 * MIB), pytest.raises(BaseError, match="500,000 entries"):
        list_folder(folder)
