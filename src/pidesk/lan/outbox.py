"""Carries waiting messages to each friend in order. The next leaves only once the one before has its receipt."""

import asyncio
import logging
import math
import time
from functools import partial
from typing import TYPE_CHECKING

from pidesk.errors import StateError
from pidesk.lan import mailbox
from pidesk.lan.letters import KIND, Receipt
from pidesk.lan.wire import Unreachable
from pidesk.runtime.waiting import wait_up_to

if TYPE_CHECKING:
    from pidesk.lan.office import Office

log = logging.getLogger("pidesk")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 15.0


class Outbox:
    def __init__(self, office: "Office") -> None:
        self._office = office
        self._stirred = asyncio.Event()
        self._couriers: dict[str, asyncio.Event] = {}
        """One for each person to whom something is owed. The event ends its pause."""
        office.link.on_online.append(self.stir)
        office.people.on_change.append(self.stir)

    def stir(self, person: str) -> None:
        self._stirred.set()
        if wake := self._couriers.get(person):
            wake.set()

    async def run(self) -> None:
        office = self._office
        self._couriers.clear()
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._stirred.clear()
                await self._expire()
                waiting = mailbox.owed(office.database.reader, "waiting")
                in_doubt = filter(office.link.is_online, mailbox.owed(office.database.reader, "expired"))
                for person in {*waiting, *in_doubt} - self._couriers.keys():
                    if office.people.is_friend(person):
                        self._couriers[person] = wake = asyncio.Event()
                        tasks.create_task(self._courier(person, wake))
                # Timers stand still while the machine sleeps, so the clock is read again and again.
                await wait_up_to(_LONGEST_PAUSE if waiting else None, self._stirred)

    async def _expire(self) -> None:
        for person, first in mailbox.owed(self._office.database.reader, "waiting").items():
            until = time.time() if self._office.people.is_friend(person) else math.inf
            if first <= until:
                for room in await self._office.database.write(partial(mailbox.expire, person=person, until=until)):
                    self._office.changed(room)

    async def _courier(self, person: str, wake: asyncio.Event) -> None:
        office, pause = self._office, _FIRST_PAUSE
        while office.people.is_friend(person) and mailbox.next_for(office.database.reader, person, time.time()):
            wake.clear()
            try:
                if office.link.is_online(person) and await self._deliver(person):
                    continue
            except Unreachable as error:
                log.debug("Messages wait: %s", error)
            except StateError as error:
                log.warning("A receipt was not noted, and is asked for again: %s", error)
            await wait_up_to(pause, wake)
            pause = min(2 * pause, _LONGEST_PAUSE)
        del self._couriers[person]

    async def _deliver(self, person: str) -> bool:
        """Whether they took all that there is."""
        database = self._office.database
        async with self._office.link.open(person, KIND) as stream:
            while request := mailbox.next_for(database.reader, person, time.time()):
                await stream.send(request)
                receipt: Receipt = await stream.receive(Receipt)
                if receipt.outcome == "later":
                    return False
                room = await database.write(
                    partial(mailbox.settle, person=person, id=request.id, outcome=receipt.outcome)
                )
                self._office.changed(room)
        return True
