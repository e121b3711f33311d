"""Naming a session. Only pi writes into its file, so a name waits among the marks until pi is there."""

import asyncio
from contextlib import suppress
from functools import partial

from pidesk.client import PiClient
from pidesk.errors import BaseError
from pidesk.history.summary import Summary, one_line
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.listing import Listing
from pidesk.sessions.live import LiveSession
from pidesk.sessions.marks import Mark, Marks, naming
from pidesk.sessions.views import ProblemError


class Names:
    def __init__(self, listing: Listing, marks: Marks) -> None:
        self._listing = listing
        self._marks = marks
        self._checked = 0
        self._turn = asyncio.Lock()
        """Or a name that pi is still writing would pass for later than the one given just after it."""

    async def give(self, handle: str, name: str, conversation: Conversation | None) -> None:
        if not conversation and not await self._listing.find(handle):
            raise ProblemError("no_session", handle)
        async with self._turn:
            replaces = naming(await self._fresh(handle))
            await self._marks.change([handle], lambda _, m: vars(m).update(name=one_line(name), replaces=replaces))

    async def tell(self, handle: str, client: PiClient) -> None:
        if not self._marks.of(handle).name:
            return
        async with self._turn:
            summary = await self._fresh(handle)
            if name := self._marks.of(handle).pending_name(summary):
                with suppress(TimeoutError):  # One stuck pi must not hold up the naming of other sessions.
                    async with asyncio.timeout(5):
                        await client.set_session_name(name)
                await self._fresh(handle)

    async def tell_live(self, session: LiveSession) -> None:
        with suppress(BaseError):  # The name still waits for the next pi.
            async with session.writing() as agent:
                await self.tell(session.conversation.id or "", agent.client)

    def show(self, conversation: Conversation) -> None:
        handle = conversation.id or ""
        summary = self._listing.snapshot.sessions.get(handle)
        title = self._marks.of(handle).pending_name(summary) or (summary.title if summary else conversation.title)
        if title != conversation.title:
            conversation.title = title
            conversation.changed()

    def drop_overtaken(self) -> None:
        """Forget the names that pi has stored, or that a later one has replaced."""
        snapshot = self._listing.snapshot
        if self._checked == snapshot.edition:
            return
        self._checked = snapshot.edition
        for handle, mark in [item for item in self._marks.all.items() if item[1].name]:
            if (summary := snapshot.sessions.get(handle)) and not mark.pending_name(summary):
                self._marks.change_soon(handle, partial(_drop_name, summary))

    async def _fresh(self, handle: str) -> Summary | None:
        if known := self._listing.snapshot.sessions.get(handle):
            await self._listing.refresh({known.path})
        return self._listing.snapshot.sessions.get(handle)


def _drop_name(summary: Summary, mark: Mark) -> None:
    if not mark.pending_name(summary):
        mark.name = mark.replaces = ""
