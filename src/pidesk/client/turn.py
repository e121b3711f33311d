"""One message and its own answer, in a session that others write to as well. Leaving it aborts nothing."""

import asyncio
from collections.abc import AsyncIterator
from typing import Self

from pidesk import models
from pidesk.client.client import PiClient
from pidesk.client.result import result_of
from pidesk.client.run import HANDLED_GRACE
from pidesk.client.subscription import Subscription
from pidesk.errors import BaseError, RequestRefuseError
from pidesk.models.lines import Json


class Turn(Subscription[models.Event]):
    def __init__(self, client: PiClient, text: str, *, steer: bool) -> None:
        self._client, self._text, self._steer = client, text, steer
        self._disposition: str | None = None
        self._queue: list[str] = []
        self._run_before = False
        super().__init__(client._connection)

    @classmethod
    async def send(cls, client: PiClient, text: str, *, steer: bool = False) -> Self:
        """Returns once pi has taken the message. During a run it is queued."""
        turn = cls(client, text, steer=steer)
        turn._run_before = client.state.is_streaming
        response = await client._submit(text, None, "steer" if steer else "followUp", turn._on_response)
        if not response.success:
            raise RequestRefuseError(response)
        return turn

    @property
    def queued(self) -> bool:
        return self._disposition == "queued"

    async def answer(self) -> AsyncIterator[models.Event]:
        """The events from our message until the model has answered it. Raises `ModelError` if it did not."""
        if self.queued:
            await self._until_taken()
        elif self._disposition == "handled" and not await self._started_a_run():
            return
        ends: list[models.Event] = []
        answered = False
        while True:
            match event := await self.get():
                case models.MessageStartEvent(message=models.UserMessage()) if answered:
                    break  # Someone else's follow-up.
                case models.MessageEndEvent(message=models.AssistantMessage() as message):
                    answered = message.stop_reason != "toolUse"
                    ends.append(event)
                case models.AgentSettledEvent():
                    ends.append(event)
                    break
            yield event
        result_of(ends)

    def on_event(self, event: models.Event) -> None:
        if self._disposition:
            super().on_event(event)
        elif isinstance(event, models.QueueUpdateEvent):
            self._queue = event.steering if self._steer else event.follow_up

    def _on_response(self, response: Json) -> None:
        """In the reader, so that nothing of an earlier run is taken for ours."""
        self._disposition = (response.get("data") or {}).get("disposition", "started")

    async def _until_taken(self) -> None:
        """pi's queue holds no ids, only texts: ours as templates and extensions left it, and perhaps others like it."""
        text = self._text if self._text in self._queue or not self._queue else self._queue[-1]
        like_ours = max(1, self._queue.count(text))
        while like_ours:
            match await self.get():
                case models.MessageStartEvent(message=models.UserMessage() as message) if message.text == text:
                    like_ours -= 1
                case models.AgentSettledEvent():
                    raise BaseError(
                        "The run was stopped, or the queue changed, before pi came to the message. "
                        "Look at the session before you send it again."
                    )

    async def _started_a_run(self) -> bool:
        """An extension took the message, and pi does not say whether a run will follow."""
        if self._run_before:
            return False
        await asyncio.sleep(HANDLED_GRACE)
        await self._client.get_state()
        return self._client.state.is_streaming or any(event.type == "agent_start" for event in self._events)
