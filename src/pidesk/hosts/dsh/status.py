"""What an agent's packages show without asking: status text, notices and losses. plugin/client.js draws them."""

from collections import deque
from itertools import count

from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.bridge import Bridge
from pidesk.models.lines import Json

_MOST_NOTICES = 50
_MOST_STATUSES = 50
_LONGEST_STATUS = 300
_LONGEST_NOTICE = 4000


def join(bridge: Bridge) -> None:
    boards: dict[str, Board] = {}

    async def equip(agent: Agent) -> None:
        boards[agent.id] = board = Board()
        agent.stack.callback(boards.pop, agent.id)
        agent.engine.workbench.host_name = "DSH"
        agent.on_report.append(board.add_notice)
        if await bridge.call("status.hasPage"):
            agent.on_status = board.show_status

    async def read(params: Json) -> Json:
        return boards.get(str(params.get("agent")), Board()).read(params.get("dismiss"))

    bridge.on_agent.append(equip)
    bridge.methods["status.read"] = read


class Board:
    def __init__(self) -> None:
        self._statuses: dict[str, str] = {}
        self._notices: deque[Json] = deque(maxlen=_MOST_NOTICES)
        self._ids = count(1)

    def show_status(self, key: str, text: str | None) -> None:
        if text:
            self._statuses[key] = _cut(text, _LONGEST_STATUS)
        else:
            self._statuses.pop(key, None)

    def add_notice(self, text: str) -> None:
        self._notices.append({"id": next(self._ids), "text": _cut(text, _LONGEST_NOTICE)})

    def read(self, dismiss: object = None) -> Json:
        """Drops the notices up to the id `dismiss`. Statuses are in the order of their keys, as in pi's footer."""
        while isinstance(dismiss, int) and self._notices and self._notices[0]["id"] <= dismiss:
            self._notices.popleft()
        statuses = [text for _, text in sorted(self._statuses.items())]
        return {"statuses": statuses[:_MOST_STATUSES], "notices": list(self._notices)}


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
