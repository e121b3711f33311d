"""One agent of DSH, as the host of a pi of its own."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pidesk.client.dialogs import Answer
from pidesk.hosts.engine import Engine
from pidesk.hosts.host import Host, Message, Setup
from pidesk.models.dialogs import Dialog
from pidesk.models.lines import Json

if TYPE_CHECKING:
    from pidesk.hosts.dsh.bridge import Bridge


class Agent(Host):
    """Parts fill in `env`, `args` and the `on_` attributes from `Bridge.on_agent`, before pi starts."""

    def __init__(self, bridge: "Bridge", agent_id: str, setup: Setup, header: Json) -> None:
        self.bridge = bridge
        self.id = agent_id
        self.header = header
        """Of DSH's session."""
        self.unread: str | None = None
        """Why DSH's tools are blocked, if a part of the profile could not be read. It may have been a guard."""
        self.env = dict(setup.env)
        self.args = list(setup.args)
        self.setup = replace(setup, env=self.env, args=self.args)
        self.engine = Engine(self.setup, self)
        self.stack = AsyncExitStack()
        """Ends with the agent, after its pi."""
        self.on_ask: Callable[[Dialog], Awaitable[Answer]] = super().ask
        self.on_deliver: Callable[[Message], Awaitable[None]] = super().deliver
        self.on_status: Callable[[str, str | None], None] = super().show_status
        self.on_report: list[Callable[[str], None]] = [partial(bridge.say, agent_id)]
        self.on_offer_changed: list[Callable[[], None]] = []
        self._reported: set[str] = set()

    async def call(self, name: str, /, **params: object) -> Any:
        return await self.bridge.call(name, agent=self.id, **params)

    async def ask(self, dialog: Dialog) -> Answer:
        return await self.on_ask(dialog)

    async def deliver(self, message: Message) -> None:
        await self.on_deliver(message)

    def show_status(self, key: str, text: str | None) -> None:
        self.on_status(key, text)

    def offer_changed(self) -> None:
        for callback in self.on_offer_changed:
            callback()

    def report(self, text: str) -> None:
        for callback in self.on_report:
            callback(text)

    def report_once(self, text: str) -> None:
        if text not in self._reported:
            self._reported.add(text)
            self.report(text)
