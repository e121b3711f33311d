"""A host's conversation, mirrored into the engine's pi session, and the packages' say in it. All in pi's terms."""

import time
from dataclasses import dataclass
from typing import Any

from pidesk.errors import BaseError
from pidesk.hosts.engine import Engine
from pidesk.hosts.engine_records import content_of
from pidesk.hosts.host import Content
from pidesk.models.lines import Json

_OUTCOMES = {"aborted": "aborted", "error": "error"}


class Script:
    """Turns what the host's agent did into the entries and events of a run of pi's, in pi's order."""

    def __init__(self) -> None:
        self._steps: list[Json] = []
        self._run: list[Json] | None = None
        self._turn: list[Json] = []
        self._turn_index = 0
        self._busy = False

    def take(self) -> list[Json]:
        steps, self._steps = self._steps, []
        return steps

    def start_turn(self) -> None:
        if self._run is None:
            self._run, self._turn_index, self._busy = [], 0, True
            self._steps.append({"busy": True})
            self.emit("agent_start")
        self._turn = []
        self.emit("turn_start", turnIndex=self._turn_index, timestamp=int(time.time() * 1000))

    def say(self, message: Json) -> None:
        self.emit("message_start", message=message)
        self.emit("message_end", message=message)
        self._turn.append(message)
        if self._run is not None:
            self._run.append(message)

    def keep(self, message: Json) -> None:
        self._steps.append({"keep": message})

    def end_turn(self) -> None:
        if answer := next((message for message in self._turn if message["role"] == "assistant"), None):
            results = [message for message in self._turn if message["role"] == "toolResult"]
            outcome = _OUTCOMES.get(answer["stopReason"], "completed")
            self.emit("turn_end", turnIndex=self._turn_index, message=answer, toolResults=results, outcome=outcome)
        self._turn_index += 1

    def end_run(self) -> None:
        if self._run is not None:
            self.emit("agent_end", messages=self._run)
            self._run = None

    def settle(self, aborted: bool) -> None:
        self.end_run()
        if self._busy:
            self._busy = False
            self._steps.append({"busy": False})
            self.emit("agent_settled", aborted=aborted)

    def emit(self, name: str, /, **fields: object) -> None:
        self._steps.append({"emit": {"type": name, **fields}})


@dataclass(frozen=True)
class Preparation:
    """What the packages add before a run."""

    system: str
    messages: list[Content]
    switched_tools: bool


class Conversation:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def begin(self) -> tuple[int, set[str]]:
        """For each new pi. The last `hostPlace` in its session or -1, and the ids of the calls that it ran itself."""
        result = await self._ask("begin")
        return result.get("place", -1), set(result["calls"])

    async def play(self, script: Script) -> None:
        steps = script.take()
        for name in await self._ask("play", steps=steps) if steps else ():
            self._engine.remark(
                f"What a package returned from on({name}) was not applied: the host keeps the conversation itself.",
                once=True,
            )

    async def read_input(self, text: str, steering: bool) -> str | None:
        """The user's text as `input` handlers leave it. None if one of them has dealt with it."""
        result = await self._ask("input", text=text, **({"streamingBehavior": "steer"} if steering else {}))
        if result.get("images"):
            self._engine.remark("The images that a package added in on(input) were not passed on.", once=True)
        return None if result["action"] == "handled" else str(result.get("text", text))

    async def prepare(self, prompt: str, system: str) -> Preparation:
        result = await self._ask("prepare", prompt=prompt, system=system)
        offered = [tool for tool in result["tools"] if not tool["origin"].startswith("builtin:")]
        rules = [*(rule for tool in offered for rule in tool.get("guidelines") or ()), *result["guidelines"]]
        parts = [
            result.get("system", system),
            "\n".join(f"- {rule}" for rule in dict.fromkeys(rules)),
            result["appended"],
            *(f"<{name}>\n{text}\n</{name}>" for name, text in result["sections"].items() if text),
        ]
        messages = [content for given in result["messages"] if (content := content_of(given))]
        return Preparation("\n\n".join(str(part) for part in parts if part), messages, result["switched"])

    async def guard(self, call_id: str, name: str, arguments: Json) -> str | None:
        """Why a call of the host's own tool must not run, or None if it may. Any doubt blocks it."""
        try:
            verdict = await self._ask("guard", id=call_id, name=name, args=arguments)
        except BaseError as error:
            return f"The call was blocked, as the guards of pi's packages could not judge it: {error}"
        if verdict["block"]:
            return str(verdict.get("reason") or "A pi package blocked this call.")
        if verdict["args"] != arguments:
            keys = sorted(key for key in arguments | verdict["args"] if arguments.get(key) != verdict["args"].get(key))
            return (
                f"The call was blocked: a pi package rewrote its arguments ({', '.join(keys)}), "
                "and this host cannot apply a rewrite to its own tools."
            )
        return None

    async def review(
        self, call_id: str, name: str, arguments: Json, content: list[Json], is_error: bool
    ) -> tuple[Content, bool] | None:
        """The result of the host's own tool as `tool_result` handlers leave it, or None if they leave it alone."""
        try:
            result = await self._ask("review", id=call_id, name=name, args=arguments, content=content, isError=is_error)
        except BaseError as error:  # One of them may be there to hide secrets.
            return content_of(f"The tool ran, but pi's packages could not check its result: {error}"), True
        if not result or (result["content"], bool(result["isError"])) == (content, is_error):
            return None
        return content_of(result["content"]), bool(result["isError"])

    async def _ask(self, name: str, /, **params: object) -> Any:
        return await (await self._engine.pi()).ask_companion(f"conversation.{name}", **params)
