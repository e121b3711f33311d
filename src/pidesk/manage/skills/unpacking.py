"""Copying the skills of an archive or a folder to a scratch folder, as plain files. Blocking.

A link to something in the source becomes a copy of it. Any other link is left out: it could name a private file.
"""

import io
import os
import posixpath
import shutil
import stat
import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from pathvalidate import is_valid_filename

from pidesk.errors import FeatureError
from pidesk.manage.skills.reading import SKILL_FILE
from pidesk.workspace.files.disk import refusing

MOST_MEGABYTES = 200
_MOST_FILES = 20_000
_MOST_SEEN = 200_000
_ENTRY = b"PK\x01\x02"
_SKIPPED = {".git", "node_modules"}


@dataclass(frozen=True)
class _File:
    size: int
    runs: bool
    open: Callable[[], IO[bytes]]


_Tree = dict[str, _File | str]
"""By path from the top of the source. A string is where a link leads, also from the top."""


@dataclass(frozen=True)
class Unpacked:
    folder: str
    """From the top of the source. The copy is at the same path below the scratch folder."""
    files: list[str]
    left_out: list[str]


def from_archive(archive: io.BytesIO, name: str, below: str, scratch: Path) -> list[Unpacked]:
    """A zip as GitHub makes them, with everything in one folder."""
    if archive.getvalue().count(_ENTRY) > _MOST_SEEN:  # zipfile reads them all, at many times their size.
        raise FeatureError("skill_too_many_files", _MOST_SEEN)
    try:
        with zipfile.ZipFile(archive) as opened:
            tree: _Tree = {}
            for member in opened.infolist():
                path, mode = member.filename.partition("/")[2], member.external_attr >> 16
                if stat.S_ISLNK(mode):
                    with opened.open(member) as link:
                        target = link.read(4096).decode(errors="replace")
                    tree[path] = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
                elif not member.is_dir():
                    tree[path] = _File(member.file_size, bool(mode & stat.S_IXUSR), partial(opened.open, member))
            return _unpack(tree, below, scratch)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise FeatureError("bad_file", name, error) from error


def from_folder(folder: Path, scratch: Path) -> list[Unpacked]:
    if not folder.is_dir():
        raise FeatureError("skill_no_folder", folder)
    top = folder.resolve()
    tree: _Tree = {}
    waiting = [top]
    while waiting:
        with refusing(waiting[-1]), os.scandir(waiting.pop()) as listing:
            for entry in map(Path, listing):
                path, found = entry.relative_to(top).as_posix(), entry.lstat()
                if stat.S_ISLNK(found.st_mode):
                    target = Path(os.path.realpath(entry))
                    tree[path] = target.relative_to(top).as_posix() if target.is_relative_to(top) else ".."
                elif stat.S_ISREG(found.st_mode):
                    tree[path] = _File(found.st_size, bool(found.st_mode & stat.S_IXUSR), partial(_open, entry))
                elif stat.S_ISDIR(found.st_mode) and entry.name not in _SKIPPED:
                    waiting.append(entry)
                if len(tree) + len(waiting) > _MOST_SEEN:
                    raise FeatureError("skill_too_many_files", _MOST_SEEN)
    return _unpack(tree, "", scratch)


def _open(file: Path) -> IO[bytes]:
    return file.open("rb")


def _below(tree: _Tree, paths: list[str], folder: str) -> _Tree:
    """`paths` are the tree's, sorted. "0" is the character after "/"."""
    if not folder:
        return tree
    inside = paths[bisect_left(paths, f"{folder}/") : bisect_left(paths, f"{folder}0")]
    return {path[len(folder) + 1 :]: tree[path] for path in inside}


def _contents(tree: _Tree, paths: list[str], folder: str) -> tuple[dict[str, _File], list[str]]:
    """The files of a folder, with links followed one step, and what is left out."""
    entries: _Tree = {}
    for path, entry in _below(tree, paths, folder).items():
        if isinstance(entry, str) and (inside := _below(tree, paths, entry)):
            entries |= {f"{path}/{name}": each for name, each in inside.items()}
        else:
            entries[path] = tree.get(entry, entry) if isinstance(entry, str) else entry
        if len(entries) > _MOST_FILES:
            raise FeatureError("skill_too_many_files", _MOST_FILES)
    files = {path: entry for path, entry in entries.items() if isinstance(entry, _File) and _is_plain(path)}
    return files, sorted(entries.keys() - files.keys())


def _is_plain(path: str) -> bool:
    return all(
        part.lower() not in (".", "..", ".git") and is_valid_filename(part, platform="auto") for part in path.split("/")
    )


def _unpack(tree: _Tree, below: str, scratch: Path) -> list[Unpacked]:
    folders = [
        posixpath.dirname(path)
        for path in tree
        if (place := PurePosixPath(path)).name == SKILL_FILE
        and place.is_relative_to(below)
        and _is_plain(path)
        and _SKIPPED.isdisjoint(place.parts)
    ]
    # Repositories keep copies for each agent in hidden folders, so the plainest place comes first.
    folders.sort(key=lambda folder: (folder.startswith("."), folder.count("/"), folder))
    unpacked: list[Unpacked] = []
    wanted: dict[Path, _File] = {}
    paths = sorted(tree)
    for folder in folders:
        files, left_out = _contents(tree, paths, folder)
        if SKILL_FILE in files:
            unpacked.append(Unpacked(folder, sorted(files), left_out))
            wanted |= {scratch / folder / path: file for path, file in files.items()}
        if len(wanted) > _MOST_FILES:
            raise FeatureError("skill_too_many_files", _MOST_FILES)
    if sum(file.size for file in wanted.values()) > MOST_MEGABYTES << 20:
        raise FeatureError("too_large", f"{MOST_MEGABYTES} MB")
    for path, file in wanted.items():
        with refusing(path.relative_to(scratch)):
            path.parent.mkdir(parents=True, exist_ok=True)
            with file.open() as source, path.open("wb") as copy:
                shutil.copyfileobj(source, copy)
            if file.runs:
                path.chmod(path.stat().st_mode | 0o111)
    return unpacked
