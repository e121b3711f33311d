"""Records on one channel: four bytes of length, then MessagePack."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import asyncssh
import msgspec

from pidesk.errors import FeatureError

SIZE_LIMIT = 1 << 20
TIME_LIMIT = 30.0
Record = TypeVar("Record")


class Unreachable(FeatureError):
    """The other side is away, went away, or made no sense. Trying again later may help."""

    def __init__(self, who: object = "", why: object = "") -> None:
        super().__init__("lan_unreachable", who, why)


@contextmanager
def reaching(who: str) -> Iterator[None]:
    """The ways in which a channel breaks become `Unreachable`. A disk's errors pass."""
    try:
        yield
    except (asyncssh.Error, ConnectionError, TimeoutError, asyncio.IncompleteReadError) as error:
        raise Unreachable(who, str(error) or "No answer in time.") from error


class Stream:
    def __init__(self, who: str, reader: asyncssh.SSHReader[bytes], writer: asyncssh.SSHWriter[bytes]) -> None:
        self._who = who
        self.reader = reader
        self.writer = writer

    async def send(self, record: object, *, seconds: float | None = TIME_LIMIT) -> None:
        data = msgspec.msgpack.encode(record)
        if len(data) > SIZE_LIMIT:
            raise FeatureError("too_large", "1 MB")
        with reaching(self._who):
            async with asyncio.timeout(seconds):
                self.writer.write(len(data).to_bytes(4) + data)
                await self.writer.drain()

    async def receive(
        self, kind: type[Record] | Any, *, limit: int = SIZE_LIMIT, seconds: float | None = TIME_LIMIT
    ) -> Record:
        """Raises `Unreachable` also when the other side has closed the stream."""
        with reaching(self._who):
            async with asyncio.timeout(seconds):
                size = int.from_bytes(await self.reader.readexactly(4))
                if not 0 < size <= limit:
                    raise Unreachable(self._who, f"It sent a record of {size} bytes, and the limit is {limit}.")
                data = await self.reader.readexactly(size)
        try:
            record: Record = msgspec.msgpack.decode(data, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise Unreachable(self._who, f"It sent a record that does not fit: {error}") from error
        return record
