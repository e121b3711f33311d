"""The packages' commands and prompt templates in DSH's palette."""

import asyncio
import re
from collections.abc import Collection, Iterable

from pidesk.errors import BaseError
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.bridge import Bridge
from pidesk.hosts.host import Command
from pidesk.models import TextContent
from pidesk.models.lines import Json

_OF_THE_PAGE = ("model",)
"""DSH's page adds these itself, so its registry lacks them. A second of the name breaks the whole palette."""


def join(bridge: Bridge) -> None:
    async def follow(agent: Agent) -> None:
        palette = _Palette(agent)
        agent.engine.on_start.append(lambda _: palette.update())
        agent.on_offer_changed.append(palette.update_soon)
        agent.stack.push_async_callback(palette.close)

    bridge.on_agent.append(follow)
    bridge.methods["commands.run"] = lambda params: _run(bridge.agents[params["agent"]], params)


def palette_names(names: Iterable[str], taken: Collection[str]) -> dict[str, str]:
    """By pi's names. One that DSH accepts as it is never gives way to one that had to change."""
    spelled = {name: re.sub(r"[^a-z0-9_-]+", "-", name.lower()) for name in sorted(names)}
    given: dict[str, str] = {}
    for name in sorted(spelled, key=lambda name: spelled[name] != name or name in taken or not name[:1].isalpha()):
        free = spelled[name]
        while not free[:1].isalpha() or free in taken or free in given.values():
            free = f"pi-{free}"
        given[name] = free
    return given


class _Palette:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._shown: list[Command] = []
        self._showing = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    def update_soon(self) -> None:
        self._tasks.add(task := asyncio.create_task(self.update()))
        task.add_done_callback(self._tasks.discard)

    async def update(self) -> None:
        try:
            commands = [each for each in await self._agent.engine.commands() if each.kind != "skill"]
            async with self._showing:
                if commands != self._shown:
                    await self._show(commands)
                    self._shown = commands
        except BaseError as error:
            if self._agent.id in self._agent.bridge.agents:
                self._agent.report_once(f"The packages' commands did not reach DSH's palette: {error}")

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _show(self, commands: list[Command]) -> None:
        agent = self._agent
        taken = {*await agent.call("commands.taken"), *_OF_THE_PAGE}
        names = palette_names((each.name for each in commands), taken)
        entries = {
            each.name: {"name": names[each.name], "description": each.description.strip() or f"pi's /{each.name}"}
            for each in commands
        }
        await agent.call("commands.set", commands=entries)
        for own, name in names.items():
            if name != own:
                why = "has a command of that name" if own in taken else "does not take that name"
                agent.report_once(f"The command /{own} is /{name} here: DSH {why}.")


async def _run(agent: Agent, params: Json) -> Json:
    outcome = await agent.engine.run_command(params["name"], params["input"].strip())
    for message in outcome.messages:
        await agent.deliver(message)
    said = [block.text for block in outcome.content if isinstance(block, TextContent)]
    text = "\n".join([*said, *outcome.remarks])
    if text and not params["begun"]:  # Until the first turn, DSH's page shows no conversation, and so no result.
        agent.report(text)
    return {"kind": "error" if outcome.is_error else "success"} | ({"text": text} if text else {})
