"""One task's talk with the model: its answer, what it cost, and what the gate refused."""

import asyncio
import random
from collections.abc import Callable
from contextlib import aclosing
from typing import Any

from pydantic import TypeAdapter, ValidationError

from pidesk import models
from pidesk.batches.task import Denial, Task, Tokens
from pidesk.client.client import PiClient
from pidesk.client.result import OUTPUT_TRIES, asking_again, asking_for, read_output, result_of, usage_of
from pidesk.errors import ModelError, OutputError
from pidesk.extensions import Context
from pidesk.extensions.gate import Gate
from pidesk.models.hooks import Block, ToolCallEvent
from pidesk.policy import Mode, Verdict
from pidesk.transcript.failures import of_model_call

OnCost = Callable[[float], object]
"""Gets what the task has cost so far, in US dollars."""
PAUSES = (5.0, 15.0, 30.0, *[60.0] * 10)
"""Seconds before each new try, once pi's own retries have not outlasted a rate limit."""
_GO_ON = "The provider's rate limit interrupted you. Continue."
_JSON: TypeAdapter[Any] = TypeAdapter(Any)


class UnattendedGate(Gate):
    """With nobody to ask, it refuses, and remembers what."""

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self.denied: list[Denial] = []

    async def check(self, event: ToolCallEvent, ctx: Context) -> Block | None:
        if block := await super().check(event, ctx):
            self.denied.append(Denial(tool=event.tool_name, reason=block.reason or ""))
        return block

    async def ask(self, event: ToolCallEvent, verdict: Verdict, ctx: Context) -> Block:
        return Block(reason=f"This call needs approval, and nobody is there to give it. {verdict.reason}")


class Conversation:
    def __init__(self, on_cost: OnCost | None) -> None:
        self.tokens = Tokens()
        self.cost = 0.0
        self.ran_tools = False
        self._on_cost = on_cost

    async def answer(self, client: PiClient, task: Task) -> Any:
        if (schema := task.output_schema) is None:
            return await self._say(client, task.prompt)
        prompt = asking_for(task.prompt, schema)
        for _ in range(OUTPUT_TRIES):
            text = await self._say(client, prompt)
            value, faults = _read(text, schema)
            if not faults:
                return value
            prompt = asking_again(faults)
        raise OutputError(f"After {OUTPUT_TRIES} tries, the model's answer still does not fit: {faults}", text)

    async def _say(self, client: PiClient, text: str) -> str:
        """Work that has begun waits out a rate limit here, since starting again would repeat it."""
        for pause in PAUSES:
            try:
                return await self._turn(client, text)
            except ModelError as error:
                if not (self.ran_tools and is_rate_limit(error)):
                    raise
            await asyncio.sleep(pause * random.uniform(0.75, 1.25))
            text = _GO_ON
        return await self._turn(client, text)

    async def _turn(self, client: PiClient, text: str) -> str:
        ends: list[models.Event] = []
        async with aclosing(client.prompt(text)) as events:
            async for event in events:
                self.ran_tools |= event.type == "tool_execution_start"
                if event.type in ("tool_execution_start", "turn_start") and self.cost and self._on_cost:
                    self._on_cost(self.cost)
                if event.type in ("message_end", "compaction_end", "agent_settled"):
                    ends.append(event)
                    self._count(usage_of([event]))
        result = result_of(ends)
        if result.stop_reason == "length":
            raise OutputError("The answer was cut at the model's output limit. Ask for less.", result.text)
        return result.text

    def _count(self, usage: models.Usage) -> None:
        self.tokens = Tokens(**{name: count + getattr(usage, name) for name, count in self.tokens})
        self.cost += usage.cost.total
        if usage.cost.total and self._on_cost:
            self._on_cost(self.cost)


def is_rate_limit(error: BaseException) -> bool:
    """An overloaded provider asks for the same patience. An empty account does not, though it may answer 429."""
    reason = error.message.error_message if isinstance(error, ModelError) else None
    return of_model_call(reason or "") in ("rate_limit", "overloaded")


def _read(text: str, schema: dict[str, Any]) -> tuple[Any, str]:
    """The value, and what is wrong with it."""
    from jsonschema import Draft202012Validator, validators
    from referencing import Registry

    try:
        value = read_output(text, _JSON)
    except ValidationError:
        return None, "it is not JSON"
    # With a registry of its own, a `$ref` to an address is never fetched.
    validator = validators.validator_for(schema, Draft202012Validator)(schema, registry=Registry())
    return value, "; ".join(f"{fault.json_path}: {fault.message}" for fault in validator.iter_errors(value))[:2000]
