import os
import random
import subprocess

from pidesk.workspace.changes.diff import diff_of
from pidesk.workspace.changes.patch import diff_in, outline_of, sections_of

LINES = [b"one two\n", b"one three\n", b"\n", b"-- a/x\n", b"++ b/x\n", b"diff --git a/x b/x\n", b"@@ -1 +1 @@\n"]


def patch_of(folder, before, after):
    def git(*args):
        env = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        return subprocess.run(["git", *args], cwd=folder, env=env, check=True, capture_output=True).stdout

    def tree(files):
        for name in before:
            (folder / name).unlink(missing_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        git("add", "-A")
        return git("write-tree").decode().strip()

    git("init", "-q")
    return git("diff", "--binary", tree(before), tree(after))


def test_a_patch_shows_each_line_at_its_number_and_a_damaged_one_raises_nothing(tmp_path):
    chance, before, after = random.Random(13), {}, {}
    for number in range(60):
        old = chance.choices(LINES, k=chance.randrange(40))
        new = [chance.choice(LINES) if chance.random() < 0.1 else line for line in old if chance.random() > 0.05]
        before[f"f{number}"] = b"".join(old) + chance.choice([b"", b"end"])
        after[f"f{number}"] = b"".join(new) + chance.choice([b"last\n", b"last"])
    sections = sections_of(patch_of(tmp_path, before, after))
    assert len(sections) == len(before)
    for diff in map(diff_in, sections):
        lines = [line for hunk in diff.hunks for line in hunk.lines]
        old, new = (files[diff.path].decode().splitlines() for files in (before, after))
        assert all("".join(line.parts) == old[line.old - 1] for line in lines if line.old)
        assert all("".join(line.parts) == new[line.new - 1] for line in lines if line.new)
        removed = {line.old for line in lines if line.change == "removed"}
        added = {line.new for line in lines if line.change == "added"}
        assert (diff.added, diff.removed) == (len(added), len(removed))
        assert [t for n, t in enumerate(old, 1) if n not in removed] == [
            t for n, t in enumerate(new, 1) if n not in added
        ]
        bare = [files[diff.path].endswith((b"end", b"last")) for files in (before, after)]
        assert sum(line.note == "no_newline" for line in lines) == sum(bare)
    for section in sections * 10:
        damaged = bytearray(section[: chance.randrange(1, len(section))])
        for _ in range(10):
            damaged[chance.randrange(len(damaged))] = chance.choice(b'\\\n+- "\xff')
        assert diff_in(bytes(damaged)).kind == "text"


def test_new_moved_and_binary_files_keep_their_names(tmp_path):
    after = {"a b.txt": b"new\n", "moved": b"same\n", "图 1.bin": b"\0\1"}
    new, moved, binary = sections_of(patch_of(tmp_path, {"old": b"same\n"}, after))
    assert diff_in(new) == diff_of("a b.txt", None, b"new\n")
    assert outline_of(moved).path == "old → moved"
    assert diff_in(binary) == diff_of("图 1.bin", None, b"\0\1")
