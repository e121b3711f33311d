"""A checkout of its own for a task on a repository, and the patch of what the task changed there."""

import asyncio
import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pidesk.errors import BaseError, FeatureError
from pidesk.runtime.family import MARK, reap
from pidesk.runtime.threads import in_thread
from pidesk.workspace.git import git

LARGEST_PATCH = 64 << 20
MOST_NEW_BYTES = 1 << 30
"""More than a patch holds, since git compresses binary files."""
# ssh would ask at the terminal, where nobody answers.
_UNATTENDED = {"SSH_ASKPASS_REQUIRE": "force", "SSH_ASKPASS": "false", "GCM_INTERACTIVE": "never"}
_NOT_A_REF = re.compile(r"^[-+^]|[\x00-\x20:*]")  # An option or a refspec.
_SIGN_IN = re.compile(r"(?<=://)[^/\s]*@")


class CheckoutError(BaseError):
    """A task's repository cannot be checked out, or its changes cannot be read."""


@dataclass(frozen=True)
class Checkout:
    folder: Path
    commit: str
    _clone: Path

    async def patch(self) -> bytes | None:
        """All that differs from `commit` and is not ignored, for `git apply`. None if nothing does.

        The checkout's own `.git` is not asked: the task may have committed, configured or deleted it.
        """
        index, patch = self._clone / "task.index", self._clone / "task.patch"
        env = {"GIT_DIR": str(self._clone), "GIT_WORK_TREE": str(self.folder), "GIT_INDEX_FILE": str(index)}
        try:
            new = await self._new_files(env)
            if await in_thread(lambda: sum(map(self._size_of, new))) > MOST_NEW_BYTES:  # git would hold each in memory.
                raise CheckoutError(
                    f"The task's new files hold more than {MOST_NEW_BYTES >> 30} GB. List what it builds in .gitignore."
                )
            await _git(self.folder, "-c", "core.safecrlf=false", "add", "--all", env=env)
            await _git(self.folder, "diff-index", "--cached", "--binary", f"--output={patch}", self.commit, env=env)
        except FeatureError as error:
            raise CheckoutError(f"The task's changes cannot be read: {_reason(error)}") from error
        try:
            if patch.stat().st_size > LARGEST_PATCH:
                raise CheckoutError(
                    f"The task's patch is larger than {LARGEST_PATCH >> 20} MB. List what it builds in .gitignore."
                )
            return await in_thread(patch.read_bytes) or None
        finally:
            patch.unlink()

    def _size_of(self, path: bytes) -> int:
        with suppress(OSError):
            return (self.folder / os.fsdecode(path)).lstat().st_size
        return 0

    async def _new_files(self, env: Mapping[str, str]) -> list[bytes]:
        """git leaves out the files of a repository that the task made, unless the index has an entry below it."""
        opened: set[bytes] = set()
        while True:
            new = (await _git(self.folder, "ls-files", "-z", "--others", "--exclude-standard", env=env)).split(b"\0")
            if not (inner := {path for path in new if path.endswith(b"/")} - opened):
                return new[:-1]
            opened |= inner
            empty = (await _git(self.folder, "hash-object", "-w", "--stdin", env=env)).strip()
            entries = b"".join(b"100644 %s\t%s.pidesk-absent\0" % (empty, path) for path in inner)
            await _git(self.folder, "update-index", "-z", "--index-info", stdin=entries, env=env)


class Checkouts:
    """One worker's repositories, each cloned once into `cache`. One checkout is in use at a time."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache.absolute()
        self._clones: dict[str, Path] = {}

    async def make(self, repo: str, ref: str | None, folder: Path) -> Checkout:
        """Fills `folder`, which is missing or empty, and is the caller's to delete. `repo` is only read."""
        if ref is not None and (not ref or _NOT_A_REF.search(ref)):
            raise CheckoutError(f"The ref {ref!r} is not valid. Give a branch, a tag or a commit.")
        if not repo or repo.startswith("-") or "\0" in repo:
            raise CheckoutError(f"The repo {repo!r} is not valid. Give a folder or a URL.")
        path, folder = os.path.expanduser(repo), folder.absolute()
        local = os.path.exists(path)
        source = os.path.abspath(path) if local else repo
        try:
            clone = self._clones.get(source) or await self._clone(source, local=local)
            if not (commit := await _commit(clone, ref)):
                lack = f"no {ref!r}. Give one of its branches, tags or commits" if ref else "no HEAD commit. Give a ref"
                raise CheckoutError(f"{_SIGN_IN.sub('', repo)} has {lack}.")
            await _git(clone, "clone", "-q", "--shared", "--no-checkout", "--origin=origin", "--", clone, folder)
            if (clone / "shallow").exists():  # git shares no objects of a shallow repository.
                await _git(folder, "fetch", "-q", "--update-shallow", "origin", commit)
            await _git(folder, "config", "remote.origin.url", source)
            await _git(folder, "-c", "core.splitIndex=false", "checkout", "-q", "--detach", commit)
        except FeatureError as error:
            raise CheckoutError(_SIGN_IN.sub("", f"{repo} cannot be checked out: {_reason(error)}")) from error
        # With its time, by which git knows the entries that it need not read again.
        await in_thread(lambda: shutil.copy2(folder / ".git/index", clone / "task.index"))
        return Checkout(folder, commit, clone)

    async def _clone(self, source: str, *, local: bool) -> Path:
        self._cache.mkdir(parents=True, exist_ok=True)
        clone = Path(tempfile.mkdtemp(dir=self._cache))
        # A folder's `origin/main` should work as a ref, while a host's other refs can be those of every pull request.
        kind = "--mirror" if local else "--bare"
        try:
            await _git(self._cache, "clone", "-q", kind, "--config=gc.auto=0", "--", source, clone)
        except BaseException:
            await in_thread(lambda: shutil.rmtree(clone, ignore_errors=True))
            raise
        self._clones[source] = clone
        return clone


async def _commit(clone: Path, ref: str | None) -> str:
    env = {"GIT_DIR": str(clone)}

    async def find(name: str) -> str:
        found = await _git(clone, "rev-parse", "-q", "--verify", f"{name}^{{commit}}", env=env, fine=(0, 1, 128))
        return match[1].decode() if (match := re.fullmatch(rb"([0-9a-f]+)\s*", found)) else ""

    if (commit := await find(ref or "HEAD")) or not ref:
        return commit
    # Such as `refs/pull/7/head`, or a commit on no branch.
    (clone / "FETCH_HEAD").unlink(missing_ok=True)
    remote = (await _git(clone, "remote", env=env)).decode().strip()
    await _git(clone, "fetch", "-q", "--no-tags", "--refmap=", "--", remote, ref, env=env, fine=(0, 1, 128))
    return await find("FETCH_HEAD")


async def _git(
    cwd: Path, *args: str | Path, stdin: bytes = b"", env: Mapping[str, str] | None = None, fine: Collection[int] = (0,)
) -> bytes:
    """Cancelling ends git and what it started, since a host can keep a clone waiting for ever."""
    mark = secrets.token_hex(8)
    running = asyncio.create_task(
        git(cwd, *args, stdin=stdin, fine=fine, env={**_UNATTENDED, **(env or {}), MARK: mark})
    )
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        running.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
        while True:  # It may not have started yet.
            await in_thread(lambda: reap(mark))
            if (await asyncio.wait([running], timeout=0.1))[0]:
                raise


def _reason(error: FeatureError) -> str:
    if error.code == "no_git":
        return "git is not on this worker's PATH. Install it."
    return f"{error.subject}: {error.detail}" if error.subject else error.detail
