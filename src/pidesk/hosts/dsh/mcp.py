"""pi's MCP servers, run by DSH's own client. Agents for which a server's entry is the same share one instance."""

import asyncio
import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from pidesk.errors import BaseError
from pidesk.hosts.config.dsh import CLIENT, client_entries
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.bridge import Bridge
from pidesk.models.lines import Json
from pidesk.runtime.threads import in_thread
from pidesk.store.variables import Variables

_SECONDS_TO_WAIT = 10
"""The first turn then begins without a slow server, whose tools join later."""


def join(bridge: Bridge) -> None:
    servers = _Servers(bridge)

    async def equip(agent: Agent) -> None:
        begun = False

        async def begin(_: object) -> None:
            nonlocal begun
            if not begun:
                begun = True
                await servers.give_to(agent)

        agent.engine.on_start.append(begin)

    bridge.on_agent.append(equip)


@dataclass
class _Instance:
    name: str
    starting: asyncio.Task[Json]
    users: set[str] = field(default_factory=set)


class _Servers:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._instances: dict[str, _Instance] = {}
        self._names: set[str] = set()

    async def give_to(self, agent: Agent) -> None:
        # As in pi, a package that registers /mcp takes the servers over, and they must not run twice.
        if any((each.name, each.kind) == ("mcp", "command") for each in await agent.engine.commands()):
            return
        setup = agent.setup
        entries, notes = await in_thread(
            lambda: client_entries(setup.cwd, Variables(setup.state_dir).beneath(os.environ))
        )
        for note in notes:
            agent.report(f"MCP: {note}")
        if lending := [self._join(agent, entry) for entry in entries]:
            await asyncio.wait(lending, timeout=_SECONDS_TO_WAIT)

    def _join(self, agent: Agent, entry: Json) -> asyncio.Task[None]:
        key, own = json.dumps(entry, sort_keys=True), entry["serverName"]
        if key not in self._instances:
            names = (own if number == 1 else f"{own[:28]}-{number}" for number in count(1))
            self._names.add(name := next(each for each in names if each not in self._names))
            config = entry | {"serverName": name, "failOnStartupError": True}
            starting = asyncio.create_task(self._bridge.call("mcp.start", client=CLIENT, config=config))
            self._instances[key] = _Instance(name, starting)
        instance = self._instances[key]
        instance.users.add(agent.id)
        lending = asyncio.create_task(self._lend(agent, own, key, instance))
        agent.stack.push_async_callback(self._leave, agent, key, instance, lending)
        return lending

    async def _lend(self, agent: Agent, own: str, key: str, instance: _Instance) -> None:
        try:
            if not (failure := (await asyncio.shield(instance.starting)).get("failure")):
                await agent.call("mcp.lend", server=instance.name)
                if instance.name != own:
                    agent.report(f"MCP: {own} is {instance.name} here, as DSH runs another of that name.")
                return
        except BaseError as error:
            failure = str(error)
        agent.report(f"MCP: {own} did not start in DSH's client ({failure}). A new session tries again.")
        await self._stop(key, instance)

    async def _leave(self, agent: Agent, key: str, instance: _Instance, lending: asyncio.Task[None]) -> None:
        lending.cancel()
        await asyncio.wait([lending])
        instance.users.discard(agent.id)
        if not instance.users:
            await self._stop(key, instance)

    async def _stop(self, key: str, instance: _Instance) -> None:
        if self._instances.get(key) is not instance:
            return
        del self._instances[key]
        instance.starting.cancel()
        try:
            with suppress(BaseError):  # DSH has ended, and its clients with it.
                await self._bridge.call("mcp.stop", server=instance.name)
        finally:
            self._names.discard(instance.name)
