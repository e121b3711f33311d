"""What a run came to, and answers in a given shape."""

import json
import re
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from pidesk import models
from pidesk.errors import ModelError, OutputError
from pidesk.models.crowding import TOO_MANY, is_crowded

Output = TypeVar("Output")
OUTPUT_TRIES = 3
_TOKENS = ("input", "output", "cache_read", "cache_write")


@dataclass(frozen=True)
class ToolUse:
    name: str
    arguments: dict[str, Any]
    result: models.ToolResultMessage | None


@dataclass(frozen=True)
class RunResult:
    text: str
    """The final answer. Empty when an extension handled the prompt without the model."""
    stop_reason: str | None
    """`length` when the answer was cut at the model's output limit."""
    usage: models.Usage
    """Of all model calls in the run."""
    tool_calls: list[ToolUse]
    messages: list[models.Message]

    @property
    def cost(self) -> float:
        """In US dollars."""
        return self.usage.cost.total

    def __str__(self) -> str:
        return self.text


def result_of(events: list[models.Event]) -> RunResult:
    messages = [event.message for event in events if isinstance(event, models.MessageEndEvent)]
    answers = [message for message in messages if isinstance(message, models.AssistantMessage)]
    last = answers[-1] if answers else None
    if last and last.stop_reason in ("error", "aborted"):
        raise ModelError(last)
    if any(isinstance(event, models.AgentSettledEvent) and event.aborted for event in events):
        stopped = {"stop_reason": "aborted", "error_message": "the run was stopped"}
        raise ModelError((last or models.AssistantMessage()).model_copy(update=stopped))
    calls: list[ToolUse] = []
    results: dict[str, models.ToolResultMessage] = {}
    for message in reversed(messages):  # Some providers use one id for calls of different turns.
        if isinstance(message, models.ToolResultMessage):
            results[message.tool_call_id] = message
        elif isinstance(message, models.AssistantMessage):
            calls += [ToolUse(c.name, c.arguments, results.pop(c.id, None)) for c in reversed(message.tool_calls)]
    total = usage_of(events)
    return RunResult(last.text if last else "", last.stop_reason if last else None, total, calls[::-1], messages)


def usage_of(events: list[models.Event]) -> models.Usage:
    messages = [event.message for event in events if isinstance(event, models.MessageEndEvent)]
    usages = [m.usage for m in messages if isinstance(m, models.AssistantMessage | models.ToolResultMessage)]
    usages += [e.result.usage for e in events if isinstance(e, models.CompactionEndEvent) and e.result]
    return _total([usage for usage in usages if usage])


def asking_for(text: str, json_schema: dict[str, Any]) -> str:
    schema = json.dumps(json_schema, ensure_ascii=False)
    return f"{text}\n\nGive your final answer as JSON alone, with no other text, following this JSON schema:\n{schema}"


def asking_again(faults: str) -> str:
    return f"That does not fit the schema ({faults}). Answer again, with the JSON alone."


def read_output(text: str, shape: TypeAdapter[Output]) -> Output:
    """Models like to put JSON in a code fence, or after a sentence."""
    candidates = [text, *reversed(re.findall(r"^```(?:json)?[ \t]*\r?\n(.*?)^```", text, re.DOTALL | re.MULTILINE))]
    candidates += [text[text.find(left) : text.rfind(right) + 1] for left, right in ("{}", "[]") if left in text]
    for candidate in candidates:
        if is_crowded(candidate):
            raise OutputError(f"The model's answer holds {TOO_MANY}. Ask for less at a time.", text)
        try:
            return shape.validate_json(candidate)
        except ValidationError as error:
            if error.errors()[0]["type"] != "json_invalid":
                raise
    return shape.validate_json(text)


def _total(usages: list[models.Usage]) -> models.Usage:
    cost = {name: sum(getattr(usage.cost, name) for usage in usages) for name in (*_TOKENS, "total")}
    tokens = {name: sum(getattr(usage, name) for usage in usages) for name in (*_TOKENS, "total_tokens")}
    return models.Usage.model_validate({**tokens, "cost": cost})
