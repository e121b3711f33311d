import hashlib
import os
import random
import subprocess
from functools import partial
from itertools import pairwise

import pytest

from pidesk.errors import FeatureError
from pidesk.sessions import reviewing
from pidesk.sessions.artifacts import artifacts
from pidesk.sessions.reading import Reading
from pidesk.testing.session_files import assistant, tool_result, user
from pidesk.workspace.changes.checkout import Checkout
from pidesk.workspace.changes.diff import diff_of
from pidesk.workspace.changes.reverting import Reverts
from pidesk.workspace.changes.trees import changed_files
from pidesk.workspace.snapshots.store import Snapshots

ODD = ["a b.txt", 'it\'s "x".txt', "-rf", "日本語.txt", "two\nlines", "*", os.fsdecode(b"caf\xe9")]
LINES = b"".join(b"line %d\n" % number for number in range(1, 31))


class Repository:
    def __init__(self, root, state):
        self.root, self.state = root, state

    def git(self, *args):
        return subprocess.run(["git", *args], cwd=self.root, check=True, capture_output=True).stdout

    def write(self, files):
        for name, content in files.items():
            (self.root / name).write_bytes(content)

    def commit(self, files):
        self.write(files)
        self.git("add", "-A")
        self.git("commit", "-m", "Base")

    def contents(self, folder="."):
        paths = [path for path in (self.root / folder).rglob("*") if path.is_file()]
        return {path: (path.read_bytes(), path.lstat().st_mode) for path in paths}

    async def look(self):
        return await (await Checkout.around(self.root)).uncommitted()

    async def files(self):
        return {file.path: file for file in (await self.look()).files}

    async def revert(self, file, hunk=None):
        shown = reviewing.ReviewedFile(head=True, path=file.path, old=file.old, new=file.new)
        return await reviewing.revert(self.root, None, self.state, shown, hunk)


