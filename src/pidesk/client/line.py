"""RPC over the companion's socket, for a pi that we have no pipes to."""

from typing import TYPE_CHECKING

from pidesk.errors import ClientClosedError, PiExitedError
from pidesk.extensions.channel import Channel
from pidesk.runtime.process import OVERLONG

if TYPE_CHECKING:
    from pidesk.runtime.detached import DetachedPi


class SharedLine:
    def __init__(self, channel: Channel, process: "DetachedPi | None" = None) -> None:
        """With `process`, pi is ours to end."""
        self.process = process
        self._channel = channel
        if process:
            process.on_exit = channel.end_unconnected

    async def read_line(self) -> bytes:
        if line := await self._channel.lines.get():
            return line
        if self._channel.overrun and self.process:
            self.process.kill()
        ended = await self.process.ended() if self.process else PiExitedError(None)
        raise PiExitedError(ended.exit_code, OVERLONG) if self._channel.overrun else ended

    async def write_line(self, line: str) -> None:
        await self._channel.send_line(line)

    def leave(self) -> None:
        """`close` will not end pi."""
        if self.process:
            self.process.leave()
        self.process = None

    async def close(self) -> None:
        if self.process:
            await self.process.close()
        else:  # At once, or the dialogs that we give up would count as answered.
            self._channel.end(ClientClosedError("This pi client is closed."))
