"""Requests to one pi, over RPC and over the companion's channel, with timeouts and the state that they reveal."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import ValidationError

from pidesk import models
from pidesk.client.commands import Commands, Data
from pidesk.client.connection import Connection, Transport
from pidesk.client.dialogs import Answer, Dialogs, OnDialog
from pidesk.client.screens import Screens, key_data
from pidesk.errors import BaseError, CompanionError, RequestTimeoutError
from pidesk.extensions.channel import Call, Channel, Method
from pidesk.models import Response
from pidesk.models.dialogs import parse_ui_request
from pidesk.models.lines import Json

DEFAULT_TIMEOUT = 120.0
# These take as long as the work that they start.
_LONG = frozenset({"prompt", "abort", "bash", "compact", "navigate_tree", "ask_terminal", "hold_input"})
_CHANGING_STATE = ("set_", "cycle_", "new_session", "switch_session", "fork", "clone", "reload", "navigate_tree")
Result = TypeVar("Result")


class Requests(Commands):
    def __init__(self, transport: Transport, on_dialog: OnDialog | None, channel: Channel | None) -> None:
        self.state = models.SessionState(session_id="")
        """As of the last command, event or run. `get_state()` asks pi."""
        self._dialogs = Dialogs(on_dialog)
        self._screens = Screens()
        self._unattended = False
        """No caller has this client yet, so nobody could answer a panel."""
        self._connection = Connection(transport, self._dialogs)
        self._channel = channel
        self._is_local = channel is not None
        self._timeout: float | None = DEFAULT_TIMEOUT
        self._long_timeout: float | None = None
        self._connection.listen(_Follower(self))
        if channel:
            channel.methods |= {"dialog": self._dialog, "publish": self._publish}

    def set_timeout(self, timeout: float | None) -> None:
        """How many seconds any request may wait for pi's answer. Time in a dialog or a panel does not count."""
        self._timeout = self._long_timeout = timeout

    async def request(self, command: Mapping[str, Any], timeout: float | None = None) -> Response[Any]:
        """Any command, in pi's own form, such as one that is newer than pidesk. `data` is plain JSON."""
        if not isinstance(kind := command.get("type"), str):
            raise ValueError('A command needs a "type", as in {"type": "get_state"}.')
        if kind == "get_tree":
            return _typed((await self._in_time(kind, self.get_tree(), timeout)).to_wire(), Any)
        return _typed(await self._in_time(kind, self._connection.request(command), timeout), Any)

    async def _command(
        self, kind: str, data: type[Data], on_response: Callable[[Json], None] | None = None, /, **fields: object
    ) -> Response[Data]:
        asking = self._connection.request({"type": kind, **_given(fields)}, on_response)
        response: Response[Data] = _typed(await self._in_time(kind, asking), data)
        if isinstance(response.data, models.SessionState):
            self.state = response.data
        return await self._noted(response)

    async def _companion(self, kind: str, data: type[Data], /, **fields: object) -> Response[Data]:
        if not self._channel:
            raise CompanionError(f"{kind} needs pidesk's extension inside pi, which only PiClient.open() adds.")
        try:
            answer = {"success": True, "data": await self._in_time(kind, self._channel.call(kind, _given(fields)))}
        except CompanionError as error:
            answer = {"success": False, "error": str(error)}
        return await self._noted(_typed({"command": kind, **answer}, data))

    async def _noted(self, response: Response[Data]) -> Response[Data]:
        if response.success and response.command.startswith(_CHANGING_STATE) and self.state.session_id:
            await self.get_state()
        return response

    async def _in_time(self, kind: str, work: Awaitable[Result], timeout: float | None = None) -> Result:
        if timeout is None:
            timeout = self._long_timeout if kind in _LONG else self._timeout
        if timeout is None:
            return await work
        loop, seconds = asyncio.get_running_loop(), timeout

        alarm: asyncio.TimerHandle

        def expire() -> None:
            nonlocal alarm
            if self._dialogs.any_open or self._screens.panels:
                alarm = loop.call_later(seconds, expire)
            else:
                deadline.reschedule(0)

        try:
            async with asyncio.timeout(None) as deadline:
                alarm = loop.call_later(seconds, expire)
                try:
                    return await work
                finally:
                    alarm.cancel()
        except TimeoutError:
            raise RequestTimeoutError(f"pi did not answer {kind} within {seconds:g} s. See set_timeout().") from None

    @property
    def screens(self) -> dict[str, models.ScreenEvent]:
        """The last frame of each open screen, by its key. Empty without `ui="tui"`."""
        return dict(self._screens.open)

    async def send_keys(self, screen: str, *keys: str) -> None:
        """Press keys in the screen with that key: characters, names such as `enter`, or escape sequences."""
        presses = [key_data(key) for key in keys]
        if screen not in self._screens.open:
            raise ValueError(f'No screen {screen!r} is open. Give a key of client.screens, which needs ui="tui".')
        for data in presses:
            await self.ask_ui("screen_input", key=screen, data=data)

    async def close_screen(self, screen: str) -> None:
        """Take down the screen with that key, if it is still open. The extension gets no result from it."""
        if screen in self._screens.open:
            await self.ask_ui("screen_close", key=screen)

    async def ask_companion(self, method: str, /, **params: object) -> Any:
        """For pidesk's own use."""
        if not self._channel:
            raise CompanionError(f"{method} needs pidesk's extension inside pi, which only PiClient.open() adds.")
        return await self._in_time(method, self._channel.call(method, params))

    def answer_companion(self, methods: Mapping[str, Method]) -> None:
        """For pidesk's own use: more that the companion can call, including what is put into `methods` later."""
        if self._channel:
            self._channel.more_methods = methods

    def tell_companion(self, method: str, /, **params: object) -> None:
        """`ask_companion` without the wait. Calls arrive in the order in which they were made."""
        if not self._connection.ended:
            self._connection.spawn(self.ask_companion(method, **params))

    async def ask_ui(self, method: str, /, **params: object) -> Any:
        """For pidesk's own use: a method of the companion's UI. Needs `ui="tui"`."""
        return await self.ask_companion(f"ui.{method}", **params)

    def tell_ui(self, method: str, /, **params: object) -> None:
        self.tell_companion(f"ui.{method}", **params)

    async def _publish(self, call: Call) -> None:
        event = models.parse_event(call.params)
        if isinstance(event, models.ScreenEvent):
            self._screens.add(event)
        self._connection.publish(event)
        if self._dialogs.refusing or self._unattended:
            await self._close_panels()

    async def _close_panels(self) -> None:
        """pi neither aborts nor ends while an extension waits for one."""
        with suppress(BaseError):
            for key in self._screens.panels:
                await self.close_screen(key)

    async def _dialog(self, call: Call) -> Answer:
        dialog = parse_ui_request(call.params)
        self._connection.publish(dialog)
        if not isinstance(dialog, models.Dialog):  # No answer, so a terminal goes on showing it.
            raise CompanionError("pidesk cannot read this dialog.")
        return await self._dialogs.ask(dialog)