@pytest.fixture
def repository(project, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    repository = Repository(project, tmp_path / "state")
    repository.git("init")
    repository.git("config", "user.name", "Test")
    repository.git("config", "user.email", "test@example.com")
    return repository


def test_a_diff_numbers_every_line_and_marks_the_changed_words():
    (hunk,) = diff_of("a.py", "x = f(1, 2) + 東京\n".encode(), "x = g(1, 2) + 東北\n".encode()).hunks
    assert [line.parts[1::2] for line in hunk.lines] == [["f", "京"], ["g", "北"]]
    assert [line.note for line in diff_of("a", b"a\r\n", b"a\nb").hunks[0].lines] == ["crlf", None, "no_newline"]
    assert (diff_of("a", None, b"\0").kind, diff_of("a", b"x" * 5_000_001, None).kind) == ("binary", "huge")
    chance = random.Random(1)
    for _ in range(30):
        old = [f"{chance.randrange(9)} a b {chance.randrange(9)}" for _ in range(chance.randrange(40))]
        new = [
            each for line in old for each in chance.choices([[line], [], [line, "c"], [f"x {line}"]], [20, 1, 1, 1])[0]
        ]
        diff = diff_of("a", *("".join(f"{line}\n" for line in side).encode() for side in (old, new)))
        assert diff.added - diff.removed == len(new) - len(old)
        for hunk in diff.hunks:
            for side, text in ("old", old), ("new", new):
                drawn = {getattr(line, side): "".join(line.parts) for line in hunk.lines if getattr(line, side)}
                assert drawn == {number: text[number - 1] for number in drawn}
                assert all(second == first + 1 for first, second in pairwise(drawn))


async def test_reverts_are_byte_exact_can_be_undone_and_leave_git_alone(repository, project):
    crlf = LINES.replace(b"\n", b"\r\n") + b"end"
    (project / "link").symlink_to("crlf")
    (project / "run").touch(0o755)
    repository.commit({"crlf": crlf, "run": b"#!/bin/sh\n", "old": LINES, "bin": b"\0a", **dict.fromkeys(ODD, b"1\n")})
    original = repository.contents()
    repository.write({"crlf": crlf.replace(b"line 2\r", b"two\r") + b"\r\n", "bin": b"\0b", "new": b"n"})
    repository.write(dict.fromkeys(ODD, b"2\n"))
    (project / "old").rename(project / "moved")
    (project / "run").chmod(0o644)
    (project / "link").unlink()
    changed = repository.contents()

    files = await repository.files()
    assert (files["moved"].old_path, files["bin"].kind, files["link"].status) == ("old", "binary", "deleted")
    undo = await repository.revert(files["crlf"], 1)
    assert (project / "crlf").read_bytes() == crlf.replace(b"line 2\r", b"two\r")
    with pytest.raises(FeatureError, match="changed_meanwhile"):
        await repository.revert(files["crlf"], 0)
    Reverts(repository.state).undo(undo)

    undos = [await repository.revert(file) for file in files.values()]
    assert repository.contents() == original
    for undo in undos:
        Reverts(repository.state).undo(undo)
    assert repository.contents() == changed

    undo = await repository.revert(files["new"])
    repository.write({"new": b"written since"})
    with pytest.raises(FeatureError, match="changed_meanwhile"):
        Reverts(repository.state).undo(undo)
    files["bin"].old.name = "../outside"
    with pytest.raises(FeatureError, match="bad_request"):
        await repository.revert(files["bin"])


async def test_a_look_runs_no_filter_and_sees_through_autocrlf_and_lfs(repository, project, tmp_path):
    pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize 3\n"
    pointer %= hashlib.sha256(b"big").hexdigest().encode()
    repository.commit({"same": LINES, "edited": LINES, "gone": LINES, "a.big": pointer, "b.big": pointer})
    repository.commit({".gitattributes": b"*.big filter=lfs\nedited diff=own\n"})
    for key in "filter.lfs.clean", "filter.lfs.process", "diff.own.textconv", "core.fsmonitor":
        repository.git("config", key, f"touch {tmp_path}/ran")
    repository.git("config", "filter.lfs.required", "true")
    repository.git("config", "core.autocrlf", "true")
    crlf = LINES.replace(b"\n", b"\r\n")
    repository.write({"same": crlf, "edited": crlf.replace(b"line 9", b"nine"), "a.big": b"big", "b.big": b"new"})
    (project / "gone").unlink()
    with (project / "huge").open("wb") as file:
        file.truncate(30_000_000)

    files = await repository.files()
    kinds = {path: (file.kind, file.added) for path, file in files.items()}
    assert kinds == {"b.big": ("filtered", 0), "edited": ("text", 1), "gone": ("text", 0), "huge": ("huge", 0)}
    await repository.revert(files["edited"], 0)
    await repository.revert(files["gone"])
    assert (project / "edited").read_bytes() == (project / "gone").read_bytes() == crlf
    assert not (tmp_path / "ran").exists()


async def test_what_is_staged_is_shown_and_committed(repository, project):
    repository.write(dict.fromkeys([*ODD, "undone"], b"1\n"))
    checkout = await Checkout.around(project)
    await checkout.stage([file.name for file in (await repository.files()).values()], staged=True)
    await checkout.stage(["%2A"], staged=False)
    assert [path for path, file in (await repository.files()).items() if file.staged == "no"] == ["*"]
    await checkout.commit("First", (await repository.look()).fingerprint)
    assert list(await repository.files()) == ["*"]

    before = await repository.look()
    repository.write({"undone": b"2\n"})
    repository.git("add", "undone")
    repository.write({"undone": b"1\n"})
    assert (await repository.files())["undone"].staged == "part"
    with pytest.raises(FeatureError, match="changed_meanwhile"):
        await checkout.commit("Not what was shown", before.fingerprint)
    repository.git("config", "user.name", "")
    with pytest.raises(FeatureError, match=r"no_identity.*git config --global user\.name"):
        await checkout.commit("By nobody", (await repository.look()).fingerprint)

    repository.git("init", "inner")
    (project / "-rf").unlink()
    (project / "-rf").mkdir()
    repository.write({"-rf/below": b"new\n", "*": b"unlike any other\n"})
    files = await repository.files()
    assert (files["inner"].kind, files["-rf"].status, files["-rf/below"].status) == ("submodule", "deleted", "added")


def test_artifacts_come_from_the_whole_branch_and_leave_out_failed_calls(session_file, project):
    def called(name, path, **result):
        call = {"type": "toolCall", "id": "same", "name": name, "arguments": {"path": path}}
        return [assistant(call), tool_result(call, "", **result)]

    (project / "a").touch()
    early = [user("Go"), *called("write", "a"), *called("edit", "no", isError=True), *called("read", "read")]
    reading = Reading()
    reading.open(session_file([*early, *[("More", "Yes")] * 60, *called("edit", "./a"), *called("edit", "b")]).path)
    found = [(artifact.label, artifact.tool, artifact.exists) for artifact in artifacts(reading, project)]
    assert found == [("b", "edit", False), ("a", "write", True)]


async def test_a_private_file_that_was_deleted_comes_back_private(project, tmp_path):
    snapshots = Snapshots(tmp_path / "state")
    (project / "key").touch(0o600)
    before = await snapshots.take(project)
    (project / "key").unlink()
    (file,) = await changed_files(partial(snapshots.git, project), before, await snapshots.take(project))
    shown = reviewing.ReviewedFile(head=False, path=file.path, old=file.old, new=None)
    await reviewing.revert(project, snapshots, tmp_path / "state", shown, None)
    assert (project / "key").stat().st_mode & 0o777 == 0o600


async def test_a_repository_cannot_point_the_review_at_another_folder(repository, tmp_path):
    (tmp_path / "other").mkdir()
    repository.git("config", "core.worktree", tmp_path / "other")
    with pytest.raises(FeatureError, match="no_repository"):
        await repository.look()


async def test_a_file_in_conflict_is_compared_with_head(repository):
    repository.commit({"both": b"base\n", "theirs": b"base\n", "calm": b"base\n"})
    repository.git("checkout", "-b", "other")
    repository.commit({"both": b"other\n", "theirs": b"other\n"})
    repository.git("checkout", "-")
    repository.git("rm", "theirs")
    repository.commit({"both": b"ours\n"})
    with pytest.raises(subprocess.CalledProcessError):
        repository.git("merge", "other")
    files = await repository.files()
    assert {path: (file.status, file.removed) for path, file in files.items()} == {
        "both": ("modified", 0),
        "theirs": ("added", 0),
    }
    assert files["both"].old.id == repository.git("rev-parse", "HEAD:both").decode().strip()


async def test_attributes_count_that_a_sparse_checkout_leaves_out(repository, project):
    repository.commit({".gitattributes": b"* text eol=crlf\n", "a": b"1\r\n2\r\n"})
    repository.git("update-index", "--skip-worktree", ".gitattributes")
    (project / ".gitattributes").unlink()
    repository.write({"a": b"1\r\n2\r\n3\r\n"})
    assert [(path, file.added, file.removed) for path, file in (await repository.files()).items()] == [("a", 1, 0)]
