"""The packages' tools, under their own names."""

import time
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from pidesk.errors import BaseError
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.images import blocks_of, text_block
from pidesk.hosts.dsh.profile import why_no_pi
from pidesk.models import TextContent
from pidesk.models.lines import Json

if TYPE_CHECKING:
    from pidesk.hosts.dsh.bridge import Bridge

_RETRY_SECONDS = 60


def join(bridge: "Bridge") -> None:
    # DSH asks before every step, and would wait each time for a pi that cannot start.
    next_try: WeakKeyDictionary[Agent, float] = WeakKeyDictionary()

    async def begin(agent: Agent) -> None:
        async def started(_: object) -> None:  # A new turn or a guard may start pi before the wait is over.
            next_try.pop(agent, None)

        agent.engine.on_start.append(started)

    async def offer(params: Json) -> list[Json]:
        agent = bridge.agents[params["agent"]]
        if time.monotonic() < next_try.get(agent, 0):
            return []
        try:
            tools = await agent.engine.tools()
        except BaseError as error:
            next_try[agent] = time.monotonic() + _RETRY_SECONDS
            packages = agent.setup.extensions or ()
            blocked = "DSH's tools are blocked, as no package's guard can judge them. " if packages else ""
            agent.report_once(blocked + why_no_pi(bridge.profile, packages, error))
            return []
        return [{"name": tool.name, "description": tool.description, "parameters": tool.parameters} for tool in tools]

    async def registered(params: Json) -> None:
        agent = bridge.agents[params["agent"]]
        for name in params["replaced"]:
            agent.report_once(f"A package's tool {name} takes the place of DSH's own, and runs outside DSH's sandbox.")
        for name, why in params["refused"].items():
            agent.report_once(f"DSH cannot carry the tool {name}: {why}")

    async def call(params: Json) -> Json:
        agent = bridge.agents[params["agent"]]
        if not isinstance(params["arguments"], dict):
            return {"error": f"The arguments of {params['name']} are not a JSON object. Call it again with one."}
        outcome = await agent.engine.call(params["name"], params["arguments"], call_id=params["id"])
        content = outcome.all_said
        if outcome.is_error:  # DSH's failures are text alone.
            lines = [part.text if isinstance(part, TextContent) else "[An image is left out]" for part in content]
            return {"error": "\n".join(lines) or f"The tool {params['name']} failed, and gave no reason."}
        blocks = await blocks_of(agent, content) or [text_block("(no output)")]
        return {"content": blocks} | ({} if outcome.structured is None else {"structured": outcome.structured})

    bridge.on_agent.append(begin)
    bridge.methods |= {"tools.list": offer, "tools.registered": registered, "tools.call": call}
