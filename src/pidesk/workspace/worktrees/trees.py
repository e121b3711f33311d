"""Git trees of a checkout's files, and merges of them, made beside its own index."""

import os
import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pidesk.errors import FeatureError
from pidesk.workspace.git import git, without_filters

_NOBODY = {f"GIT_{role}_{part}": "pidesk" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")}
_MOST_NAMED = 100


async def line(cwd: Path, *args: str, env: Mapping[str, str] | None = None, optional: bool = False) -> str:
    """The one line that git prints. With `optional`, it is empty where git finds nothing."""
    return os.fsdecode(await git(cwd, *args, env=env, fine=(0, 1) if optional else (0,))).removesuffix("\n")


async def tree_of(cwd: Path, commit: str) -> str:
    return await line(cwd, "rev-parse", f"{commit}^{{tree}}")


async def differing(cwd: Path, old: str, new: str, *options: str) -> set[bytes]:
    return {*(await git(cwd, "diff-tree", "-r", "-z", "--name-only", *options, old, new, "--")).split(b"\0")[:-1]}


@asynccontextmanager
async def spare_index(checkout: Path) -> AsyncIterator[dict[str, str]]:
    """The variables with which git works on a copy of the index."""
    own = checkout / await line(checkout, "rev-parse", "--git-path", "index")
    with TemporaryDirectory(prefix="pidesk-index-") as folder:
        copy = os.path.join(folder, "index")
        with suppress(FileNotFoundError):
            shutil.copy2(own, copy)  # With its time, by which git tells the entries that it must read again.
        yield {"GIT_INDEX_FILE": copy}


async def add_all(checkout: Path, env: Mapping[str, str]) -> str:
    await git(checkout, "-c", "core.splitIndex=false", "-c", "core.safecrlf=false", "add", "--all", env=env)
    return await line(checkout, "write-tree", env=env)


async def files_now(checkout: Path, *, look: bool = False) -> str:
    """The tree of all files that are not ignored. A `look` runs none of the repository's filters."""
    async with spare_index(checkout) as env:
        return await add_all(checkout, env | (await without_filters(checkout) if look else {}))


async def merge_commits(cwd: Path, ours: str, theirs: str) -> tuple[str, set[bytes] | None]:
    """The merged tree, and the files that conflict, or None if it is clean."""
    options = "--write-tree", "-z", "--name-only"
    try:
        printed = await git(cwd, "merge-tree", *options, ours, theirs, fine=(0, 1))
    except FeatureError as error:
        raise FeatureError(error.code, detail=f"{error.detail}\nMerging needs git 2.38 or newer.") from error
    tree, *rest = printed.split(b"\0")
    # Only a merge that failed has a section of messages, which follows an empty field.
    return tree.decode(), {*rest[: rest.index(b"")]} if len(rest) > 1 else None


async def merge_trees(cwd: Path, base: str, ours: str, theirs: str) -> tuple[str, set[bytes] | None]:
    if base in (ours, theirs) or ours == theirs:
        return theirs if base == ours else ours, None

    async def commit(tree: str, *parent: str) -> str:
        return await line(cwd, "commit-tree", "--no-gpg-sign", "-m", "pidesk", *parent, tree, env=_NOBODY)

    root = await commit(base)
    return await merge_commits(cwd, await commit(ours, "-p", root), await commit(theirs, "-p", root))


def named(paths: set[bytes]) -> list[str]:
    names = sorted(path.decode(errors="replace") for path in paths)
    return names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "…"]
