"""Received files on disk. One gets its name only when it is whole, and takes nobody else's."""

import asyncio
import hashlib
import os
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from pathvalidate import sanitize_filename

BLOCK = 1 << 20
KEPT_FREE = 5 * 10**9
KEPT_SHARE = 0.1


def leaves_room(free: int, total: int, wanted: int) -> bool:
    return free - wanted >= max(KEPT_FREE, total * KEPT_SHARE)


def has_room(folder: Path, wanted: int) -> bool:
    usage = shutil.disk_usage(folder)
    return leaves_room(usage.free, usage.total, wanted)


def safe_name(name: str) -> str:
    """One visible name that every system takes, with no character that hides or reorders its ending."""
    last = name.replace("\\", "/").rstrip("/").rpartition("/")[2]
    plain = "".join(c if c.isprintable() and c not in "`$" else "_" for c in last).lstrip(".- ")
    suffix = PurePosixPath(plain).suffix[:12]
    stem = plain.removesuffix(suffix).encode()[:150].decode(errors="ignore")
    return sanitize_filename(stem + suffix, "_").lstrip(".- ") or "file"


def free_path(folder: Path, name: str) -> Path:
    """`a.txt`, `a (2).txt` and so on."""
    first = folder / safe_name(name)
    paths = (first.with_name(f"{first.stem} ({n}){first.suffix}") if n > 1 else first for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


class Part:
    """What has arrived of a file. Its one thread keeps the disk's work in order, also past a cancellation."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: BinaryIO | None = None
        self._digest = hashlib.sha256()
        self._thread = ThreadPoolExecutor(1, "lan-file")
        self._flusher = ThreadPoolExecutor(1, "lan-flush")
        self._flush: Future[None] | None = None
        self._unflushed = 0

    @asynccontextmanager
    async def continued(self, offset: int, alive: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """`alive` is called while what was there is hashed, which can take longer than a sender would wait."""
        try:
            await self._do(lambda: self._open(offset))
            # A block at a time, so that a cancellation need not wait for all of it.
            while await self._do(self._reread):
                await alive()
            yield
        finally:
            closed = self._thread.submit(self._close)
            self._thread.shutdown(wait=False)
            await asyncio.shield(asyncio.wrap_future(closed))

    async def add(self, data: bytes) -> None:
        def write() -> None:
            assert self._file
            self._file.write(data)
            self._file.flush()
            self._digest.update(data)
            self._unflushed += len(data)
            # Along the way, so that little is left to wait for at the end.
            if self._unflushed >= 64 * BLOCK and (not self._flush or self._flush.done()):
                self._begin_flush()

        await self._do(write)

    async def sha256(self) -> str:
        """Of all that is in it, which is then safely on disk."""
        await self._do(lambda: self._begin_flush().result())
        return self._digest.hexdigest()

    def _begin_flush(self) -> Future[None]:
        assert self._file
        if self._flush:
            self._flush.result()  # The system tells of a failed write only once.
        self._flush, self._unflushed = self._flusher.submit(os.fsync, self._file.fileno()), 0
        return self._flush

    def _close(self) -> None:
        self._flusher.shutdown()
        if self._file:
            self._file.close()

    def _open(self, offset: int) -> None:
        self._path.touch(0o600)
        self._file = self._path.open("r+b")
        self._file.truncate(offset)

    def _reread(self) -> bool:
        assert self._file
        self._digest.update(block := self._file.read(4 * BLOCK))
        return bool(block)

    async def _do(self, work: Callable[[], object]) -> object:
        return await asyncio.wrap_future(self._thread.submit(work))
