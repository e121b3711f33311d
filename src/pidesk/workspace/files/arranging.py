"""Creating, uploading, renaming and deleting. Nothing is ever replaced or removed except through the trash."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Literal

from pidesk.errors import FeatureError
from pidesk.store.files import scratch_beside
from pidesk.workspace.files.disk import absolute, free_name, move_to_free, refusing

IfTaken = Literal["refuse", "keep_both", "replace"]


def child(folder: Path, name: str) -> Path:
    banned = '/\0\\:*?"<>|' if sys.platform == "win32" else "/\0"
    if name.strip() in ("", ".", "..") or any(character in name for character in banned):
        raise FeatureError("bad_file", ascii(name), "Give one name, with no slash or other reserved character.")
    return absolute(os.path.join(folder, name))


def create(parent: Path, name: str, folder: bool) -> Path:
    with refusing(path := child(parent, name)):
        if folder:
            path.mkdir()
        else:
            path.touch(exist_ok=False)
    return path


def rename(path: Path, name: str) -> Path:
    with refusing(target := child(path.parent, name)):
        # Where case does not count, the new spelling seems taken, by the file itself.
        if name.casefold() == path.name.casefold() and os.path.lexists(target) and name not in os.listdir(path.parent):
            path.rename(target)
        elif name != path.name:
            move_to_free(path, target)
    return target


def trash(path: Path) -> None:
    from send2trash import send2trash

    if os.path.ismount(path) or Path.home().is_relative_to(path):
        raise FeatureError("bad_file", path, "A drive or the home folder cannot go to the trash.")
    with refusing(path):
        send2trash(path)


async def upload(folder: Path, name: str, if_taken: IfTaken, chunks: AsyncIterator[bytes]) -> Path:
    """The file appears whole or not at all."""
    path = child(folder, name)

    def place(scratch: Path) -> Path:
        target = path
        if if_taken == "keep_both" and os.path.lexists(path):
            target = free_name(path)
        elif if_taken == "replace" and os.path.lexists(path):
            trash(path)
        move_to_free(scratch, target)
        return target

    with refusing(path), scratch_beside(path) as (scratch, file):
        with file:
            async for chunk in chunks:
                await asyncio.to_thread(file.write, chunk)
        return await asyncio.to_thread(place, scratch)
