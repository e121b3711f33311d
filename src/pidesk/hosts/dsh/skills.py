"""The packages' skills in DSH's catalogue, where the model and the palette find them."""

import re

from pidesk.errors import BaseError
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.bridge import Bridge
from pidesk.models.lines import Json

_RANK = 1000
"""After all of DSH's own sources: a skill of the user's wins its name."""


def join(bridge: Bridge) -> None:
    async def equip(agent: Agent) -> None:
        agent.engine.on_start.append(lambda _: bridge.call("skills.changed"))

    bridge.on_agent.append(equip)
    bridge.methods["skills.list"] = lambda params: _list(bridge.agents[params["agent"]])
    bridge.methods["skills.get"] = lambda params: _get(bridge.agents[params["agent"]], params["skill"])


async def _list(agent: Agent) -> list[Json]:
    try:
        skills = await (await agent.engine.pi()).ask_companion("skills.list")
    except BaseError:
        return []  # tools.py reports a pi that does not start, and one that starts later has DSH list anew.
    found: dict[str, Json] = {}
    for skill in skills:
        name = "-".join(re.findall("[a-z0-9]+", skill["name"].lower()))
        if not name or name in found:
            agent.report_once(f"DSH cannot carry the skill {skill['name']}: it needs a name of its own in a-z and 0-9.")
            continue
        if name != skill["name"]:
            agent.report_once(f"The skill {skill['name']} is {name} here: DSH does not take that name.")
        found[name] = {
            "name": name,
            "description": skill["description"],
            "invocation": {"modelInvocable": skill["forModel"], "userInvocable": True},
            "resourceBase": {"kind": "directory", "path": skill["folder"]},
            "path": skill["path"],
            "provider": "pidesk",
            "source": "custom",
            "rank": _RANK,
        }
    return list(found.values())


async def _get(agent: Agent, skill: Json) -> Json:
    return skill | {"content": await (await agent.engine.pi()).ask_companion("skills.text", path=skill["path"])}
