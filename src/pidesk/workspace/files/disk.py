"""The few ways in which this package touches a file. None waits on a pipe or a device. All are blocking."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pidesk.errors import FeatureError


def printable(name: object) -> str:
    return os.fsencode(str(name)).decode(errors="replace")


def absolute(path: str) -> Path:
    """Links are not resolved: the user's name for a file is the one that is shown, renamed and deleted."""
    if "\0" in path or path != path.encode(errors="replace").decode() or not os.path.isabs(path):
        raise FeatureError("bad_file", ascii(path), "A path must be absolute, and valid text.")
    return Path(os.path.normpath(path))


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise FeatureError("exists", printable(path.name)) from error
    except OSError as error:
        raise FeatureError("file_failed", printable(path), printable(error.strerror or error)) from error


def stamp_of(path: str | Path) -> str:
    """It differs after any change. Empty for what cannot be reached."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return ""
    if not (stat.S_ISREG(found.st_mode) or stat.S_ISDIR(found.st_mode)):
        return "special"
    return f"{found.st_ino}-{found.st_size}-{found.st_mtime_ns}-{found.st_ctime_ns}"


def open_regular(path: Path) -> BinaryIO:
    """Merely opening a device can act on it, so look first; and again, in case it was swapped meanwhile."""
    if stat.S_ISREG(path.stat().st_mode):
        file = open(path, "rb", opener=lambda name, flags: os.open(name, flags | getattr(os, "O_NONBLOCK", 0)))  # noqa: SIM115
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            return file
        file.close()
    raise OSError(errno.EINVAL, "It is no regular file")


def read_start(path: Path, most: int) -> bytes:
    with open_regular(path) as file:
        return file.read(most) or b""  # None, where one of the kernel's files would have blocked.


def move_to_free(source: Path, target: Path) -> None:
    """POSIX's rename replaces what it finds, so the name is claimed first, which fails if it is taken."""
    if sys.platform == "win32":
        source.rename(target)
        return
    folder = stat.S_ISDIR(source.lstat().st_mode)
    if folder:
        target.mkdir()
    else:
        target.touch(exist_ok=False)
    try:
        source.replace(target)
    except OSError:
        (target.rmdir if folder else target.unlink)()
        raise


def free_name(path: Path) -> Path:
    """`a copy.txt`, `a copy 2.txt` and so on."""
    names = (f"{path.stem} copy{f' {number}' if number > 1 else ''}{path.suffix}" for number in count(1))
    return next(path.with_name(name) for name in names if not os.path.lexists(path.with_name(name)))