class _Follower:
    """Keeps `state` current, and ends the channel with the connection."""

    def __init__(self, requests: Requests) -> None:
        self._requests = requests

    def on_event(self, event: models.Event) -> None:
        if event.type == "message_update":
            return
        state = self._requests.state
        match event:
            case models.AgentStartEvent() | models.AgentSettledEvent():
                state.is_streaming = event.type == "agent_start"
            case models.CompactionStartEvent() | models.CompactionEndEvent():
                state.is_compacting = event.type == "compaction_start"
            case models.QueueUpdateEvent():
                state.pending_message_count = len(event.steering) + len(event.follow_up)
            case models.SessionInfoChangedEvent():
                state.session_name = event.name
            case models.ThinkingLevelChangedEvent():
                state.thinking_level = event.level

    def on_end(self, reason: BaseError) -> None:
        self._requests.state.is_streaming = False
        self._requests._dialogs.cancel_all()
        self._requests._screens.open.clear()
        if self._requests._channel and not self._requests._connection.closing:  # Else shutdown handlers still run.
            self._requests._channel.end(reason)


def _given(fields: Mapping[str, object]) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def _typed(record: Json, data: Any) -> Response[Any]:
    response: Any = Response
    try:
        typed: Response[Any] = response[data].model_validate(record)
    except ValidationError:  # From a newer pi. Its data is kept as it came.
        typed = Response[Any].model_construct(**{"success": False, **record})
    return typed
