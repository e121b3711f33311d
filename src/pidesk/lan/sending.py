"""The sender's side of a transfer: offer it to each receiver, again and again, until both know how it ended."""

import asyncio
import hashlib
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import asyncssh

from pidesk.errors import BaseError
from pidesk.lan.inbox import BLOCK
from pidesk.lan.ssh import CHANNEL
from pidesk.lan.transfer_records import ENDED, KIND, STALL_SECONDS, Answer, Offer, Pace, Records, Source, Transfer
from pidesk.runtime.threads import in_thread
from pidesk.runtime.waiting import wait_up_to
from pidesk.sessions.colleagues.files import LanProgress, TransferState
from pidesk.sessions.colleagues.messages import LanMessage
from pidesk.workspace.files.disk import open_regular, stamp_of

if TYPE_CHECKING:
    from pidesk.lan.office import Office
    from pidesk.lan.wire import Stream

RETRY_SECONDS = 2.0
AHEAD = 8 * BLOCK
_AT_ONCE = 3
_KEPT_COPY_BYTES = 20 << 20
log = logging.getLogger("pidesk")


def fingerprint(path: Path) -> tuple[int, str]:
    """A file's size and SHA-256. Blocking."""
    with open_regular(path) as file:
        digest = hashlib.sha256()
        while block := file.read(4 * BLOCK):  # Large, since each waits for the interpreter's lock.
            digest.update(block)
        return file.tell(), digest.hexdigest()


async def _write(stream: "Stream", data: bytes) -> None:
    """A packet in each turn of the loop. asyncssh learns only in the next that the socket broke, and writes on."""
    size = CHANNEL["max_pktsize"]
    async with asyncio.timeout(STALL_SECONDS):
        for start in range(0, len(data), size):
            stream.writer.write(data[start : start + size])
            await asyncio.sleep(0)
            await stream.writer.drain()


@dataclass
class _Departure:
    source: Source
    message: LanMessage
    transfer: Transfer
    """Shared with `cancel`, which ends it in place."""
    shown: TransferState = "waiting"
    moved: int = 0
    nudge: asyncio.Event = field(default_factory=asyncio.Event)
    attempt: "asyncio.Task[None] | None" = None


