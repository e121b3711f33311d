"""A stream of events that holds only its request's answer is sent as plain JSON, which costs a client less.

For the handshake protocols, the `mcp` package offers only all streams, or all JSON without progress and dialogs.
"""

import re

from starlette.datastructures import MutableHeaders
from starlette.types import Message, Send

_ANSWER = re.compile(rb'event: message\r\ndata: (\{"jsonrpc":"2\.0","id":[^,]+,"(?:result|error)":.*\})\r\n\r\n')


class PlainAnswers:
    """The `send` of one POST. Anything else that comes first, such as progress or a ping, opens the stream."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._start: Message | None = None
        self._answer: bytes | None = None

    async def __call__(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            if MutableHeaders(scope=message).get("content-type", "").startswith("text/event-stream"):
                self._start = message
                return
        elif self._start and self._answer:
            if message.get("more_body"):  # A ping.
                return
            headers = MutableHeaders(scope=self._start)
            headers.update({"content-type": "application/json", "content-length": str(len(self._answer))})
            await self._send(self._start)
            message = {**message, "body": self._answer}
        elif self._start:
            if found := _ANSWER.fullmatch(message.get("body", b"")):
                self._answer = found[1]
                return
            start, self._start = self._start, None
            await self._send(start)
        await self._send(message)
