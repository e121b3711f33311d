"""Which files of a folder belong in a snapshot. All of it blocks."""

import os
import stat
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from pidesk.errors import FeatureError
from pidesk.runtime.programs import on_path, users_environment
from pidesk.workspace.git import NO_FETCH
from pidesk.workspace.snapshots import limits

_OTHERS = ("ls-files", "-z", "--others", "--exclude-standard")


class Stamp(msgspec.Struct, array_like=True, gc=False):
    """It changes whenever the file does."""

    mtime_ns: int
    ctime_ns: int
    size: int
    inode: int
    mode: int


class Listing(NamedTuple):
    """By path, with `/`."""

    files: dict[bytes, Stamp]
    """Symlinks too."""
    folders: dict[bytes, int]
    """The modes of those that lead to the files."""


def command(*args: str | Path) -> list[str | Path]:
    if not (program := next(on_path("git"), None)):
        raise FeatureError("no_git")
    return [program, "-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}", *args]


def environment() -> dict[str, str]:
    """Without git's own variables, which may name the repository of whatever started pidesk."""
    return {name: value for name, value in users_environment().items() if not name.startswith("GIT_")} | NO_FETCH


def listing_of(folder: Path, git_dir: Path, state_dir: Path) -> Listing:
    """`git_dir` is ours, and lends its empty index where there is none."""
    found: dict[bytes, Stamp] = {}
    root, ours = os.fsencode(folder) + b"/", os.fsencode(state_dir.as_posix()) + b"/"
    ours = ours.removeprefix(os.fsencode(folder.as_posix()) + b"/")
    deadline, waiting = time.monotonic() + limits.LISTING_SECONDS, [b""]
    modes = {b"": stat.S_IFDIR if ours else 0}

    def mode_of(parent: bytes) -> int:
        """0 for our own folder, and for what is none: a tracked file's folder may have become a symlink since."""
        if parent not in modes:
            modes[parent] = 0
            if parent + b"/" != ours and mode_of(parent.rpartition(b"/")[0]):
                with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
                    modes[parent] = mode if stat.S_ISDIR(mode := os.lstat(root + parent).st_mode) else 0
        return modes[parent]

    while waiting:
        prefix = waiting.pop()
        # In git's order, which keeps a folder's files together in every cache.
        names = dict.fromkeys(_names_in(folder / os.fsdecode(prefix), git_dir, deadline))
        for nothing in b"", b"./":
            names.pop(nothing, None)
        if len(found) + len(names) > limits.FILES:
            raise FeatureError("too_many", f"{limits.FILES:,}")
        for name in names:
            path = prefix + name.rstrip(b"/")
            parent = path.rpartition(b"/")[0]
            if not (modes.get(parent) or mode_of(parent)):
                continue
            try:
                status = os.lstat(root + path)
            except (FileNotFoundError, NotADirectoryError, PermissionError):
                continue
            if stat.S_ISREG(mode := status.st_mode) or stat.S_ISLNK(mode):
                found[path] = Stamp(status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino, mode)
            elif mode_of(path) and os.path.lexists(root + path + b"/.git"):
                waiting.append(path + b"/")  # git does not look into a nested repository.
    return Listing(found, {path: mode for path, mode in modes.items() if path and mode})


def _names_in(folder: Path, git_dir: Path, deadline: float) -> Iterator[bytes]:
    def ask(*args: str | Path) -> "subprocess.CompletedProcess[bytes]":
        try:
            return subprocess.run(
                command(*args),
                cwd=folder,
                env=environment(),
                input=b"",
                capture_output=True,
                timeout=deadline - time.monotonic(),
            )
        except subprocess.TimeoutExpired:
            raise FeatureError("too_many", f"{limits.FILES:,}") from None

    # Only the user's repository knows what it tracks and excludes. Listing runs no filter, and writes nothing.
    if (theirs := ask(*_OTHERS, "--cached")).returncode == 0:
        yield from theirs.stdout.split(b"\0")
        if (folder / ".git").exists() or ask("check-ignore", "-q", "--no-index", ".").returncode:
            return
    # No repository, or one that ignores this whole folder, as that of a home's dotfiles does.
    if (own := ask("--git-dir", git_dir, "--work-tree", folder, *_OTHERS)).returncode:
        raise FeatureError("git_failed", detail=own.stderr.decode(errors="replace").strip())
    yield from own.stdout.split(b"\0")


def ignored_now(folder: Path, paths: set[bytes]) -> set[bytes]:
    """By all the rules of the user's repository, even if it tracks them. None where it ignores the whole folder."""
    asked = b"".join(b"./%s\0" % path for path in (b"", *paths))
    checking = command("check-ignore", "-z", "--no-index", "--stdin")
    printed = subprocess.run(checking, cwd=folder, env=environment(), input=asked, capture_output=True).stdout
    ignored = {path[2:] for path in printed.split(b"\0")[:-1]}
    return set() if b"" in ignored and not (folder / ".git").exists() else ignored - {b""}
