"""Python's end of the plugin: one process for a running DSH, with an engine for each of its agents."""

import asyncio
import json
import os
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from pidesk.errors import ClientClosedError
from pidesk.extensions.channel import Call, Channel
from pidesk.hosts.child import say, take_streams
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.profile import packages_of
from pidesk.hosts.host import Setup
from pidesk.models.lines import Json, write_line
from pidesk.runtime.stopping import ending_signal
from pidesk.runtime.threads import in_thread

PARTS = (
    "tools",  # Modules of this package, each with a `join(bridge)`.
    "models",
    "providers",
    "status",
    "questions",
    "commands",
    "skills",
    "mcp",
    "talk",
)
_MOST_REMEMBERED = 1000


class Bridge:
    def __init__(self, profile: Path, state_dir: Path) -> None:
        self.profile = profile
        self.setup = Setup(Path.cwd(), state_dir, "dsh", packages_of(profile, lambda _: None))
        """With the profile's packages as they were when the newest agent began."""
        self.agents: dict[str, Agent] = {}
        self.on_agent: list[Callable[[Agent], Awaitable[object]]] = []
        """Given each new agent before its pi starts."""
        self.methods: dict[str, Callable[[Json], Awaitable[object]]] = {
            "agent.open": self._open,
            "agent.close": self._close,
        }
        self.stack = AsyncExitStack()
        """Ends with the bridge, after its agents."""
        self._channel = Channel()
        self._first_said_by: dict[str, str] = {}
        # A session that is resumed at once must find its state released.
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def call(self, name: str, /, **params: object) -> Any:
        """Raises `CompanionError` with what the plugin threw."""
        return await self._channel.call(name, params)

    def say(self, agent_id: str, text: str) -> None:
        """In DSH's terminal. All agents have the same packages, so what another has said is not repeated."""
        if len(self._first_said_by) < _MOST_REMEMBERED:
            self._first_said_by.setdefault(text, agent_id)
        if self._first_said_by.get(text, agent_id) == agent_id:
            say(text)

    async def serve(self) -> None:
        """Prints where the plugin is to connect, and runs until stdin closes or a signal comes."""
        ending, (lifeline, output) = ending_signal(), take_streams()
        for part in PARTS:
            import_module(f"{__package__}.{part}").join(self)
        self._channel.methods = {name: partial(self._answer, name) for name in self.methods}
        [start] = (await self._channel.listen()).values()
        os.write(output, write_line(json.loads(start)["address"]) + b"\n")
        ends = [ending.wait(), self._channel.lines.get(), in_thread(lambda: os.read(lifeline, 1))]
        waits = [asyncio.ensure_future(each) for each in ends]
        async with self.stack:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            for task in waits:
                task.cancel()
            await self._channel.close(ClientClosedError("DSH has ended."))
            await asyncio.gather(*(self._end(agent_id) for agent_id in list(self._turns)))

    async def _answer(self, name: str, call: Call) -> object:
        return await self.methods[name](call.params)

    async def _open(self, params: Json) -> None:
        agent_id = params["agent"]
        async with self._turns[agent_id]:
            notes: list[str] = []
            packages = await in_thread(lambda: packages_of(self.profile, notes.append))
            self.setup = replace(self.setup, extensions=packages)
            setup = replace(self.setup, cwd=Path(params["cwd"]), session=f"dsh-{agent_id}")
            self.agents[agent_id] = agent = Agent(self, agent_id, setup, params["header"])
            try:
                for callback in self.on_agent:
                    await callback(agent)
                await agent.stack.enter_async_context(agent.engine)
            except BaseException:
                await self.agents.pop(agent_id).stack.aclose()
                raise
            if notes:
                agent.unread = f"{' '.join(notes)} Then start a new session."
                agent.report(f"DSH's tools are blocked, as a package's guard may be missing. {agent.unread}")

    async def _close(self, params: Json) -> None:
        await asyncio.shield(self._end(params["agent"]))

    async def _end(self, agent_id: str) -> None:
        async with self._turns[agent_id]:
            if agent := self.agents.pop(agent_id, None):
                await agent.stack.aclose()
