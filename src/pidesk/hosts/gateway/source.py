"""What the endpoint asks of whoever has the models. Prompts are in pi's format, which all others pass through."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pidesk.errors import BaseError
from pidesk.models.messages import AssistantMessage, ToolCall, ToolResultMessage, Usage, UserMessage

Turn = UserMessage | AssistantMessage | ToolResultMessage


@dataclass(frozen=True)
class Model:
    id: str
    name: str
    context_window: int
    max_tokens: int
    images: bool
    reasoning: bool = False


@dataclass
class Prompt:
    model: str
    system: str = ""
    messages: list[Turn] = field(default_factory=list)
    tools: list[dict[str, Any]] = field(default_factory=list)
    """Each with `name`, `description` and `parameters`."""
    temperature: float | None = None
    max_tokens: int | None = None
    effort: str | None = None


@dataclass(frozen=True)
class Words:
    text: str
    thinking: bool = False


@dataclass(frozen=True)
class End:
    reason: Literal["stop", "length", "tool_calls"]
    usage: Usage


Piece = Words | ToolCall | End


class ModelError(BaseError):
    """Its status tells the caller whether trying again can help."""

    def __init__(self, status: int, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code = status, code


class Source(Protocol):
    async def models(self) -> list[Model]: ...

    def answer(self, prompt: Prompt) -> AsyncGenerator[Piece]:
        """Ends with `End`, or raises `ModelError`. Closing it cancels the model's work."""
