import os
import random
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from pidesk.errors import FeatureError
from pidesk.workspace.snapshots import limits, pruning, restoring
from pidesk.workspace.snapshots import repository as storing
from pidesk.workspace.snapshots.store import Snapshots


@pytest.fixture
def snapshots(project):
    return Snapshots(project / "state")


def git(folder, *args):
    subprocess.run(["git", *args], cwd=folder, check=True, capture_output=True)


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def contents(folder):
    paths = (p for p in folder.rglob("*") if "state" not in p.relative_to(folder).parts)
    return {
        str(p.relative_to(folder)): p.readlink() if p.is_symlink() else (p.read_bytes(), p.stat().st_mode)
        for p in paths
        if p.is_symlink() or p.is_file()
    }


async def names(snapshots, folder):
    listed = await snapshots.git(folder, "ls-tree", "-rz", "--name-only", await snapshots.take(folder))
    return set(os.fsdecode(listed).split("\0")[:-1])


async def go_back(snapshots, folder, tree):
    plan = restoring.plan(snapshots.of(folder), await snapshots.take(folder), tree)
    restoring.restore(snapshots.of(folder), plan.changes, tree)
    return {os.fsdecode(path) for path in plan.spared}


async def test_bytes_modes_and_links_come_back_and_the_repository_is_untouched(snapshots, project):
    odd = ["a b", 'q"uote', "new\nline", "-dash", ":colon", "文件", os.fsdecode(b"\xff"), "nested/deep/x", "run", "key"]
    write(project, dict.fromkeys([*odd, "forced.log", "other.log"], b"$Id$\r\nmixed\n"))
    write(project, {".gitattributes": b"* text=auto ident filter=spy\n", ".gitignore": b"*.log\n"})
    git(project, "init")
    git(project / "nested", "init")
    git(project, "add", "-f", "forced.log")
    git(project, "config", "filter.spy.clean", "touch spied; cat")
    git(project, "config", "core.fsmonitor", "touch spied")
    (project / "run").chmod(0o755)
    (project / "key").chmod(0o600)
    (project / "link").symlink_to("nested")
    before, tree = contents(project), await snapshots.take(project)
    assert await names(snapshots, project) == {*odd, "forced.log", "link", ".gitattributes", ".gitignore"}

    for name in (*odd, "link", "forced.log"):
        (project / name).unlink()
    write(project, {"link/inner": b"new", "run": b"other"})
    assert await go_back(snapshots, project, tree) == set()
    assert contents(project) == before


async def test_a_subfolder_follows_the_rules_above_it_unless_they_ignore_all_of_it(snapshots, project):
    write(project, {".gitignore": b"*.log\nout/\n", "sub/a": b"", "sub/a.log": b"", "out/b": b""})
    git(project, "init")
    assert await names(snapshots, project / "sub") == {"a"}
    assert await names(snapshots, project / "out") == {"b"}


async def test_what_no_snapshot_holds_is_never_deleted_or_overwritten(snapshots, project, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 50)
    large = b"x" * 51
    write(project, {".gitignore": b".env\n", ".env": b"secret", "grows": b"1", "shrinks": large, "hidden": b"1"})
    write(project, {"file": b"1", "folder/a": b"1"})
    tree = await snapshots.take(project)
    (project / "file").unlink()
    shutil.rmtree(project / "folder")
    later = {"grows": large, "shrinks": b"2", "hidden": b"2", "file/hidden": b"2", "folder": large}
    write(project, {".gitignore": b"hidden\n", "added": b"", **later})
    assert await go_back(snapshots, project, tree) == {".env", "grows", "shrinks", "hidden", "file", "folder/a"}
    assert {name: data for name, (data, _) in contents(project).items()} == later | {
        ".gitignore": b".env\n",
        ".env": b"secret",
    }