class Sending:
    def __init__(self, office: "Office", records: Records) -> None:
        self._office = office
        self._records = records
        self._departures: dict[tuple[str, str], _Departure] = {}
        self._turns: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_AT_ONCE))
        self._news = asyncio.Event()
        self.unannounced: set[str] = set()
        """Sources whose messages are about to be written."""

    def nudge(self, person: str | None = None) -> None:
        self._news.set()
        for departure in self._departures.values():
            if departure.transfer.person == person:
                departure.nudge.set()

    def waiting(self) -> set[str]:
        """The messages of the files that someone still waits for."""
        under_way = {one.message.id for one in self._departures.values() if one.transfer.state not in ENDED}
        not_begun = {source.message for source in self._records.unsettled()} - {key for key, _ in self._departures}
        return under_way | not_begun

    def progress(self, message: LanMessage, person: str) -> LanProgress:
        assert message.attachment
        state, moved = self._records.transfer(message.id, person).state, 0
        if state not in ENDED and (departure := self._departures.get((message.id, person))):
            state, moved = departure.shown, departure.moved
        if state == "waiting" and self._office.switches.pause_files:
            state = "paused"
        return LanProgress(person=person, state=state, moved=message.attachment.size if state == "done" else moved)

    async def cancel(self, message: LanMessage) -> None:
        for receipt in message.receipts:
            departure = self._departures.get((message.id, receipt.person))
            transfer = departure.transfer if departure else self._records.transfer(message.id, receipt.person)
            if transfer.state not in ENDED:
                transfer.state = "cancelled"
                if departure and departure.attempt:
                    departure.attempt.cancel()
                await self._records.keep(transfer)
                self.nudge(receipt.person)
        self._office.changed(message.room)

    async def run(self) -> None:
        begun: set[str] = set()
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._news.clear()
                waiting = [source for source in self._records.unsettled() if source.message not in self.unannounced]
                for source in waiting:
                    if source.message not in begun:
                        tasks.create_task(self._see_through(source))
                begun = {source.message for source in waiting}
                await self._news.wait()

    async def _see_through(self, source: Source) -> None:
        if message := self._office.messages.get(source.message):
            async with asyncio.TaskGroup() as tasks:
                for receipt in message.receipts:
                    tasks.create_task(self._deliver(source, message, receipt.person))
        await self._release(source, message)
        source.settled = True
        await self._records.keep(source)

    async def _release(self, source: Source, message: LanMessage | None) -> None:
        """Our copy of an upload goes when nobody needs it. A small one stays, to be seen in the conversation."""
        if message and message.attachment:
            states = {self._records.transfer(message.id, receipt.person).state for receipt in message.receipts}
            if message.attachment.size <= _KEPT_COPY_BYTES or not states <= ENDED:
                return
        if (path := Path(source.path)).parent == self._office.folder / "outgoing" and path.stem == source.message:
            await asyncio.to_thread(path.unlink, missing_ok=True)

    async def _deliver(self, source: Source, message: LanMessage, person: str) -> None:
        transfer = self._records.transfer(message.id, person)
        departure = self._departures[message.id, person] = _Departure(source, message, transfer)
        stored = replace(transfer)
        delay = 0.05  # The message itself is only a moment ahead or behind.
        try:
            while not transfer.agreed:
                departure.nudge.clear()
                before = departure.moved
                departure.attempt = attempt = asyncio.create_task(self._attempt(departure))
                try:
                    await asyncio.wait([attempt])
                finally:
                    attempt.cancel()
                    await asyncio.wait([attempt])
                if not attempt.cancelled() and (error := attempt.exception()):
                    if not isinstance(error, BaseError | OSError | EOFError | asyncssh.Error):
                        raise error
                    log.debug("The transfer %s was interrupted: %r", message.id, error)
                    self._show(departure, "waiting")
                if transfer.state in ENDED and transfer != stored:
                    await self._records.keep(stored := replace(transfer))
                    self._office.changed(message.room)
                    await self._release(source, message)
                delay = min(0.05 if departure.moved > before else delay * 2, RETRY_SECONDS)
                if not transfer.agreed:
                    await wait_up_to(delay, departure.nudge)
        finally:
            del self._departures[message.id, person]

    async def _attempt(self, departure: _Departure) -> None:
        transfer, office = departure.transfer, self._office
        message = office.messages.get(transfer.message)
        receipt = next((r.state for r in message.receipts if r.person == transfer.person), None) if message else None
        transfer.agreed = not office.people.is_friend(transfer.person)  # Nobody is left to agree with.
        if transfer.state not in ENDED and (transfer.agreed or receipt == "undelivered"):
            transfer.state = "cancelled"
        if transfer.agreed or receipt == "waiting" or not office.link.is_online(transfer.person):
            self._show(departure, "waiting")
            return
        if transfer.state not in ENDED and not await self._is_intact(departure):
            transfer.state = "gone"
        if transfer.state in ENDED:
            await self._offer(departure)
        else:
            async with self._turns[transfer.person]:
                await self._offer(departure)

    async def _is_intact(self, departure: _Departure) -> bool:
        """A file that was only touched, or moved away and back, is still the one that was announced."""
        source, announced = departure.source, departure.message.attachment
        assert announced
        if (stamp := stamp_of(source.path)) != source.stamp:
            with suppress(OSError):
                if await in_thread(lambda: fingerprint(Path(source.path))) == (announced.size, announced.sha256):
                    source.stamp = stamp
                    await self._records.keep(source)
        return stamp == source.stamp

    async def _offer(self, departure: _Departure) -> None:
        transfer = departure.transfer
        wish: TransferState = "paused" if self._office.switches.pause_files else "moving"
        wish = transfer.state if transfer.state in ENDED else wish
        async with self._office.link.open(transfer.person, KIND) as stream:
            await stream.send(Offer(transfer.message, wish))
            answer: Answer = await stream.receive(Answer)
            if answer.state == wish == "moving":
                answer = await self._pour(departure, stream, answer)
            # Before the channel closes, which may fail. The receiver's ending wins: it has the file, or has not.
            if answer.state in ENDED:
                transfer.state, transfer.agreed = answer.state, True
            else:
                self._show(departure, "paused" if answer.state == "moving" else answer.state)

    async def _pour(self, departure: _Departure, stream: "Stream", answer: Answer) -> Answer:
        """Keeps only a little ahead of the receiver's disk, so that a pause or a cancellation wastes little."""
        source, announced = departure.source, departure.message.attachment
        assert announced
        pace = Pace(self._office, departure.message.room)
        self._show(departure, "moving")
        with open_regular(Path(source.path)) as file:
            sent = file.seek(min(answer.offset, announced.size))
            while answer.state == "moving":
                departure.moved = min(answer.offset, sent)
                pace.moved()
                while sent < announced.size and sent - departure.moved < AHEAD:
                    data = await asyncio.to_thread(file.read, min(announced.size - sent, BLOCK))
                    # What was written to the file since is not what the user chose to send.
                    if not data or stamp_of(source.path) != source.stamp:
                        return Answer("waiting")
                    if self._office.switches.pause_files:
                        return Answer("paused")
                    await _write(stream, data)
                    sent += len(data)
                answer = await stream.receive(Answer, seconds=STALL_SECONDS)
        return answer

    def _show(self, departure: _Departure, state: TransferState) -> None:
        if departure.shown != state:
            departure.shown = state
            self._office.changed(departure.message.room)
