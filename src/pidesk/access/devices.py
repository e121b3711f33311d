"""The browsers that are signed in. Each use asks the database, so servers that share a state folder agree."""

import asyncio
import hashlib
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from pidesk.access.caller import Caller, Place
from pidesk.access.visit import Device
from pidesk.errors import StateError
from pidesk.runtime.waiting import wait_up_to
from pidesk.store.state import Shelf, State

Way = Literal["token", "pairing", "passphrase"]
MOST = 32
"""For each way in and each listener, so that a script with the token never pushes a phone out."""
UNSEEN_DAYS = 90
UNLOCK_SECONDS = 600
_NOTE_SECONDS = 60
_LOOK_SECONDS = 1


class Record(BaseModel):
    way: Way | None = None
    seal: str = ""
    """Ties it to the token or passphrase by which it came."""
    outside: bool = False
    name: str = ""
    place: Place = "machine"
    address: str = ""
    seen: float = 0


class Devices:
    def __init__(self, folder: Path, secret_of: Callable[[Way], str]) -> None:
        """`secret_of` gives what a way in rests on now. When that changes, those who came that way are out."""
        self._shelf = Shelf(State(folder), "devices", Record, lenient=True)
        self._secret_of = secret_of
        self._present: dict[str, Device] = {}
        self._changed = asyncio.Event()

    def all(self) -> dict[str, Record]:
        """By id, the last seen first."""
        records = sorted(self._shelf.all().items(), key=lambda item: -item[1].seen)
        return {key: record for key, record in records if self._holds(key, record)}

    def knows(self, device_id: str) -> bool:
        return self._holds(device_id, self._shelf.get(device_id))

    def find(self, cookie: str, *, outside: bool) -> Device | None:
        record = self._shelf.get(key := _digest(cookie))
        if not self._holds(key, record) or record.outside != outside:
            return None
        return self._relock(self._present.setdefault(key, Device(key)))

    async def add(self, caller: Caller, way: Way, secret: str) -> str:
        """Returns its cookie, of which only the hash is kept, as its id."""
        key = _digest(cookie := secrets.token_urlsafe(32))

        def fill(record: Record) -> None:
            record.way, record.seal, record.outside = way, _digest(key + secret), caller.outside
            record.name = caller.name
            _note(record, caller)

        await self._shelf.change(key, fill)
        alike = [item for item in self._shelf.all().items() if (item[1].way, item[1].outside) == (way, caller.outside)]
        alike.sort(key=lambda item: (self._holds(*item), item[1].seen))
        if surplus := alike[:-MOST]:
            await self.sign_out(*(key for key, _ in surplus))
        return cookie

    async def sign_out(self, *ids: str) -> None:
        for key in ids:
            await self._shelf.remove(key)
            self._present.pop(key, None)
        self._changed.set()
        self._changed = asyncio.Event()

    def unlock(self, device: Device, passphrase_hash: str) -> None:
        device.unlocked_until, device.unlocked_by = time.time() + UNLOCK_SECONDS, passphrase_hash

    async def note_seen(self, device: Device, caller: Caller) -> None:
        if abs(time.time() - self._shelf.get(device.id).seen) > _NOTE_SECONDS:
            with suppress(StateError):  # A full disk is no reason to turn anyone away.
                await self._shelf.change(device.id, lambda record: _note(record, caller))

    async def until_signed_out(self, device: Device, caller: Caller) -> None:
        """At once if this server did it. What another process did shows within a second."""
        while self.knows(device.id):
            changed = self._changed
            await self.note_seen(self._relock(device), caller)
            await wait_up_to(_LOOK_SECONDS, changed)

    def _holds(self, key: str, record: Record) -> bool:
        if not record.way or time.time() - record.seen > UNSEEN_DAYS * 86400:
            return False
        return record.seal == _digest(key + self._secret_of(record.way))

    def _relock(self, device: Device) -> Device:
        if device.is_unlocked and device.unlocked_by != self._secret_of("passphrase"):
            device.unlocked_until = 0
        return device


def _note(record: Record, caller: Caller) -> None:
    if record.way:  # Or it was signed out meanwhile, and must leave nothing behind.
        record.seen, record.place, record.address = time.time(), caller.place, caller.address


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]
