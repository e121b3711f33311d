"""The receiver's side of a transfer. It only answers: the sender keeps offering until both know the ending."""

import asyncio
import errno
import hashlib
import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pidesk.lan import inbox
from pidesk.lan.ssh import CHANNEL
from pidesk.lan.transfer_records import ENDED, STALL_SECONDS, Answer, Offer, Pace, Records, Transfer
from pidesk.sessions.colleagues.files import LanProgress, TransferState
from pidesk.sessions.colleagues.messages import LanAttachment, LanMessage
from pidesk.store.database import private_folder

if TYPE_CHECKING:
    from pidesk.lan.office import Office
    from pidesk.lan.wire import Stream

AT_ONCE = 4
_TRIES = 3
_DISK_CHECK_BYTES = 32 << 20
_ABANDONED_SECONDS = 7 * 24 * 3600
# asyncssh lets the sender have a whole new window after a read. Were reads smaller, the rest would pile up in memory.
_READ_BYTES = 2 * CHANNEL["window"]


@dataclass
class _Arrival:
    transfer: Transfer
    room: str
    attachment: LanAttachment
    moved: int
    task: "asyncio.Task[Answer]" = field(init=False)


class Receiving:
    def __init__(self, office: "Office", records: Records) -> None:
        self._office = office
        self._records = records
        self._arrivals: dict[str, _Arrival] = {}
        self._held: dict[str, TransferState] = {}
        self._deciding = asyncio.Lock()

    def progress(self, message: LanMessage) -> LanProgress:
        assert message.attachment
        state = self._records.transfer(message.id, message.author).state
        moved = message.attachment.size if state == "done" else self._arrived(message.id)
        if state not in ENDED:
            held = "paused" if self._office.switches.pause_files else self._held.get(message.id, "waiting")
            state = "moving" if message.id in self._arrivals else held
        return LanProgress(person=message.author, state=state, moved=moved)

    async def cancel(self, message: LanMessage) -> None:
        async with self._deciding:
            await self._end(await self._halt(message), "cancelled")
        self._office.changed(message.room)

    async def sweep(self) -> None:
        """Deletes partial files that nothing has been added to for long. A sender who returns starts afresh."""
        async with self._deciding:
            busy = {self._part(message) for message in self._arrivals}
            for path in set((self._office.folder / "partial").glob("*")) - busy:
                with suppress(OSError):  # The next sweep tries again.
                    found = path.stat()
                    # One with a second name is in the inbox, and is how `_halt` knows that.
                    if found.st_nlink == 1 and time.time() - found.st_mtime > _ABANDONED_SECONDS:
                        await asyncio.to_thread(path.unlink)

    async def serve(self, person: str, stream: "Stream") -> None:
        offer: Offer = await stream.receive(Offer)
        message = self._office.messages.get(offer.message)
        if not message or message.author != person or not message.attachment:
            # The offer may have overtaken its message.
            await stream.send(Answer(offer.state if offer.state in ("cancelled", "gone") else "waiting"))
            return
        async with self._deciding:
            transfer = await self._halt(message)
            arrival = _Arrival(transfer, message.room, message.attachment, self._arrived(message.id))
            if offer.state in ("cancelled", "gone"):
                await self._end(transfer, offer.state)
            state = self._verdict(arrival, offer.state)
            if state == "moving":
                self._arrivals[message.id] = arrival
                arrival.task = asyncio.create_task(self._take(arrival, stream))
                arrival.task.add_done_callback(lambda _: self._forget(arrival))
            self._hold(arrival, state)
        if state != "moving":
            await stream.send(Answer(state))
            return
        try:
            await asyncio.wait([arrival.task])
        finally:
            arrival.task.cancel()
            await asyncio.wait([arrival.task])
        if not arrival.task.cancelled():
            await stream.send(arrival.task.result())

    def _verdict(self, arrival: _Arrival, offered: TransferState) -> TransferState:
        if arrival.transfer.state in ENDED:
            return arrival.transfer.state
        if offered != "moving" or self._office.switches.pause_files:
            return "paused"
        if sum(other.transfer.person == arrival.transfer.person for other in self._arrivals.values()) >= AT_ONCE:
            return "waiting"
        return "moving" if self._has_room(arrival) else "no_space"

    def _has_room(self, arrival: _Arrival) -> bool:
        """Files that are still arriving have a claim on what they lack."""
        arrivals = (self._arrivals | {arrival.transfer.message: arrival}).values()
        return inbox.has_room(self._office.folder, sum(one.attachment.size - one.moved for one in arrivals))

    async def _take(self, arrival: _Arrival, stream: "Stream") -> Answer:
        part = inbox.Part(self._part(arrival.transfer.message))
        await stream.send(Answer("moving", arrival.moved))
        try:
            private_folder(self._office.folder / "partial")
            async with part.continued(arrival.moved, lambda: stream.send(Answer("moving", arrival.moved))):
                if held := await self._fill(arrival, stream, part):
                    return self._hold(arrival, held)
                whole = await part.sha256() == arrival.attachment.sha256
            await (self._name(arrival) if whole else self._start_afresh(arrival.transfer))
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            return self._hold(arrival, "no_space")
        return Answer(arrival.transfer.state)

    async def _fill(self, arrival: _Arrival, stream: "Stream", part: inbox.Part) -> TransferState | None:
        """Returns why it stopped short, if it did."""
        pace = Pace(self._office, arrival.room)
        told = checked = arrival.moved
        while missing := arrival.attachment.size - arrival.moved:
            async with asyncio.timeout(STALL_SECONDS):
                data = await stream.reader.read(min(missing, _READ_BYTES))
            if not data or not self._office.people.is_friend(arrival.transfer.person):
                return "waiting"
            if self._office.switches.pause_files:
                return "paused"
            await part.add(data)
            arrival.moved += len(data)
            if pace.moved() or arrival.moved - told >= inbox.BLOCK:
                await stream.send(Answer("moving", told := arrival.moved))
            if arrival.moved - checked >= _DISK_CHECK_BYTES:
                checked = arrival.moved
                if not self._has_room(arrival):
                    return "no_space"
        return None

    async def _name(self, arrival: _Arrival) -> None:
        """The path is stored first, so that after a crash `_halt` can tell whether the file has got it."""
        transfer, folder = arrival.transfer, private_folder(self._office.folder / "inbox")
        while transfer.state != "done":
            transfer.path = str(inbox.free_path(folder, arrival.attachment.name))
            await self._records.keep(transfer)
            with suppress(FileExistsError):
                os.link(self._part(transfer.message), transfer.path)
                await self._end(transfer, "done")

    async def _start_afresh(self, transfer: Transfer) -> None:
        self._part(transfer.message).unlink()
        transfer.failures += 1
        transfer.state = "corrupt" if transfer.failures >= _TRIES else "waiting"
        await self._records.keep(transfer)

    async def _halt(self, message: LanMessage) -> Transfer:
        """A new offer replaces one whose connection died unnoticed."""
        if arrival := self._arrivals.get(message.id):
            arrival.task.cancel()
            await asyncio.wait([arrival.task])
        transfer = self._records.transfer(message.id, message.author)
        with suppress(FileNotFoundError):
            if transfer.path and self._part(message.id).samefile(transfer.path):
                await self._end(transfer, "done")
        return transfer

    async def _end(self, transfer: Transfer, state: TransferState) -> None:
        if transfer.state not in ENDED:
            transfer.state = state
            await self._records.keep(transfer)
        await asyncio.to_thread(self._part(transfer.message).unlink, missing_ok=True)

    def _hold(self, arrival: _Arrival, state: TransferState) -> Answer:
        message = arrival.transfer.message
        if self._held.pop(message, None) != state:
            self._office.changed(arrival.room)
        if state in ("paused", "no_space"):
            self._held[message] = state
        return Answer(state)

    def _forget(self, arrival: _Arrival) -> None:
        del self._arrivals[arrival.transfer.message]
        self._office.changed(arrival.room)

    def _part(self, message: str) -> Path:
        return self._office.folder / "partial" / hashlib.sha256(message.encode()).hexdigest()[:32]

    def _arrived(self, message: str) -> int:
        try:
            return self._part(message).stat().st_size
        except FileNotFoundError:
            return 0
