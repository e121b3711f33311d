import os
import shutil
import subprocess
from pathlib import Path

import pytest

from pidesk.errors import FeatureError
from pidesk.workspace.worktrees.merging import merge
from pidesk.workspace.worktrees.trees import files_now
from pidesk.workspace.worktrees.work import commits_ahead, unmerged_files, work_of
from pidesk.workspace.worktrees.worktree import checkout_of, keep_trees, make, remove

ODD = ["-a b", 'it\'s "q"\n', "日本語", os.fsdecode(b"\xff")]
LINES = "".join(f"{number}\n" for number in range(10, 40))


def git(cwd, *args):
    return subprocess.run(["git", *args], cwd=cwd, check=True, capture_output=True, errors="replace").stdout.strip()


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def everything(folder):
    files = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    return files, git(folder, "ls-files", "--stage"), git(folder, "rev-parse", "HEAD")


@pytest.fixture
def main(project):
    git(project, "init", "-b", "main")
    git(project, "config", "user.name", "test")
    git(project, "config", "user.email", "test@localhost")
    (project / "a").write_text(LINES)
    (project / "gone").write_text("gone\n")
    (project / ".gitignore").write_text("ignored\n")
    git(project, "add", ".")
    git(project, "commit", "-m", "First")
    return project


async def fork(main):
    worktree = await make("one", main, Path(), git(main, "rev-parse", "HEAD"), await files_now(main))
    await keep_trees(worktree)
    return worktree


async def is_merged(worktree):
    work = await work_of(worktree)
    return not (await unmerged_files(worktree, work) or await commits_ahead(worktree, work))


async def test_a_merge_brings_commits_and_files_and_keeps_what_the_user_staged_and_edited(main):
    (main / "draft").write_text("mine\n")
    worktree = await fork(main)
    assert git(worktree.path, "status", "--short") == git(main, "status", "--short") == "?? draft"
    git(main, "gc", "--prune=now")
    assert await is_merged(worktree)
    edit(worktree.path / "a", "11", "committed")
    git(worktree.path, "commit", "-am", "Theirs")
    git(worktree.path, "clean", "-f")
    (worktree.path / "gone").unlink()
    for name in ODD:
        (worktree.path / name).write_text("new\n")
    git(main, "commit", "--allow-empty", "-m", "Ours")
    edit(main / "a", "20", "staged")
    git(main, "add", "a")
    edit(main / "a", "30", "unstaged")
    assert not await is_merged(worktree)

    merged = await merge(worktree)
    assert (merged.files, merged.commits, merged.kept) == (6, 1, ["draft"])
    assert git(main, "show", "HEAD:a").split() == LINES.replace("11", "committed").split()
    assert git(main, "show", ":a").split() == LINES.replace("11", "committed").replace("20", "staged").split()
    assert {"committed", "staged", "unstaged"} < {*(main / "a").read_text().split()}
    assert {*os.listdir(main)} == {".git", ".gitignore", "a", "draft", *ODD}
    assert git(main, "log", "-1", "--format=%s", "HEAD^2") == "Theirs"
    assert await is_merged(worktree)

    edit(worktree.path / ODD[0], "new", "newer")
    assert (await merge(worktree)).files == 1
    await remove(worktree)
    assert (git(main, "branch"), worktree.path.parent.exists()) == ("* main", False)


async def test_a_merge_that_cannot_be_done_changes_nothing_and_works_once_resolved(main):
    async def refusal():
        before = everything(main)
        with pytest.raises(FeatureError) as caught:
            await merge(worktree)
        assert everything(main) == before
        return caught.value.detail

    worktree = await fork(main)
    edit(worktree.path / "a", "11", "theirs")
    (worktree.path / "ignored").write_text("theirs\n")
    git(worktree.path, "add", "-f", "a", "ignored")
    git(worktree.path, "commit", "-m", "Theirs")
    (main / "ignored").write_text("secret\n")
    assert await refusal() == "ignored"
    (main / "ignored").unlink()
    git(main, "update-index", "--assume-unchanged", "a")
    edit(main / "a", "11", "ours")
    assert "'a'" in await refusal()
    git(main, "update-index", "--no-assume-unchanged", "a")
    assert await refusal() == "a"
    git(main, "commit", "-am", "Ours")
    git(main, "switch", "--detach")
    assert "detached HEAD" in await refusal()
    git(main, "switch", "main")
    git(worktree.path, "merge", "-X", "ours", "main")
    assert (await merge(worktree)).commits == 2
    assert "theirs" in (main / "a").read_text()
    assert git(main, "status", "--short") == ""


async def test_commits_that_clash_with_the_index_come_as_files(main):
    edit(main / "a", "11", "staged")
    git(main, "add", "a")
    worktree = await fork(main)
    edit(worktree.path / "a", "staged", "improved")
    git(worktree.path, "commit", "-am", "Theirs")
    before = everything(main)
    assert (await merge(worktree)).commits_left == 1
    assert everything(main)[1:] == before[1:]
    assert "improved" in (main / "a").read_text()
    assert not await is_merged(worktree)


async def test_the_commits_of_a_worktree_that_was_deleted_by_hand_can_be_merged(main):
    edit(main / "a", "11", "mine")
    worktree = await fork(main)
    git(worktree.path, "rm", "gone")
    git(worktree.path, "commit", "-m", "Theirs")
    shutil.rmtree(worktree.path)
    assert not await is_merged(worktree)
    await merge(worktree)
    assert (git(main, "status", "--short"), (main / "gone").exists()) == ("M a", False)
    await remove(worktree)
    assert len(git(main, "worktree", "list").splitlines()) == 1


async def test_a_look_runs_no_filter_and_a_repository_needs_a_commit(main, tmp_path):
    worktree = await fork(main)
    git(main, "config", "filter.spy.clean", f"touch '{tmp_path}/ran'; cat")
    git(main, "config", "filter.spy.required", "true")
    (worktree.path / ".gitattributes").write_text("* filter=spy\n")
    work = await work_of(worktree, look=True)
    assert work.files != work.base
    assert not (tmp_path / "ran").exists()
    git(tmp_path, "init", "empty")
    with pytest.raises(FeatureError, match="no_repository"):
        await checkout_of(tmp_path / "empty")


async def test_a_look_keeps_the_settings_in_the_users_environment(main, tmp_path, monkeypatch):
    worktree = await fork(main)
    (tmp_path / "excludes").write_text("*.log\n")
    (worktree.path / "build.log").touch()
    for name, value in {"COUNT": "1", "KEY_0": "core.excludesFile", "VALUE_0": str(tmp_path / "excludes")}.items():
        monkeypatch.setenv(f"GIT_CONFIG_{name}", value)
    work = await work_of(worktree, look=True)
    assert work.files == work.base


async def test_what_no_merge_brings_along_is_asked_about_but_caches_are_not(main):
    main.chmod(0o700)
    (main / ".gitignore").write_text("ignored\nnode_modules\n")
    worktree = await fork(main)
    assert worktree.path.parent.stat().st_mode & 0o077 == 0
    git(worktree.path, "clone", main, "nested")
    for name in "ignored", "node_modules/x", ".cache/CACHEDIR.TAG", ".cache/.gitignore":
        (worktree.path / name).parent.mkdir(exist_ok=True)
        (worktree.path / name).write_text("*")
    await merge(worktree)
    assert await unmerged_files(worktree, await work_of(worktree)) == {b"nested", b"ignored"}
