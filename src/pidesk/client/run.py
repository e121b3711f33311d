"""The events of one prompt, from its sending until pi has settled."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from pidesk import models
from pidesk.client.connection import Connection
from pidesk.client.subscription import Subscription
from pidesk.errors import BaseError, RequestRefuseError
from pidesk.models.lines import Json

# An extension that handled a prompt may start a run a moment later, and pi does not say whether it will.
HANDLED_GRACE = 0.03


class Run(Subscription[models.Event]):
    def __init__(self, connection: Connection, *, joining: bool) -> None:
        """With `joining`, another run goes on, and its events are ours only once pi has taken the prompt."""
        self.guest = joining
        """Leaving must not abort a run that someone else began."""
        self.complete = False
        self.consumer: Callable[[], object] = lambda: self
        """A weak reference to the generator that reads this run."""
        self._joining = joining
        self._awaiting_settle = False
        super().__init__(connection)

    @property
    def over(self) -> bool:
        return self._ended is not None

    def on_response(self, response: Json) -> None:
        """In the reader, so that the end of an earlier run is not taken for ours."""
        if response.get("success") is True:
            disposition = (response.get("data") or {}).get("disposition", "started")
            self._joining = False
            self.guest = self.guest and disposition != "started"
            self._awaiting_settle = disposition != "handled"

    def on_event(self, event: models.Event) -> None:
        if not self._joining:
            super().on_event(event)
            if self._awaiting_settle and event.type == "agent_settled":
                self._finish()

    async def follow(
        self, response: Awaitable[models.Response[Any]], is_running: Callable[[], Awaitable[bool]]
    ) -> None:
        try:
            if not (answer := await response).success:
                raise RequestRefuseError(answer)
            if not self._awaiting_settle and not self.over:
                await asyncio.sleep(HANDLED_GRACE)
                self._awaiting_settle = True
                if not await is_running():
                    self._finish()
        except BaseError as error:
            self.on_end(error)

    def _finish(self) -> None:
        self.complete = not self.over or self.complete
        self.close()
