"""Files between friends. A message announces each, and its bytes follow under that message's id."""

import asyncio
import secrets
import shutil
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pidesk.errors import FeatureError
from pidesk.lan.inbox import safe_name
from pidesk.lan.letters import Attachment
from pidesk.lan.receiving import Receiving
from pidesk.lan.sending import Sending, fingerprint
from pidesk.lan.transfer_records import KIND, Records, Source
from pidesk.runtime.threads import in_thread
from pidesk.sessions.colleagues.files import LanTransfer, TransferState
from pidesk.sessions.colleagues.messages import LanMessage
from pidesk.store.database import private_folder
from pidesk.workspace.files.disk import absolute, printable, refusing, stamp_of
from pidesk.workspace.files.reading import IMAGES

if TYPE_CHECKING:
    from pidesk.lan.office import Office

MOST_WAITING = 200
_FREE_AFTER_UPLOAD = 10**9
_SWEEP_SECONDS = 3600
_LIVELIEST_FIRST: list[TransferState] = ["moving", "no_space", "paused", "waiting", "corrupt", "gone", "done"]


class Transfers:
    def __init__(self, office: "Office") -> None:
        self._office = office
        self._records = Records(office)
        self._receiving = Receiving(office, self._records)
        self._sending = Sending(office, self._records)
        self._copying: set[Path] = set()
        self._admitted: list[str] = []
        office.link.serve(KIND, self._receiving.serve)
        office.link.on_online.append(self._sending.nudge)

    async def run(self) -> None:
        for path in (self._office.folder / "outgoing").glob("*"):
            if path not in self._copying and not self._records.source(path.stem):  # A crash cut its upload off.
                await asyncio.to_thread(path.unlink, missing_ok=True)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._sending.run())
            while True:
                await self._receiving.sweep()
                await asyncio.sleep(_SWEEP_SECONDS)

    async def send_file(self, room: str, path: Path, *, by_agent: bool = False, key: str | None = None) -> LanTransfer:
        """The file is not copied, so it must stay as it is until it has arrived."""
        with self._place(room, key := key or secrets.token_hex(12)):
            source = absolute(str(Path(path).absolute()))
            return await self._announce(room, key, source, Path(path).name, "file", by_agent)

    async def send_upload(
        self, room: str, name: str, chunks: AsyncIterator[bytes], kind: Literal["file", "session"] = "file"
    ) -> LanTransfer:
        with self._place(room, key := secrets.token_hex(12)):
            return await self._copy(room, key, name, chunks, kind)

    async def _copy(
        self, room: str, key: str, name: str, chunks: AsyncIterator[bytes], kind: Literal["file", "session"]
    ) -> LanTransfer:
        path = self._office.folder / "outgoing" / f"{key}{Path(safe_name(name)).suffix}"
        self._copying.add(path)
        try:
            with refusing(Path(safe_name(name))), (private_folder(path.parent) / path.name).open("xb") as file:
                async for chunk in chunks:
                    self.check_space(name, len(chunk))
                    await asyncio.to_thread(file.write, chunk)
            return await self._announce(room, key, path, name, kind)
        finally:
            self._copying.remove(path)
            if key not in self._sending.unannounced and not self._records.source(key):
                path.unlink(missing_ok=True)

    def check_space(self, name: str, size: int) -> None:
        """Refuses `size` more bytes of an upload, if they would leave too little of the disk."""
        if shutil.disk_usage(private_folder(self._office.folder)).free - size < _FREE_AFTER_UPLOAD:
            raise FeatureError("lan_no_room", safe_name(name))

    async def cancel(self, message_id: str) -> None:
        """What has arrived whole stays."""
        message = self._message(message_id)
        await (self._sending if message.mine else self._receiving).cancel(message)

    def views(self, message_ids: Iterable[str]) -> dict[str, LanTransfer]:
        """Messages with no attachment are left out."""
        messages = (self._office.messages.get(key) for key in message_ids)
        return {message.id: self._view(message) for message in messages if message and message.attachment}

    def path_of(self, message_id: str) -> Path:
        if path := self._whole(self._message(message_id)):
            return path
        raise FeatureError("lan_no_file")

    @contextmanager
    def _place(self, room: str, key: str) -> Iterator[None]:
        """A file counts as waiting from its first byte, so that those which start together see each other."""
        self._office.messages.check_writable(room)
        if len({*self._sending.waiting(), *self._sending.unannounced, *self._admitted}) >= MOST_WAITING:
            raise FeatureError("lan_too_many_files", MOST_WAITING)
        self._admitted.append(key)
        try:
            yield
        finally:
            self._admitted.remove(key)

    async def _announce(
        self, room: str, key: str, path: Path, name: str, kind: Literal["file", "session"], by_agent: bool = False
    ) -> LanTransfer:
        stamp = stamp_of(path)
        with refusing(path):
            size, sha256 = await in_thread(lambda: fingerprint(path))
        if stamp_of(path) != stamp:
            raise FeatureError("bad_file", printable(path.name), "It is being written. Send it when it is complete.")
        attachment = Attachment(kind=kind, name=safe_name(name), size=size, sha256=sha256)

        async def store() -> LanTransfer:
            self._sending.unannounced.add(key)
            try:
                await self._records.keep(Source(key, str(path), stamp))
                return self._view(await self._office.messages.send(room, "", by_agent, id=key, attachment=attachment))
            finally:
                self._sending.unannounced.remove(key)
                self._sending.nudge()

        # Both are stored, or neither, even if the caller gives up.
        return await asyncio.shield(store())

    def _message(self, key: str) -> LanMessage:
        message = self._office.messages.get(key)
        if not message or not message.attachment:
            raise FeatureError("lan_no_file")
        return message

    def _whole(self, message: LanMessage) -> Path | None:
        if message.mine:
            source = self._records.source(message.id)
            return Path(source.path) if source and stamp_of(source.path) == source.stamp else None
        transfer = self._records.transfer(message.id, message.author)
        path = Path(transfer.path) if transfer.state == "done" and transfer.path else None
        return path if path and path.is_file() and not path.is_symlink() else None

    def _view(self, message: LanMessage) -> LanTransfer:
        assert message.attachment
        if message.mine:
            people = [self._sending.progress(message, receipt.person) for receipt in message.receipts]
        else:
            people = [self._receiving.progress(message)]
        states = {one.state for one in people}
        state: TransferState = next((state for state in _LIVELIEST_FIRST if state in states), "cancelled")
        path = self._whole(message)
        return LanTransfer(
            message=message.id,
            kind=message.attachment.kind,
            incoming=not message.mine,
            name=safe_name(message.attachment.name),
            size=message.attachment.size,
            state=state,
            moved=min((one.moved for one in people if one.state == state), default=0),
            people=people,
            path=str(path) if path else None,
            image=bool(path and path.suffix.lower() in IMAGES),
        )
