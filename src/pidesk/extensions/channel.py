"""Python's end of the private line to the companion."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from pidesk.errors import BaseError, CompanionError, PiExitedError
from pidesk.extensions.listener import Listener, connect
from pidesk.models.lines import Json, read_line, write_line
from pidesk.runtime.process import OVERLONG

COMPANION = Path(__file__).parent.parent / "companion" / "index.js"


@dataclass
class Call:
    """One call from the companion."""

    params: Any
    report: Callable[[object], None]
    """Sends progress."""


Method = Callable[[Call], Awaitable[object]]


class Channel:
    def __init__(self) -> None:
        self.methods: dict[str, Method] = {}
        self.more_methods: Mapping[str, Method] = {}
        """Of an owner who may add to them at any time."""
        self.lines: asyncio.Queue[bytes] = asyncio.Queue()
        """Those of pi's RPC, where they come this way. An empty one is the end."""
        self.overrun = False
        """It ended because a line was too long."""
        self._listener = Listener(self._serve)
        self._reading: asyncio.Task[None] | None = None
        self._writer: asyncio.StreamWriter | None = None
        self._connected = asyncio.Event()
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[Json]] = {}
        self._working: dict[int, asyncio.Task[None]] = {}
        self._lost: BaseError | None = None

    async def listen(self, **start: object) -> dict[str, str]:
        """Returns the variables through which a new pi's companion finds us, and learns `start`."""
        return {"PIDESK_CHANNEL": json.dumps({"address": await self._listener.start(), **start})}

    async def connect(self, address: Mapping[str, str]) -> None:
        """To a pi that runs already."""
        reader, self._writer = await connect(address)
        self._connected.set()
        self._reading = asyncio.create_task(self._read(reader))

    async def send_line(self, line: str) -> None:
        await self._connected.wait()
        self._write(f">{line}\n".encode())

    def end_unconnected(self) -> None:
        """pi has ended. If it never connected, nothing else would tell."""
        if not self._writer:
            self.lines.put_nowait(b"")

    async def call(self, method: str, params: object = None) -> Any:
        await self._connected.wait()
        if self._lost:
            raise self._lost
        number = next(self._ids)
        self._waiting[number] = future = asyncio.get_running_loop().create_future()
        try:
            self._send({"type": "call", "id": number, "method": method, "params": params})
            reply = await future
        except asyncio.CancelledError:
            self._send({"type": "cancel", "id": number})
            raise
        finally:
            del self._waiting[number]
        if "error" in reply:
            raise CompanionError(reply["error"])
        return reply.get("result")

    def end(self, reason: BaseError) -> None:
        """Cancels the work that pi asked for, and fails every call with `reason`."""
        self._lost = self._lost or reason
        self._connected.set()
        self._listener.stop()
        for future in self._waiting.values():
            if not future.done():
                future.set_exception(reason)
        self.cancel_work()
        if self._writer:
            self._writer.close()

    def cancel_work(self) -> None:
        for task in self._working.values():
            if task is not asyncio.current_task():
                task.get_loop().call_soon(task.cancel)  # One that had not begun would never answer pi.

    async def close(self, reason: BaseError) -> None:
        self.end(reason)
        await asyncio.sleep(0)  # The socket closes on the next turn of the loop.
        if working := {*self._working.values(), *filter(None, [self._reading])} - {asyncio.current_task()}:
            await asyncio.wait(working, timeout=3)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if not self._connected.is_set():
            self._listener.stop()
            self._writer = writer
            self._connected.set()
            await self._read(reader)

    async def _read(self, reader: asyncio.StreamReader) -> None:
        try:
            with suppress(OSError):
                while line := await self._next_line(reader):
                    if line.startswith(b">"):
                        self.lines.put_nowait(line[1:])
                    else:
                        for record in read_line(line).records:
                            self._receive(record)
        finally:
            self.lines.put_nowait(b"")

    async def _next_line(self, reader: asyncio.StreamReader) -> bytes:
        try:
            return await reader.readline()
        except ValueError:
            self.overrun = True
            self.end(PiExitedError(None, OVERLONG))
            return b""

    def _receive(self, record: Json) -> None:
        number = record["id"]
        if record["type"] == "call":
            self._working[number] = task = asyncio.create_task(self._answer(record))
            task.add_done_callback(lambda _: self._working.pop(number))
        elif record["type"] == "cancel" and number in self._working:
            self._working[number].cancel()
        elif record["type"] == "reply" and (future := self._waiting.get(number)) and not future.done():
            future.set_result(record)

    async def _answer(self, record: Json) -> None:
        number = record["id"]
        call = Call(
            record.get("params"), lambda update: self._send({"type": "progress", "id": number, "update": update})
        )
        try:
            method = self.methods.get(record["method"]) or self.more_methods[record["method"]]
            self._send({"type": "reply", "id": number, "result": await method(call)})
        except BaseException as error:  # pi must get an answer, whatever happens.
            worded = isinstance(error, BaseError) and str(error)  # Ours are whole sentences.
            self._send({"type": "reply", "id": number, "error": worded or f"{type(error).__name__}: {error}"})
            if isinstance(error, KeyboardInterrupt | GeneratorExit):
                raise

    def _send(self, record: Json) -> None:
        self._write(write_line(record) + b"\n")

    def _write(self, line: bytes) -> None:
        if self._writer and not self._writer.is_closing():
            self._writer.write(line)
