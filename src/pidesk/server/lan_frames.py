"""The frames by which a page follows colleagues."""

import asyncio
from typing import Literal

from pydantic import BaseModel

from pidesk.server.tap import FollowingTap
from pidesk.sessions.colleagues.views import LanPerson, LanStatus
from pidesk.transcript.items import View

_PAUSE = 0.05


class WatchLan(BaseModel):
    type: Literal["watch_lan"]
    on: bool = True
    """False ends it."""


class LanNews(View):
    """Sent at once, and then whenever something has changed."""

    type: Literal["lan_news"] = "lan_news"
    status: LanStatus
    people: list[LanPerson]
    unread: dict[str, int]
    """By room."""
    rooms: list[str]
    """Those whose messages or transfers have changed since the frame before."""


class LanTap(FollowingTap[LanNews]):
    def apply(self, frame: WatchLan) -> None:
        self.close()
        if frame.on:
            self._task = asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        colleagues, due, rooms = self.desk.colleagues, asyncio.Event(), set[str]()

        def note(room: str | None) -> None:
            rooms.update([room] if room else [])
            due.set()

        await colleagues.resumed()
        colleagues.watchers.add(note)
        try:
            while True:
                due.clear()
                office = colleagues.open_office
                self._news = LanNews(
                    status=colleagues.status(),
                    people=office.people.all() if office else [],
                    unread=office.messages.unread() if office else {},
                    rooms=sorted(rooms.union(self._news.rooms if self._news else [])),
                )
                rooms.clear()
                self.wake.set()
                await asyncio.sleep(_PAUSE)
                await due.wait()
        finally:
            colleagues.watchers.discard(note)
