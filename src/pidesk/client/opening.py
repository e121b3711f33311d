"""What `PiClient.open`, `build` and `attach` return."""

from collections.abc import Coroutine, Generator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pidesk.client.client import PiClient


class Opening(Coroutine[Any, Any, "PiClient"]):
    """Await it, or use it in `async with`, which also closes the client."""

    def __init__(self, opening: Coroutine[Any, Any, "PiClient"]) -> None:
        self._opening = opening

    def __await__(self) -> Generator[Any, None, "PiClient"]:
        return self._opening.__await__()

    def send(self, value: Any) -> Any:
        return self._opening.send(value)

    def throw(self, *error: Any) -> Any:
        return self._opening.throw(*error)

    def close(self) -> None:
        self._opening.close()

    async def __aenter__(self) -> "PiClient":
        self._client = await self._opening
        return self._client

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()