async def test_any_state_is_reached_from_any_other(snapshots, project, tmp_path):
    chance, states = random.Random(1), []
    (outside := tmp_path / "outside").mkdir()
    for _ in range(12):
        path = project.joinpath(*chance.choices("ab", k=chance.randint(1, 3)))
        for step in (*reversed(path.parents), path):
            if step.is_symlink() or step.is_file():
                step.unlink()
        shutil.rmtree(path, ignore_errors=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(outside) if chance.random() < 0.3 else path.write_bytes(chance.randbytes(4))
        states.append((await snapshots.take(project), contents(project)))
    for tree, expected in chance.sample(states, len(states)):
        await go_back(snapshots, project, tree)
        assert contents(project) == expected
    assert not any(outside.iterdir())


async def test_folders_past_the_limits_are_refused(snapshots, project, monkeypatch, tmp_path):
    async def refusal(folder):
        with pytest.raises(FeatureError) as caught:
            await snapshots.take(folder)
        return caught.value.code

    write(project, {"a": b"123", "b": b"456"})
    monkeypatch.setattr(limits, "FOLDER_BYTES", 5)
    assert await refusal(project) == "too_large"
    monkeypatch.setattr(limits, "FILES", 1)
    assert await refusal(project) == "too_many"
    monkeypatch.setattr(Path, "home", lambda: project)
    assert [await refusal(project), await refusal(tmp_path)] == ["bad_file"] * 2


async def test_old_snapshots_go_and_so_do_the_oldest_when_room_runs_out(snapshots, project, monkeypatch):
    monkeypatch.setattr(pruning, "_GRACE", "now")
    repository, trees, chance = snapshots.of(project), [], random.Random(1)
    for days in (15, 2, 1):
        write(project, {"a": chance.randbytes(50_000)})
        trees.append(await snapshots.take(project))
        os.utime(repository.git_dir / "refs/kept" / trees[-1], (time.time() - days * 86400,) * 2)
    pruning.prune(repository.git_dir.parent)
    assert [*map(repository.has, trees)] == [False, True, True]
    monkeypatch.setattr(limits, "KEPT_BYTES", 80_000)
    pruning.prune(repository.git_dir.parent)
    assert [*map(repository.has, trees)] == [False, False, True]
    with pytest.raises(FeatureError):
        await snapshots.git(project, "cat-file", "blob", f"{trees[1]}:a")
    assert await snapshots.git(project, "cat-file", "blob", f"{trees[2]}:a") == (project / "a").read_bytes()

    monkeypatch.setattr(limits, "KEPT_SECONDS", 0)
    pruning.prune(repository.git_dir.parent)
    assert not repository.git_dir.exists()
    assert await names(snapshots, project) == {"a"}


async def test_an_ignored_file_that_was_added_by_force_outlasts_a_rewind(snapshots, project):
    git(project, "init")
    write(project, {".gitignore": b".env\n", ".git/info/exclude": b"mine\n", ".env": b"key", "mine": b"notes"})
    tree = await snapshots.take(project)
    write(project, {"made": b""})
    git(project, "add", "--force", ".env", "mine")
    assert await go_back(snapshots, project, tree) == {".env", "mine"}
    assert not (project / "made").exists()


async def test_a_snapshot_of_a_partial_clone_fetches_nothing(snapshots, project):
    git(project, "init")
    write(project, {"a": b""})
    git(project, "update-index", "--add", "--cacheinfo", f"100644,{'1' * 40},.gitignore")
    git(project, "update-index", "--skip-worktree", ".gitignore")
    for key, value in {"url": str(project), "promisor": "true", "uploadpack": "touch spied; false"}.items():
        git(project, "config", f"remote.origin.{key}", value)
    assert await names(snapshots, project) == {"a"}
    assert not (project / "spied").exists()


async def test_a_private_folder_comes_back_private(snapshots, project):
    write(project, {"keys/old/a": b"secret"})
    (project / "keys").chmod(0o700)
    tree = await snapshots.take(project)
    shutil.rmtree(project / "keys")
    await go_back(snapshots, project, tree)
    assert (project / "keys").stat().st_mode & 0o777 == 0o700


def test_after_a_restart_only_what_changed_is_read(project, tmp_path, monkeypatch):
    def take(name="git"):
        read.clear()
        return storing.Repository(tmp_path / "snapshots" / name, project, tmp_path / "snapshots").take()

    read, content = set(), storing._content
    monkeypatch.setattr(
        storing, "_content", lambda path, stamp: read.add(os.path.basename(path)) or content(path, stamp)
    )
    monkeypatch.setattr(storing, "_TICK_NS", -(10**12))
    monkeypatch.setattr(storing, "_WORTH_NOTING", 4)
    write(project, dict.fromkeys(["same", "edited", "deleted", "folder/a", os.fsdecode(b"\xff")], b"1"))
    first = take()
    assert (take(), read) == (first, set())

    (project / "deleted").unlink()
    shutil.rmtree(project / "folder")
    write(project, {"edited": b"22", "folder": b"3"})
    second = take()
    assert read == {b"edited", b"folder"}
    assert second == take("afresh") != first

    (tmp_path / "snapshots/git/refs/kept" / first).unlink()  # Its blobs may go with it.
    assert (take(), len(read)) == (second, 4)
    (stamps := tmp_path / "snapshots/git/stamps").write_bytes(stamps.read_bytes()[:-9])
    assert (take(), len(read)) == (second, 4)
