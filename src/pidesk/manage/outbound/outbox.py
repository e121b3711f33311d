"""Keeps the latest parcels, in memory only, between their preview and their delivery."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pidesk.errors import BaseError, FeatureError
from pidesk.manage.home import Home
from pidesk.manage.jobs import Job, JobView
from pidesk.manage.outbound.delivery import deliver
from pidesk.manage.outbound.parcels import Parcel
from pidesk.models.lines import Json

_KEPT = 4


class Outbox:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._parcels: dict[str, Parcel] = {}

    def pack(self, packing: Callable[[], Awaitable[Parcel]]) -> JobView:
        """The job's result is the parcel's id."""

        async def work(job: Job) -> str:
            parcel = await packing()
            self._parcels = dict([*self._parcels.items(), (parcel.id, parcel)][-_KEPT:])
            return parcel.id

        return self._home.jobs.start(work)

    def get(self, parcel_id: str) -> Parcel:
        if parcel := self._parcels.get(parcel_id):
            return parcel
        raise FeatureError("no_parcel")

    def send(self, parcel_id: str) -> JobView:
        """A parcel leaves once. After a failure it can be sent again, or saved."""
        parcel = self.get(parcel_id)

        async def work(job: Job) -> Json:
            if parcel.leaving:
                raise FeatureError("no_parcel")
            parcel.leaving = True
            try:
                delivered = await deliver(self._home, parcel)
            except BaseException:
                parcel.leaving = False
                raise
            self._parcels.pop(parcel_id, None)
            await _note(parcel, "upload")
            return delivered.model_dump()

        return self._home.jobs.start(work)

    async def zipped(self, parcel_id: str) -> tuple[str, bytes]:
        """A bug report's archive, and its name."""
        if (parcel := self.get(parcel_id)).way != "bug":
            raise FeatureError("no_parcel")
        await _note(parcel, "zip")
        return f"pi-bug-report-{parcel.note['id']}.zip", await asyncio.to_thread(parcel.zipped)


async def _note(parcel: Parcel, delivery: str) -> None:
    """As pi does. The report is out whether or not its session can be written."""
    if parcel.note and parcel.session.agent and parcel.session.conversation.reading.path:
        with suppress(BaseError):
            async with parcel.session.writing() as agent:
                await agent.client.append_entry("pi.bug-report", parcel.note | {"delivery": delivery})
