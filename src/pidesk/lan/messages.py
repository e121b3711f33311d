"""Conversations with friends and groups: writing, receiving, reading and searching."""

import asyncio
import logging
import re
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from pidesk.errors import FeatureError, StateError
from pidesk.lan import mailbox
from pidesk.lan.groups import listeners
from pidesk.lan.letters import ID_PATTERN, KIND, MOST_BYTES, Attachment, Enquiry, Letter, Outcome, Receipt
from pidesk.lan.outbox import Outbox
from pidesk.lan.wire import Stream, Unreachable
from pidesk.notes.inbox import well_formed
from pidesk.notify.wording import Happening
from pidesk.sessions.colleagues.messages import LanAttachment, LanHistory, LanMessage, LanReceipt, LanRoom, Progress

if TYPE_CHECKING:
    from pidesk.lan.office import Office

__all__ = ["Attachment", "Messages"]
log = logging.getLogger("pidesk")
_LARGEST_RECORD = 2 * MOST_BYTES
_WORST_FIRST: tuple[Progress, ...] = ("waiting", "undelivered", "delivered")


class Messages:
    def __init__(self, office: "Office") -> None:
        self._office = office
        self._reader = office.database.reader
        self._outbox = Outbox(office)
        office.link.serve(KIND, self._serve)

    async def run(self) -> None:
        await self._outbox.run()

    async def send(
        self, room: str, text: str, by_agent: bool = False, id: str | None = None, attachment: Attachment | None = None
    ) -> LanMessage:
        """Returns once it is on this machine's disk. The same `id` twice is one message."""
        text = well_formed(text)
        if len(text.encode()) > MOST_BYTES:
            raise FeatureError("lan_too_long", f"{MOST_BYTES // 1024} KB")
        if not text.strip() and not attachment:
            raise FeatureError("lan_empty")
        if id is None:
            id = secrets.token_hex(16)
        elif not re.match(ID_PATTERN, id):
            raise FeatureError("bad_request", detail="id: it must have from 1 to 64 of a-z, 0-9, - and _")
        if not mailbox.find(self._reader, id):
            people = self.check_writable(room)
            letter = Letter(id, text, time.time(), by_agent, attachment, mailbox.charter_of(self._reader, room))
            try:  # What the other side cannot decode would hold up all that follows it.
                msgspec.convert(msgspec.to_builtins(letter), Letter)
            except msgspec.ValidationError as error:
                raise FeatureError("bad_request", detail=error) from error
            await self.post(room, letter, people)
        message = self.get(id)
        if not message or not message.mine or (message.room, message.text) != (room, text):
            raise FeatureError("bad_request", detail="id: another message has it. Choose a new one")
        return message

    def check_writable(self, room: str) -> list[str]:
        """Returns who would get a message."""
        office = self._office
        office.require_on()
        if group := office.groups.get(room):
            if group.left or not (people := listeners(group)):
                raise FeatureError("lan_left" if group.left else "lan_alone", group.name)
        elif office.people.is_friend(room):
            people = [room]
        else:
            raise FeatureError("lan_not_friend", office.people.name_of(room))
        mailbox.check_outbox(self._reader, people)
        return people

    async def post(self, room: str, letter: Letter, people: list[str]) -> None:
        """Stores and queues a letter that has been checked."""
        me = self._office.me.id

        async def work() -> None:
            await self._office.database.write(partial(mailbox.post, room=room, me=me, letter=letter, people=people))
            for person in people:
                self._outbox.stir(person)
            self._office.changed(room)

        # What is stored must be sent, even if the caller has given up.
        await asyncio.shield(work())

    def get(self, id: str) -> LanMessage | None:
        kept = mailbox.find(self._reader, id)
        return self._view(kept) if kept else None

    def history(self, room: str, before: int | None = None, limit: int = 50) -> list[LanMessage]:
        """The last ones before that place, oldest first."""
        return [self._view(kept) for kept in mailbox.latest(self._reader, room, before, max(limit, 0))]

    def page(self, room: str, before: int | None = None, limit: int = 50) -> LanHistory:
        messages = self.history(room, before, limit)
        earlier = messages and mailbox.latest(self._reader, room, messages[0].place, 1)
        return LanHistory(messages=messages, before=messages[0].place if earlier else None)

    async def search(self, query: str, limit: int = 100) -> list[LanMessage]:
        """Those whose text or file name holds every word, newest first."""

        def scan() -> list[mailbox.Kept]:
            # On the shared connection, a long scan would hold up the loop's reads.
            with closing(sqlite3.connect(self._office.database.path)) as database:
                return mailbox.search(database, well_formed(query), limit)

        return [self._view(kept) for kept in await asyncio.to_thread(scan)]

    def unread(self) -> dict[str, int]:
        """By room. Rooms with none are left out."""
        return mailbox.unread(self._reader)

    async def mark_read(self, room: str, through: int | None = None) -> None:
        marking = partial(mailbox.mark_read, room=room, through=through)
        if room in self.unread() and await self._office.database.write(marking):
            self._office.changed(room)

    def rooms(self) -> list[LanRoom]:
        """Of friends, of groups, and of whoever has a history. The one with the latest message leads."""
        office, unread = self._office, self.unread()

        def view(room: str) -> LanRoom:
            group = office.groups.get(room)
            return LanRoom(
                id=room,
                name=group.name if group else office.people.name_of(room),
                group=group,
                writable=not group.left if group else office.people.is_friend(room),
                unread=unread.get(room, 0),
                last=next(iter(self.history(room, limit=1)), None),
            )

        rooms = {*filter(office.people.is_friend, office.people.ids()), *mailbox.rooms(self._reader)}
        return sorted(map(view, rooms), key=lambda room: (-room.last.place if room.last else 0, room.name, room.id))

    async def _serve(self, person: str, stream: Stream) -> None:
        with suppress(Unreachable):  # Also how an exchange ends.
            while True:
                request: Letter | Enquiry = await stream.receive(Letter | Enquiry, limit=_LARGEST_RECORD)
                if not self._office.people.is_friend(person):
                    return
                await stream.send(Receipt(await asyncio.shield(self._answer(person, request))))

    async def _answer(self, person: str, request: Letter | Enquiry) -> Outcome:
        if isinstance(request, Letter):  # A clock that is ahead must not date a message in the future.
            request = msgspec.structs.replace(request, at=min(request.at, time.time()))
        try:
            outcome, new = await self._office.database.write(
                partial(mailbox.answer, me=self._office.me.id, author=person, letter=request)
            )
        except StateError as error:
            log.warning("A colleague's message stays with its sender for now: %s", error)
            return "later"
        if new and (message := self.get(request.id)):
            self._arrived(message)
        return outcome

    def _arrived(self, message: LanMessage) -> None:
        office = self._office
        office.changed(message.room)
        if message.event != "left" and not office.switches.quiet:
            gist = message.attachment.name if message.attachment else message.text
            office.announcer.mention(
                Happening("message", title=message.author_name, detail=gist, room=message.room),
                while_true=lambda: office.on and not office.switches.quiet and message.room in self.unread(),
            )

    def _view(self, kept: mailbox.Kept) -> LanMessage:
        me, name_of = self._office.me, self._office.people.name_of
        receipts = [
            LanReceipt(person=person, name=name_of(person), state="undelivered" if state == "expired" else state)
            for person, state in mailbox.copies(self._reader, kept.place).items()
        ]
        states = {receipt.state for receipt in receipts}
        stored = vars(kept).copy()
        stored["attachment"] = kept.attachment and LanAttachment(**msgspec.to_builtins(kept.attachment))
        return LanMessage(
            **stored,
            author_name=me.name if kept.author == me.id else name_of(kept.author),
            mine=kept.author == me.id,
            state=next((state for state in _WORST_FIRST if state in states), None),
            receipts=receipts,
        )
