"""The user's own repository: what differs from HEAD, staging and committing. Looking writes nothing there."""

import asyncio
import hashlib
import os
import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import quote, unquote_to_bytes

from pidesk.errors import FeatureError
from pidesk.workspace.changes import disk
from pidesk.workspace.changes.trees import SUBMODULE, Blob, ChangedFile, blobs_of, changed_files, path_of, shown
from pidesk.workspace.git import NO_FETCH, git, require_identity, without_filters

MOST_FILES = 2000
_MOST_BYTES = 200_000_000
_LFS_POINTER = re.compile(rb"\Aversion https://git-lfs\S+\noid sha256:([0-9a-f]{64})\n")
_CONVERSIONS = ("filter", "working-tree-encoding", "ident")


class Entry(NamedTuple):
    """What `git status` says of a path."""

    staged: str
    """Empty if the index has it as HEAD does."""
    unstaged: bool
    head: Blob | None


class Uncommitted(NamedTuple):
    files: list[ChangedFile]
    more: int
    staged: int
    fingerprint: str
    """Changes with what is staged."""


@dataclass
class Checkout:
    root: Path
    inert: dict[str, str]
    """The environment in which git runs none of its filters, and fetches nothing."""

    @classmethod
    async def around(cls, folder: Path) -> "Checkout":
        try:
            top = await git(folder, "rev-parse", "--show-toplevel", env={"LC_ALL": "C"})
        except FeatureError as error:
            if "not a git repository" in error.detail:
                raise FeatureError("no_repository", folder) from error
            raise
        root = Path(os.fsdecode(top.removesuffix(b"\n")))
        if not folder.resolve().is_relative_to(root.resolve()):  # `core.worktree` can name any folder.
            raise FeatureError("no_repository", folder)
        settings = {"core.splitIndex": "false", "core.safecrlf": "false", "core.sparseCheckout": "false"}
        return cls(root, await without_filters(folder, settings) | NO_FETCH)

    async def look(self, *args: str, stdin: bytes = b"") -> bytes:
        return await git(self.root, *args, stdin=stdin, env=self.inert)

    async def uncommitted(self) -> Uncommitted:
        entries = await self._status()
        names = sorted(entries, key=lambda name: (not entries[name].staged, name))[:MOST_FILES]
        converted = await self._converted(names)
        unread = await asyncio.to_thread(self._unread, names, entries, converted)
        files = await self._compare([name for name in names if name not in unread], entries)
        for file in [file for file in unread.values() if file.kind == "filtered"]:
            if not entries[file.name].staged and await self._is_unchanged_in_lfs(file):
                del unread[file.name]
        files += unread.values()
        # What is staged is in the commit, also where the work tree is as HEAD again.
        listed = {blob.name for file in files for blob in blobs_of(file)} | set(unread)
        files += [
            ChangedFile(name=name, path=shown(name), status="modified")
            for name in names
            if entries[name].staged and name not in listed
        ]
        for file in files:
            own = [entries[name] for name in {file.name, *(blob.name for blob in blobs_of(file))} if name in entries]
            if any(entry.staged for entry in own):
                file.staged = "part" if any(entry.unstaged for entry in own) else "all"
        files.sort(key=lambda file: file.path)
        beyond = sum(bool(entries[name].staged) for name in entries.keys() - set(names))
        staged = beyond + sum(file.staged != "no" for file in files)
        return Uncommitted(files, len(entries) - len(names), staged, _fingerprint(entries))

    async def stage(self, names: list[str], *, staged: bool) -> None:
        """Staging runs the repository's filters, as `git add` does."""
        if not names:
            return  # No paths would mean all.
        if staged:
            await git(self.root, "update-index", "--add", "--remove", "--replace", "-z", "--stdin", stdin=_list(names))
        else:
            options = "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul"
            await self.look("reset", *options, stdin=_list(names))

    async def commit(self, message: str, fingerprint: str) -> str:
        """Commits what is staged, if that is still what `fingerprint` stood for. Returns the short id."""
        await require_identity(self.root)
        if _fingerprint(await self._status()) != fingerprint:
            raise FeatureError("changed_meanwhile", self.root / ".git" / "index")
        await git(self.root, "commit", "--quiet", "--file=-", stdin=message.encode(errors="replace"), hooks=True)
        return (await self.look("rev-parse", "--short", "HEAD")).decode().strip()

    async def _status(self) -> dict[str, Entry]:
        # Looking into a submodule would run that repository's filters.
        options = "--porcelain=v2", "-z", "--untracked-files=all", "--no-renames", "--ignore-submodules=dirty"
        entries: dict[str, Entry] = {}
        unmerged = False
        for record in (await self.look("status", *options)).split(b"\0"):
            if record.startswith(b"? "):
                name = quote(record[2:].removesuffix(b"/"))
                entries[name] = entries.get(name, Entry("", True, None))._replace(unstaged=True)
            elif record.startswith(b"1 "):
                *fields, path = record.split(b" ", 8)
                _, state, _, mode, index_mode, _, blob_id, index_id = (field.decode() for field in fields)
                head = Blob(name=quote(path), mode=mode, id=blob_id) if int(mode) else None
                entries[quote(path)] = Entry(index_mode + index_id if state[0] != "." else "", state[1] != ".", head)
            elif record.startswith(b"u "):
                entries[quote(record.split(b" ", 10)[-1])] = Entry("", True, None)
                unmerged = True
        for head in await self._heads_of_unmerged() if unmerged else ():
            entries[head.name] = Entry("", True, head)
        return entries

    async def _heads_of_unmerged(self) -> list[Blob]:
        """`git status` has only the sides of the merge, none of which need be HEAD's version."""
        if not await git(self.root, "rev-parse", "--quiet", "--verify", "HEAD", fine=(0, 1), env=self.inert):
            return []
        fields = (await self.look("diff-index", "--cached", "-z", "--diff-filter=U", "HEAD", "--")).split(b"\0")
        found = (
            (quote(path), *about[1:].decode().split()) for about, path in zip(fields[::2], fields[1::2], strict=False)
        )
        return [Blob(name=name, mode=mode, id=blob_id) for name, mode, _, blob_id, *_ in found if int(mode)]

    async def _converted(self, names: list[str]) -> set[str]:
        """Those of which git stores another form, line endings aside."""
        fields = (await self.look("check-attr", "-z", "--stdin", *_CONVERSIONS, stdin=_list(names))).split(b"\0")
        pairs = zip(fields[::3], fields[2::3], strict=False)
        return {quote(path) for path, value in pairs if value not in (b"unspecified", b"unset")}

    def _unread(self, names: list[str], entries: dict[str, Entry], converted: set[str]) -> dict[str, ChangedFile]:
        """The files that are listed without being compared."""
        files, room = {}, _MOST_BYTES
        for size, name in sorted((_size(self.root / path_of(name)), name) for name in names):
            path, head = self.root / path_of(name), entries[name].head
            file = ChangedFile(name=name, path=shown(name), status="modified" if head else "added", old=head)
            if not os.path.lexists(path):
                file.status = "deleted"
            if (head and head.mode == SUBMODULE) or (not os.path.islink(path) and os.path.lexists(path / ".git")):
                file.kind = "submodule"
            elif name in converted:
                file.kind = "filtered"
            elif size > min(disk.LARGEST_READ, room):
                file.kind = "huge"
            elif os.path.isfile(path) and not os.path.islink(path) and not os.access(path, os.R_OK):
                file.kind = "binary"
            else:
                room -= size
                continue
            files[name] = file
        return files

    async def _compare(self, names: list[str], entries: dict[str, Entry]) -> list[ChangedFile]:
        """Makes two trees of these files, as in HEAD and as now, with an index and objects that are thrown away."""
        if not names:
            return []
        objects = (await self.look("rev-parse", "--git-path", "objects")).removesuffix(b"\n")
        heads = [f"{head.mode} {head.id}\t{head.name}" for name in names if (head := entries[name].head)]
        # Where a sparse checkout lacks a file of attributes, git reads it from the index.
        rules = await self.look("ls-files", "-z", "--stage", "--cached", "--ignored", "--exclude=.gitattributes")
        heads += (quote(rule) for rule in rules.split(b"\0")[:-1] if quote(rule.partition(b"\t")[2]) not in entries)
        present = await asyncio.to_thread(lambda: [name for name in names if _is_file(self.root, path_of(name))])
        scratch = TemporaryDirectory(prefix="pidesk-review-")
        try:
            (own := Path(scratch.name, "objects", "info")).mkdir(parents=True)
            (own / "alternates").write_bytes(os.fsencode(self.root / os.fsdecode(objects)) + b"\n")
            env = {"GIT_INDEX_FILE": str(Path(scratch.name, "index")), "GIT_OBJECT_DIRECTORY": str(own.parent)}
            run = partial(git, self.root, env=self.inert | env)
            await run("update-index", "-z", "--index-info", stdin=_list(heads))
            base = (await run("write-tree", "--missing-ok")).decode().strip()
            if absent := sorted(set(names) - set(present)):
                await run("update-index", "--force-remove", "-z", "--stdin", stdin=_list(absent))
            adding = "update-index", "--add", "--remove", "--replace", "-z", "--stdin"
            await run("-c", "core.looseCompression=0", *adding, stdin=_list(present))
            return await changed_files(run, base, (await run("write-tree", "--missing-ok")).decode().strip())
        finally:
            await asyncio.to_thread(scratch.cleanup)

    async def _is_unchanged_in_lfs(self, file: ChangedFile) -> bool:
        """Without its filter, git takes any such file that was touched for changed."""
        path = self.root / path_of(file.name)
        if not (file.old and os.path.isfile(path) and os.access(path, os.R_OK)):
            return False
        if int(await self.look("cat-file", "-s", file.old.id)) > 1024:
            return False
        pointer = _LFS_POINTER.match(await self.look("cat-file", "blob", file.old.id))
        return pointer is not None and pointer[1].decode() == await asyncio.to_thread(_sha256, path)


def _is_file(root: Path, relative: Path) -> bool:
    """To git, what lies behind a link is deleted."""
    path = root / relative
    direct = Path(os.path.realpath(path.parent)) == Path(os.path.realpath(root)) / relative.parent
    return direct and (os.path.islink(path) or os.path.isfile(path))


def _size(path: Path) -> int:
    try:
        return path.lstat().st_size
    except OSError:
        return 0


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _list(names: list[str]) -> bytes:
    return b"".join(unquote_to_bytes(name) + b"\0" for name in names)


def _fingerprint(entries: dict[str, Entry]) -> str:
    staged = sorted((name, entry.staged) for name, entry in entries.items() if entry.staged)
    return hashlib.sha256(repr(staged).encode()).hexdigest()
