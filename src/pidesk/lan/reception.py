"""Incoming connections: who gets in, to what, and how much of it."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any

import asyncssh

from pidesk.lan import ssh
from pidesk.lan.identity import ALGORITHM, id_of
from pidesk.lan.wire import Stream, Unreachable, reaching

log = logging.getLogger("pidesk")

FRIENDSHIP = "friendship"
STRANGERS = 128
"""Connections at once of those who are not friends, or not yet proven to be."""
STRANGERS_PER_HOST = 16
CONNECTIONS_PER_PERSON = 4
STREAMS_PER_CONNECTION = 64
_SMALL_CHANNEL: dict[str, Any] = {"window": 8 << 10, "max_pktsize": 8 << 10}
Handler = Callable[[str, Stream], Awaitable[None]]


class Rate:
    """Each host gets a burst, and then so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allows(self, host: str) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(host, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._left[host] = (left - 1 if left >= 1 else left), now
        if len(self._left) > 4096:
            self._left.popitem(last=False)
        return left >= 1


class Caller(asyncssh.SSHServer):
    """One incoming connection. What is not overridden here, asyncssh refuses."""

    def __init__(self, reception: "Reception") -> None:
        self._reception = reception
        self.connection: asyncssh.SSHServerConnection
        self.host = ""
        self.person = ""
        """Empty until they have proven their key."""
        self.greeted = False
        self.streams: dict[asyncio.Task[Any], str] = {}

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection, self.host = conn, (conn.get_extra_info("peername") or [""])[0]
        self._reception.arrived(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._reception.left(self)

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """The user name must be the key's id, so whichever attempt succeeds, the name is proven with it."""
        return key.get_algorithm() == ALGORITHM and username == id_of(key)

    def auth_completed(self) -> None:
        self.person = self.connection.get_extra_info("username")
        self._reception.proven(self)

    def unix_connection_requested(self, dest_path: str) -> Any:
        """SSH's kind of channel that carries a name. It leads to a handler, never to a socket."""
        if not self._reception.admits(self, dest_path):
            return False

        def serve(reader: asyncssh.SSHReader[bytes], writer: asyncssh.SSHWriter[bytes]) -> None:
            self._reception.serve(self, dest_path, Stream(self.person, reader, writer))

        sizes = _SMALL_CHANNEL if dest_path == FRIENDSHIP else ssh.CHANNEL
        return self.connection.create_unix_channel(**sizes), serve


class Reception:
    def __init__(self, is_friend: Callable[[str], bool], greet: Callable[[Caller, Stream], Awaitable[None]]) -> None:
        self.handlers: dict[str, Handler] = {}
        self._is_friend = is_friend
        self._greet = greet
        self._callers: list[Caller] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._connecting = Rate(60, 5)
        self._greeting = Rate(60, 2)
        self._listener: asyncssh.SSHAcceptor | None = None

    async def open(self, host: str, port: int, key: asyncssh.SSHKey) -> int:
        """Returns the port. The one before is given up only once the new one is had."""
        listener = await ssh.listen(host, port, key, lambda: Caller(self))
        if not listener.get_port():  # IPv4 and IPv6 were each given a free port of their own.
            port = listener.get_addresses()[0][1]
            listener.close()
            return await self.open(host, port, key)
        before, self._listener = self._listener, listener
        if before:
            before.close()
        return self._listener.get_port()

    async def close(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.close()
        for caller in list(self._callers):
            caller.connection.abort()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def arrived(self, caller: Caller) -> None:
        strangers = [other for other in self._callers if not self._is_friend(other.person)]
        neighbours = sum(other.host == caller.host for other in strangers)
        if not self._listener or neighbours >= STRANGERS_PER_HOST or not self._connecting.allows(caller.host):
            caller.connection.abort()
            return
        if len(strangers) >= STRANGERS:  # The newcomer may be a friend, whom a crowd must not keep out.
            self._drop(strangers[0])
        self._callers.append(caller)

    def proven(self, caller: Caller) -> None:
        same = [other for other in self._callers if other.person == caller.person]
        for other in same[:-CONNECTIONS_PER_PERSON]:
            self._drop(other)

    def left(self, caller: Caller) -> None:
        if caller in self._callers:
            self._callers.remove(caller)

    def admits(self, caller: Caller, kind: str) -> bool:
        if len(caller.streams) >= STREAMS_PER_CONNECTION:
            return False
        if self._is_friend(caller.person):
            return kind == FRIENDSHIP or kind in self.handlers
        return kind == FRIENDSHIP and self._greeting.allows(caller.host)

    def serve(self, caller: Caller, kind: str, stream: Stream) -> None:
        def finish(task: asyncio.Task[None]) -> None:
            self._tasks.remove(task)
            del caller.streams[task]
            stream.writer.close()

        task = asyncio.create_task(self._serve(caller, kind, stream))
        self._tasks.add(task)
        caller.streams[task] = kind
        task.add_done_callback(finish)

    def dismiss(self, person: str) -> None:
        """Ends what someone began while they were a friend."""
        for caller in self._callers:
            for task, kind in caller.streams.items():
                if caller.person == person and kind != FRIENDSHIP:
                    task.cancel()

    def _drop(self, caller: Caller) -> None:
        self.left(caller)
        caller.connection.abort()

    async def _serve(self, caller: Caller, kind: str, stream: Stream) -> None:
        try:
            with reaching(caller.person):
                if kind == FRIENDSHIP:
                    await self._greet(caller, stream)
                elif self._is_friend(caller.person):
                    await self.handlers[kind](caller.person, stream)
        except Unreachable as error:
            log.debug("A colleague's %s stream ended: %s", kind, error)
        except Exception:
            log.exception("Serving a colleague's %s stream failed", kind)
