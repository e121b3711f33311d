"""What a host cannot show goes to "Needs you" in a running workbench. sessions/guests.py is the other end."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from pidesk import models
from pidesk.client import PiClient, server
from pidesk.client.dialogs import Answer
from pidesk.client.names import short_name
from pidesk.errors import BaseError, ClientClosedError
from pidesk.extensions.channel import Call, Channel
from pidesk.hosts.host import CannotCarryError, Setup
from pidesk.screens.keys import ESCAPE

_LOOK_EVERY = 2.0
_TIME_TO_CANCEL = 0.4


class Workbench:
    """One engine's way to the workbench. Nothing is connected until there is something to show.

    Give `attach` each new pi before it is ready (`on_client` of `PiClient.launch`, with `ui="tui"`). Custom screens
    and status text then need no more: a screen that nobody can use is closed, and `remark` is told why.
    """

    def __init__(self, setup: Setup, remark: Callable[[str], object]) -> None:
        self.host_name = setup.host_name
        """As the user reads it. A host that learns its client's name later may set this."""
        self._setup = setup
        self._remark = remark
        self._client: PiClient | None = None
        self._channel: Channel | None = None
        self._connecting = asyncio.Lock()
        self._statuses: dict[str, str] = {}
        self._panels: dict[str, asyncio.Task[None]] = {}
        self._looking: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def attach(self, client: PiClient) -> None:
        self._client = client
        client.listen(self)
        # This reaches pi while it loads, before a workbench can find it and take it for a program's session.
        client.tell_companion("keep", hosted=True)

    async def ask(self, dialog: models.Dialog) -> Answer:
        """Cancelling withdraws the dialog.

        Raises CannotCarryError, whose text ends the sentence "It was declined, as …".
        """
        package = short_name((dialog.model_extra or {}).get("extension", ""))
        answer: Answer = await self._wait_for("dialog", dialog=dialog.to_wire(), package=package)
        return answer

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._channel:
            await self._channel.close(ClientClosedError())

    def on_event(self, event: models.Event) -> None:
        match event:
            case models.UIEvent(name="panel", data={"key": str(key), "extension": str(path), "keys": bool(keys)}):
                if not keys:
                    self._withdraw(key)
                elif key not in self._panels:
                    self._panels[key] = self._spawn(self._offer(key, short_name(path)))
            case models.ScreenEvent(lines=None):
                self._withdraw(event.key)
            case models.ScreenEvent() if event.key in self._panels:
                self._tell("frame", key=event.key, lines=event.lines)
            case models.SetStatusRequest():
                statuses = self._statuses | {event.status_key: event.status_text or ""}
                self._show_statuses({key: text for key, text in statuses.items() if text})

    def on_end(self, reason: BaseError) -> None:
        for key in list(self._panels):
            self._withdraw(key)
        self._show_statuses({})

    def _withdraw(self, key: str) -> None:
        if task := self._panels.pop(key, None):
            task.cancel()

    async def _offer(self, key: str, package: str) -> None:
        """Cancelled when the screen closes by itself."""
        client = self._client
        assert client
        try:
            await self._wait_for("panel", key=key, package=package)
        except CannotCarryError as why:
            self._remark(f"A custom screen of {package or 'a package'} was declined, as {why}.")
        else:
            # Escape first, so that the package can save its state and give its own result for a cancel.
            client.tell_ui("screen_keys", key=key, inputs=[ESCAPE])
            await asyncio.sleep(_TIME_TO_CANCEL)
        client.tell_ui("screen_close", key=key)

    def _show_statuses(self, statuses: dict[str, str]) -> None:
        if statuses != self._statuses:
            self._statuses = statuses
            self._tell("statuses", statuses=statuses)
        if statuses and (not self._looking or self._looking.done()):
            self._looking = self._spawn(self._look_out())

    async def _look_out(self) -> None:
        """A workbench may start at any time, and nothing tells of it."""
        while self._statuses:
            with suppress(CannotCarryError):
                await self._connected()
            await asyncio.sleep(_LOOK_EVERY)

    async def _wait_for(self, method: str, **params: object) -> Any:
        """Asks again after a restart of the workbench."""
        channel = await self._connected()
        while True:
            try:
                reply = await channel.call(method, params)
            except ClientClosedError:
                try:
                    channel = await self._connected()
                except CannotCarryError:
                    raise CannotCarryError("the pidesk workbench stopped before anyone answered") from None
            except BaseError as error:
                raise CannotCarryError(f"the pidesk workbench could not show it ({error})") from error
            else:
                if reply["unseen"]:
                    raise CannotCarryError("nobody saw it in the pidesk workbench in time")
                return reply["answer"]

    async def _connected(self) -> Channel:
        async with self._connecting:
            if not self._channel:
                self._channel = await self._invite()
                self._spawn(self._until_gone(self._channel))
                self._tell("statuses", statuses=self._statuses)
            return self._channel

    async def _invite(self) -> Channel:
        state_dir, channel = self._setup.state_dir, Channel()
        channel.methods |= {"ui": self._work_screen, "lines": self._lines}
        try:
            if server.find(state_dir):
                found_by = json.loads((await channel.listen())["PIDESK_CHANNEL"])
                if await server.visit(state_dir, found_by["address"], self.host_name, self._setup.cwd):
                    return channel
            raise CannotCarryError("this host cannot show it and no pidesk workbench is running (start `pidesk`)")
        except BaseException as error:
            channel.end(ClientClosedError())
            if isinstance(error, BaseError | OSError):
                raise CannotCarryError(f"the pidesk workbench cannot be reached ({error})") from error
            raise

    async def _until_gone(self, channel: Channel) -> None:
        await channel.lines.get()
        self._channel = None
        channel.end(ClientClosedError())

    async def _work_screen(self, call: Call) -> None:
        if self._client and call.params["params"]["key"] in self._panels:
            self._client.tell_ui(call.params["method"], **call.params["params"])

    async def _lines(self, call: Call) -> list[str] | None:
        screen = self._client and self._client.screens.get(call.params["key"])
        return screen.lines if screen else None

    def _tell(self, method: str, **params: object) -> None:
        async def tell(channel: Channel) -> None:
            with suppress(BaseError):
                await channel.call(method, params)

        if self._channel:
            self._spawn(tell(self._channel))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task
