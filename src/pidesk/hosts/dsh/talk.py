"""The packages in a DSH agent's conversation: they read it, speak in it, prepare its turns and guard its tools."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from pidesk.client import PiClient
from pidesk.errors import BaseError
from pidesk.extensions.channel import Call
from pidesk.hosts.conversation import Conversation, Script
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.images import blocks_of, text_block
from pidesk.hosts.dsh.profile import why_no_pi
from pidesk.hosts.dsh.talk_calls import as_pi_call
from pidesk.hosts.dsh.talk_log import PLUGIN, Log, blocks
from pidesk.hosts.host import Content, Message
from pidesk.models.lines import Json

if TYPE_CHECKING:
    from pidesk.hosts.dsh.bridge import Bridge

_MOST_HELD = 100


def join(bridge: "Bridge") -> None:
    talks: dict[str, Talk] = {}

    async def begin(agent: Agent) -> None:
        talks[agent.id] = Talk(agent)
        agent.stack.callback(talks.pop, agent.id)

    async def answer(method: Callable[[Talk, Json], Awaitable[object]], params: Json) -> object:
        return await method(talks[params["agent"]], params)

    bridge.on_agent.append(begin)
    for method in (Talk.event, Talk.assemble, Talk.enter, Talk.guard, Talk.review):
        bridge.methods[f"talk.{method.__name__}"] = partial(answer, method)


class Talk:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._conversation = Conversation(agent.engine)
        self._log = Log(agent.setup.cwd)
        self._running = False
        self._cannot_start = False
        self._turn_is_new = False
        self._system: Json | None = None
        """The change to the system prompt that holds for this turn."""
        self._rewritten: dict[str, list[Json] | None] = {}
        """Of the coming step's messages, by id. None for one that a package has dealt with."""
        self._all_handled = False
        self._put_back: list[Json] = []
        self._for_step: list[Content] = []
        self._for_turn: list[Content] = []
        agent.on_deliver = self._deliver
        agent.engine.on_start.append(self._catch_up)
        agent.engine.methods["conversation.abort"] = self._abort

    async def event(self, params: Json) -> None:
        event = params["event"]
        if event["type"] == "turn/start":
            self._running, self._turn_is_new, self._system, self._all_handled = True, True, None, False
            self._cannot_start = False
        elif event["type"] == "request/header":
            self._check_system(event["data"]["header"].get("system") or "")
        self._log.read(event, params["ours"], live=True)
        try:
            if await self._has_pi():
                await self._conversation.play(self._log.script)
        except BaseError as error:
            self._missed(error)
        self._log.script.take()
        if event["type"] == "agent/idle":
            self._running = False
            await self._inject_held()

    async def assemble(self, params: Json) -> Json | None:
        if not await self._has_pi():
            return None
        try:
            read = [(message, await self._read(message)) for message in params["claimed"]]
            if read and self._turn_is_new:
                self._turn_is_new = False
                # Beside what a user said, the rest is injected context, which by itself starts no turn.
                prompts = [text for message, text in read if message["source"]["kind"] == "user"] or [read[-1][1]]
                if not (left := [text for text in prompts if text is not None]):
                    self._all_handled = True
                    self._put_back += [message for message, text in read if text is not None]
                elif await self._prepare("\n\n".join(left), params["system"]):
                    return {"again": True}
        except BaseError as error:
            self._missed(error)
        return self._system

    async def enter(self, params: Json) -> list[Json]:
        """The messages of the coming step: DSH's by their ids, and then the packages'."""
        rewritten, self._rewritten = self._rewritten, {}
        if self._all_handled:
            self._all_handled = False
            return []
        plan: list[Json] = []
        for known in params["ids"]:
            if known not in rewritten:
                plan.append({"id": known})
            elif rewritten[known] is not None:
                plan.append({"id": known, "content": rewritten[known]})
        held, self._for_step = self._for_step, []
        return plan + [await self._message(content) for content in held]

    async def guard(self, params: Json) -> str | None:
        if self._agent.unread:
            return f"The call was blocked, as a pi package's guard may be missing. {self._agent.unread}"
        if not self._is_guarded():
            return None
        try:
            await self._agent.engine.pi()
        except BaseError as error:
            why = why_no_pi(self._agent.bridge.profile, self._agent.setup.extensions or (), error)
            return f"The call was blocked, as the guards of pi's packages cannot judge it. {why}"
        call = as_pi_call(params["name"], params["arguments"], self._agent.setup.cwd)
        return await self._conversation.guard(params["id"], *call)

    async def review(self, params: Json) -> Json | None:
        if not self._is_guarded():
            return None
        call = as_pi_call(params["name"], params["arguments"], self._agent.setup.cwd)
        changed = await self._conversation.review(params["id"], *call, blocks(params["content"]), params["isError"])
        if not changed:
            return None
        content, is_error = await blocks_of(self._agent, changed[0]), changed[1]
        if params["isError"] and not is_error:
            self._agent.report_once("DSH cannot carry on(tool_result) turning a failure of its tools into a success.")
        if is_error and not params["isError"]:
            return {"kind": "block", "feedback": content}
        return {"kind": "accept", "content": content}

    def _is_guarded(self) -> bool:
        """Whether or not pi runs: any package may hold a guard, and one that never loaded cannot say."""
        return bool(self._agent.setup.extensions)

    async def _has_pi(self) -> bool:
        """One that cannot start is not tried for each event, but once a turn. tools.py reports it."""
        if not self._cannot_start:
            try:
                await self._agent.engine.pi()
            except BaseError:
                self._cannot_start = True
        return not self._cannot_start

    async def _read(self, message: Json) -> str | None:
        """The text that the model will get, if any."""
        text = "\n".join(block["text"] for block in message["content"] if block["type"] == "text")
        if message["sent"] or message["source"]["kind"] != "user":
            return text
        left = await self._conversation.read_input(text, steering=not self._turn_is_new)
        if left != text:
            others = [block for block in message["content"] if block["type"] != "text"]
            self._rewritten[message["id"]] = None if left is None else [text_block(left), *others]
        return left

    async def _prepare(self, prompt: str, system: str) -> bool:
        """Tells whether the packages switched tools, which DSH has collected already."""
        prepared = await self._conversation.prepare(prompt, system)
        self._for_step += [*self._for_turn, *prepared.messages]
        self._for_turn = []
        if prepared.system != system:
            # DSH's own part may change from step to step, so an addition is kept apart from it.
            added = prepared.system.startswith(system)
            self._system = {"replaces": not added, "text": prepared.system.removeprefix(system).lstrip("\n")}
        return prepared.switched_tools

    def _check_system(self, sent: str) -> None:
        if self._system and self._system["text"] not in sent:
            self._agent.report_once(
                "DSH cannot carry what on(before_agent_start) adds to the system prompt: this agent's preset fixes it."
            )

    async def _deliver(self, message: Message) -> None:
        if not any(getattr(part, "text", True) for part in message.content):
            return  # It was only for display.
        if message.starts_turn:
            by = "followup" if message.delivery == "follow_up" else "steer"
            await self._send(by, message.content, message.from_user)
        elif message.delivery == "next_turn":
            self._hold(self._for_turn, message.content)
        elif self._running:  # Injected now, it would make DSH take one more step.
            self._hold(self._for_step, message.content)
        else:
            await self._send("inject", message.content)

    async def _inject_held(self) -> None:
        taken, held, self._put_back, self._for_step = self._put_back, self._for_step, [], []
        for message in taken:
            await self._agent.call("talk.send", by="inject", message={k: message[k] for k in ("content", "source")})
        for content in held:
            await self._send("inject", content)

    def _hold(self, held: list[Content], content: Content) -> None:
        held.append(content)
        if len(held) > _MOST_HELD:
            del held[0]
            self._agent.report_once(f"Over {_MOST_HELD} messages of packages wait for DSH, so the oldest are dropped.")

    async def _send(self, by: str, content: Content, from_user: bool = False) -> None:
        await self._agent.call("talk.send", by=by, message=await self._message(content, from_user))

    async def _message(self, content: Content, from_user: bool = False) -> Json:
        source = {"kind": "user"} if from_user else {"kind": "plugin", "plugin": PLUGIN}
        return {"content": await blocks_of(self._agent, content), "source": source}

    async def _catch_up(self, _: PiClient) -> None:
        """Gives pi what was said without it: before pidesk was set up, or in the session that this one forks."""
        self._cannot_start = False
        place, recorded = await self._conversation.begin()
        log = Log(self._agent.setup.cwd)
        for event in await self._agent.call("talk.history", after=place):
            log.read(event, recorded, live=False)
            if event["seq"] <= place:
                log.script = Script()
        await self._conversation.play(log.script)

    async def _abort(self, _: Call) -> None:
        await self._agent.call("talk.abort", reason="A pi package stopped the turn.")

    def _missed(self, error: BaseError) -> None:
        self._agent.report_once(f"pi's packages miss a part of the conversation. {error}")
