import asyncio
import os
import shutil
import subprocess

import pytest

from pidesk.batch import checkout as module
from pidesk.batch.checkout import CheckoutError, Checkouts
from pidesk.batch.worker import Worker, WorkerOptions
from pidesk.batches.task import Task
from pidesk.testing import Fail, ToolCall


def git(cwd, *args, stdin=None):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *map(str, args)]
    return subprocess.run(command, cwd=cwd, input=stdin, check=True, capture_output=True).stdout.decode().strip()


def commit(folder, text):
    (folder / "a.txt").write_text(text)
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", text)
    return git(folder, "rev-parse", "HEAD")


def files(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix(): (folder / path).read_bytes() for path in found if ".git" not in path.parts}


@pytest.fixture
def repo(tmp_path, monkeypatch):
    settings = tmp_path / "gitconfig"
    settings.write_text("[diff]\nnoprefix=true\n[color]\nui=always\n[clone]\ndefaultRemoteName=up\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(settings))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    folder = tmp_path / "the repo"
    git(tmp_path, "init", "-qb", "main", folder)
    (folder / ".gitignore").write_text("*.log\n")
    (folder / "old.txt").write_text("old")
    commit(folder, "one")
    git(folder, "tag", "-am", "v1", "v1")
    commit(folder, "two")
    return folder


@pytest.fixture
def checkouts(tmp_path):
    return Checkouts(tmp_path / "cache")


async def test_the_patch_rebuilds_all_that_the_task_did_and_the_next_task_sees_none_of_it(repo, checkouts, tmp_path):
    before = files(repo)
    first = await checkouts.make(str(repo), None, tmp_path / "first")
    commit(first.folder, "six")
    (first.folder / "old.txt").unlink()
    (first.folder / "图 1.bin").write_bytes(bytes(range(256)))
    for inner in "made", "made/deeper":
        git(first.folder, "init", "-q", inner)
        (first.folder / inner / "new.txt").write_bytes(b"caf\xe9\r\n")
    wanted = files(first.folder)
    (first.folder / "build.log").write_text("ignored")
    (first.folder / ".git/HEAD").unlink()
    patch = await first.patch()

    second = await checkouts.make(str(repo), None, tmp_path / "second")
    assert files(second.folder) == files(repo) == before
    assert await second.patch() is None
    git(repo, "apply", stdin=patch)
    assert files(repo) == wanted


@pytest.mark.slow
@pytest.mark.parametrize("spell", [str, lambda path: path.as_uri()], ids=["folder", "url"])
async def test_a_ref_is_a_branch_a_tag_a_commit_or_a_pull_request(repo, checkouts, tmp_path, spell):
    git(repo, "checkout", "-q", "--detach")
    git(repo, "update-ref", "refs/pull/7/head", commit(repo, "pull"))
    git(repo, "checkout", "-q", "main")
    (repo / "a.txt").write_text("not committed")
    refs = {None: "two", "main": "two", "v1": "one", "main~1": "one", "refs/pull/7/head": "pull"}
    for number, (ref, text) in enumerate((refs | {git(repo, "rev-parse", "--short", "v1^{}"): "one"}).items()):
        made = await checkouts.make(spell(repo), ref, tmp_path / str(number))
        assert (made.folder / "a.txt").read_text() == text
    assert git(made.folder, "remote", "get-url", "origin") == spell(repo)
    assert len(os.listdir(tmp_path / "cache")) == 1
    with pytest.raises(CheckoutError, match="has no 'nowhere'"):
        await checkouts.make(spell(repo), "nowhere", tmp_path / "none")


async def test_a_shallow_repository_can_be_checked_out(repo, checkouts, tmp_path):
    git(repo, "checkout", "-qb", "side")
    commit(repo, "side")
    git(tmp_path, "clone", "-q", "--depth=1", "--no-single-branch", repo.as_uri(), "shallow")
    made = await checkouts.make(str(tmp_path / "shallow"), "up/main", tmp_path / "work")
    assert (made.folder / "a.txt").read_text() == "two"


async def test_what_names_no_repository_or_commit_is_refused_in_words(repo, checkouts, tmp_path):
    git(tmp_path, "init", "-q", "empty")
    for source, ref, words in [
        ("--version", None, "repo '--version' is not valid"),
        (repo, "--all", "ref '--all' is not valid"),
        (repo, "main:other", "is not valid"),
        (tmp_path / "missing", None, "missing cannot be checked out: .*does not exist"),
        (tmp_path / "empty", None, "no HEAD commit"),
    ]:
        with pytest.raises(CheckoutError, match=words):
            await checkouts.make(str(source), ref, tmp_path / "work")
    assert not (tmp_path / "work").exists()


async def test_a_patch_that_is_too_large_or_has_no_folder_is_an_error(repo, checkouts, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "LARGEST_PATCH", 1 << 20)
    made = await checkouts.make(str(repo), None, tmp_path / "work")
    (made.folder / "large").write_text("line\n" * 200_000)
    with pytest.raises(CheckoutError, match="larger than 1 MB"):
        await made.patch()
    shutil.move(made.folder, tmp_path / "elsewhere")
    with pytest.raises(CheckoutError, match="changes cannot be read"):
        await made.patch()


async def test_cancelling_ends_a_clone_that_hangs_and_errors_hold_no_password(checkouts, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    callers = asyncio.Queue()
    async with await asyncio.start_server(lambda *ends: callers.put_nowait(ends), "127.0.0.1", 0) as server:
        url = f"http://me:secret@127.0.0.1:{server.sockets[0].getsockname()[1]}/x.git"
        making = asyncio.create_task(checkouts.make(url, None, tmp_path / "work"))
        reader, writer = await callers.get()
        making.cancel()
        with pytest.raises(asyncio.CancelledError):
            await making
        await reader.read()
        writer.close()
        assert os.listdir(tmp_path / "cache") == []

        making = asyncio.create_task(checkouts.make(url, None, tmp_path / "work"))
        (await callers.get())[1].close()
        with pytest.raises(CheckoutError, match="cannot be checked out") as caught:
            await making
        assert "secret" not in str(caught.value)


@pytest.mark.slow
async def test_a_worker_brings_back_the_patch_and_lets_the_check_decide(repo, scripted_model, tmp_path):
    write = ToolCall("write", {"path": "new.txt", "content": "made\n"})
    check = "git init -q of-the-check && git hash-object new.txt > hash"
    before = files(repo)
    async with Worker(WorkerOptions(scratch=tmp_path / "scratch")) as worker:

        async def run(*responses, **fields):
            for response in responses:
                scripted_model.reply(response)
            return await worker.run(Task(prompt="Go.", repo=str(repo), check=check, **fields))

        passed = await run(write, "Done.", ref="v1")
        idle = await run("Nothing to do.")
        broken = await run(write, Fail())
        unknown = await run(ref="nowhere")

    assert (passed.result.status, passed.result.check.passed) == ("ok", True)
    assert git(repo, "apply", "--numstat", stdin=passed.patch) == "1\t0\tnew.txt"
    assert (idle.result.status, idle.result.answer, idle.patch) == ("failed", "Nothing to do.", None)
    assert "new.txt" in idle.result.check.output
    assert (broken.result.status, broken.result.check, broken.patch) == ("failed", None, passed.patch)
    assert (unknown.result.status, "has no 'nowhere'" in unknown.result.error) == ("failed", True)
    assert files(repo) == before
    assert os.listdir(tmp_path / "scratch") == []
