"""The connections to colleagues. Each side dials its own, and keeps it up for as long as it has a reason to."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any

import asyncssh
import msgspec

from pidesk.errors import FeatureError
from pidesk.lan import addresses, ssh
from pidesk.lan.friendship import Bond
from pidesk.lan.reception import FRIENDSHIP, Caller, Handler, Reception
from pidesk.lan.wire import Stream, Unreachable, reaching

if TYPE_CHECKING:
    from pidesk.lan.office import Office

__all__ = ["Link", "Stream", "Unreachable"]
log = logging.getLogger("pidesk")

_LEAST_PAUSE, _FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 0.2, 5.0
_GREETING_BYTES, _GREETING_SECONDS = 2048, 10


class Greeting(msgspec.Struct, frozen=True):
    """All that a stranger can send, and all that they get."""

    name: str
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]
    bond: Bond


@dataclass
class _Line:
    connection: asyncssh.SSHClientConnection | None = None
    address: str = ""
    told: Greeting | None = None
    """What they are known to have heard over this connection."""
    announced: bool = False
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    keeper: asyncio.Task[None] | None = None
    streams: set[Stream] = field(default_factory=set)

    @property
    def up(self) -> bool:
        return bool(self.connection and not self.connection.is_closed())

    def hang_up(self) -> None:
        if self.connection:
            self.connection.abort()
        self.connection, self.told, self.announced = None, None, False


class Link:
    def __init__(self, office: "Office") -> None:
        self._office = office
        self._people = office.people
        self._reception = Reception(self._people.is_friend, self._greeted)
        self._lines: dict[str, _Line] = {}
        self.port = 0
        """0 while it is off."""
        self.on_online: list[Callable[[str], object]] = []
        """Told of a friend who can now be reached, and of someone in reach who is now a friend."""

    def serve(self, kind: str, handler: Handler) -> None:
        self._reception.handlers[kind] = handler

    def is_online(self, person: str) -> bool:
        return bool((line := self._lines.get(person)) and line.up and line.told)

    @asynccontextmanager
    async def open(self, person: str, kind: str) -> AsyncIterator[Stream]:
        """To a friend. If the channel breaks within the block, that is `Unreachable` too."""
        name = self._people.name_of(person)
        if not self.port or not self._people.is_friend(person):
            raise Unreachable(name, "Not a friend." if self.port else "Colleagues is off.")
        line = self._line(person)
        await self._reach(person, line)
        if not self._people.is_friend(person):
            raise Unreachable(name, "Not a friend.")
        async with self._stream(name, line.connection, kind) as stream:
            line.streams.add(stream)
            try:
                yield stream
            finally:
                line.streams.remove(stream)

    async def start(self, host: str, port: int) -> None:
        if not port or port != self.port:
            self.port = await self._reception.open(host, port, self._office.key)
        for person in self._people.ids():
            self.refresh(person)

    async def stop(self) -> None:
        self.port = 0
        lines, self._lines = self._lines.values(), {}
        keepers = [line.keeper for line in lines if line.keeper]
        for keeper in keepers:
            keeper.cancel()
        await self._reception.close()
        await asyncio.gather(*keepers, return_exceptions=True)

    def refresh(self, person: str) -> None:
        """Something about them has changed, such as the friendship or where they may be."""
        if not self._people.is_friend(person):
            self._reception.dismiss(person)
            if line := self._lines.get(person):
                line.announced = False
                for stream in line.streams:
                    stream.writer.channel.abort()
        if self.port and (person in self._lines or self._people.is_sought(person)):
            self._line(person).wake.set()

    async def meet(self, address: str) -> str:
        """Finds out who is at an address, and returns their id."""
        person, connection = await ssh.dial(address, self._office.key, None)
        try:
            if person == self._office.me.id:
                raise FeatureError("lan_own_address", address)
            await self._greet(person, connection, address)
        finally:
            connection.close()
        return person

    async def settle(self, person: str) -> None:
        """Waits until they have heard of the last change, but briefly, since they may be away."""
        if line := self._lines.get(person):
            with suppress(Unreachable, TimeoutError):
                async with asyncio.timeout(2):
                    await self._reach(person, line)

    def _line(self, person: str) -> _Line:
        if person not in self._lines:
            line = self._lines[person] = _Line()
            line.keeper = asyncio.create_task(self._keep(person, line))
        return self._lines[person]

    async def _keep(self, person: str, line: _Line) -> None:
        pause = _FIRST_PAUSE
        try:
            while self._people.is_sought(person):
                line.wake.clear()
                try:
                    await self._reach(person, line)
                except Unreachable as error:
                    log.debug("A colleague is out of reach: %s", error)
                except Exception:
                    log.exception("Reaching a colleague failed")
                if line.connection and line.told == self._greeting(person):
                    pause = _FIRST_PAUSE
                    if self._people.is_sought(person):
                        await _first(line.wake.wait(), line.connection.wait_closed())
                    if not line.up:
                        self._office.changed()
                        await asyncio.sleep(_LEAST_PAUSE)
                else:
                    await asyncio.sleep(_LEAST_PAUSE)  # A flood of announcements must not become one of calls.
                    await _first(line.wake.wait(), asyncio.sleep(pause))
                    pause = min(2 * pause, _LONGEST_PAUSE)
        finally:
            line.hang_up()
            if self._lines.get(person) is line:
                del self._lines[person]
            self._office.changed()

    async def _reach(self, person: str, line: _Line) -> None:
        """Afterwards there is a connection, and both sides see the friendship alike."""
        async with line.turn:
            if not line.up:
                line.hang_up()
                line.address, line.connection = await self._dial(person)
                line.wake.set()
            if self._lines.get(person) is not line:
                line.hang_up()
                raise Unreachable(self._people.name_of(person), "The connection was given up.")
            for _ in range(4):  # An answer can change what there is to tell.
                if line.told == self._greeting(person):
                    break
                line.told = await self._greet(person, line.connection, line.address)
                self._office.changed()
            if self._people.is_friend(person) and not line.announced:
                line.announced = True
                for callback in list(self.on_online):
                    asyncio.get_running_loop().call_soon(callback, person)

    async def _dial(self, person: str) -> tuple[str, asyncssh.SSHClientConnection]:
        """All their addresses at once, so that a dead one delays nothing."""
        tasks = {
            asyncio.create_task(ssh.dial(address, self._office.key, person)): address
            for address in self._people.addresses_of(person)
        }
        waiting, winner, why = set(tasks), None, "No address is known."
        try:
            while waiting:
                done, waiting = await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    if not (error := task.exception()):
                        winner = task
                        return tasks[task], task.result()[1]
                    why = error.detail if isinstance(error, FeatureError) else str(error)
            raise Unreachable(self._people.name_of(person), why)
        finally:
            for task in tasks.keys() - {winner}:
                if not task.cancel() and not task.cancelled() and not task.exception():
                    task.result()[1].abort()

    @asynccontextmanager
    async def _stream(
        self, name: str, connection: asyncssh.SSHClientConnection | None, kind: str
    ) -> AsyncIterator[Stream]:
        if not connection:
            raise Unreachable(name, "The connection was lost.")
        with reaching(name):
            async with asyncio.timeout(_GREETING_SECONDS):
                stream = Stream(name, *await connection.open_unix_connection(kind, **ssh.CHANNEL))
            try:
                yield stream
            except BaseException:
                stream.writer.channel.abort()
                raise
            stream.writer.close()

    def _greeting(self, person: str) -> Greeting:
        return Greeting(self._office.me.name, self.port, self._people.bond_with(person))

    async def _greet(self, person: str, connection: asyncssh.SSHClientConnection | None, address: str) -> Greeting:
        async with self._stream(address, connection, FRIENDSHIP) as stream:
            await stream.send(told := self._greeting(person))
            answer: Greeting = await stream.receive(Greeting, limit=_GREETING_BYTES, seconds=_GREETING_SECONDS)
        await self._people.hear(person, answer.name, address, answer.bond)
        return told

    async def _greeted(self, caller: Caller, stream: Stream) -> None:
        told: Greeting = await stream.receive(Greeting, limit=_GREETING_BYTES, seconds=_GREETING_SECONDS)
        if caller.person == self._office.me.id:
            return
        await self._people.hear(caller.person, told.name, addresses.join(caller.host, told.port), told.bond)
        await stream.send(self._greeting(caller.person))
        if not caller.greeted:
            caller.greeted = True
            # They may have started anew. Dialling back need not wait, and a dead connection shows once it is used.
            if (line := self._lines.get(caller.person)) and line.connection and line.up:
                line.connection.send_debug("")
            self.refresh(caller.person)


async def _first(*waits: Coroutine[Any, Any, object]) -> None:
    tasks = [asyncio.create_task(wait) for wait in waits]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
