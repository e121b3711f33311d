"""The providers that packages add to an engine's pi, as a source of models."""

import re
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from itertools import count
from typing import Any

from pidesk.errors import BaseError
from pidesk.extensions.channel import Call
from pidesk.hosts.engine import Engine
from pidesk.hosts.gateway.source import End, Model, ModelError, Piece, Prompt, Turn, Words
from pidesk.hosts.gateway.told import told
from pidesk.models.lines import Json
from pidesk.models.messages import AssistantMessage, ImageContent, ToolCall

Ask = Callable[[Json], Awaitable[str]]

_REASONS: dict[str, Any] = {"stop": "stop", "length": "length", "toolUse": "tool_calls"}
_ANSWERS_KEPT = 256
_BUILT_IN = {"llama.cpp"}
"""pi's own, though it registers them as a package does."""
_STATUS = re.compile(r"[45]\d\d\b")
_OVERFLOW = re.compile(r"context.(length|window)|prompt is too long", re.IGNORECASE)


class Providers:
    def __init__(self, engine: Engine, *, everything: bool = False, login: str = "pidesk gateway login") -> None:
        """With `everything`, pi's own providers too. `login` is the command that signs in."""
        self._engine = engine
        self._everything = everything
        self._login = login
        self._numbers = count()
        self._open: dict[int, tuple[Callable[[Json], None], Ask | None]] = {}
        self._models: dict[str, Json] = {}
        self._answers: dict[str, AssistantMessage] = {}
        """By first tool call. Providers want their signed reasoning back, for which a host's format has no place."""
        engine.methods["gateway.tell"] = self._tell
        engine.methods["gateway.ask"] = self._ask

    async def providers(self) -> list[Json]:
        """Each with `id`, `name`, its `ways` to sign in, and how many `models` can be used now."""
        listing = await (await self._engine.pi()).ask_companion("gateway.list")
        for each in listing["providers"]:
            each["added"] &= each["id"] not in _BUILT_IN
        offered = {each["id"]: each for each in listing["providers"] if each["added"] or self._everything}
        models = [model for model in listing["models"] if model["provider"] in offered]
        self._models = {f"{model['provider']}/{model['id']}": model for model in models}
        return [each | {"models": sum(model["provider"] == key for model in models)} for key, each in offered.items()]

    async def models(self) -> list[Model]:
        await self.providers()
        return [_model(key, model) for key, model in self._models.items()]

    async def model(self, name: str) -> Model:
        if name not in self._models:
            signed_out = [each["id"] for each in await self.providers() if not each["models"]]
            if (provider := name.partition("/")[0]) in signed_out:
                raise ModelError(401, f"Nobody is signed in to {provider}. Run `{self._login} {provider}`.")
        if name not in self._models:
            offered = ", ".join(list(self._models)[:20]) or "none"
            raise ModelError(404, f"There is no model {name!r}. On offer: {offered}.", "model_not_found")
        return _model(name, self._models[name])

    async def answer(self, prompt: Prompt) -> AsyncGenerator[Piece]:
        sees = (await self.model(prompt.model)).images
        if not sees and any(isinstance(block, ImageContent) for turn in prompt.messages for block in turn.content):
            raise ModelError(400, f"{prompt.model} takes no images. Leave them out, or choose another model.")
        model = self._models[prompt.model]
        messages = [self._as_answered(turn).to_wire() for turn in prompt.messages]
        options = {"temperature": prompt.temperature, "maxTokens": prompt.max_tokens, "reasoning": prompt.effort}
        params = {
            "provider": model["provider"],
            "id": model["id"],
            "context": {"systemPrompt": prompt.system, "messages": messages, "tools": prompt.tools},
            "options": {key: value for key, value in options.items() if value is not None},
        }
        streamed = False
        try:
            async with aclosing(told(lambda tell: self.call("answer", tell, **params))) as events:
                async for event in events:
                    if event["type"] in ("text_delta", "thinking_delta"):
                        streamed |= event["type"] == "text_delta"
                        yield Words(event["delta"], thinking=event["type"] == "thinking_delta")
        except BaseError as error:
            raise ModelError(502, f"{prompt.model} gave no answer: {error}") from error
        outcome = event["result"]
        message = AssistantMessage.model_validate(outcome["message"])
        if message.stop_reason not in _REASONS:
            raise _failure(
                message.error_message or f"The answer ended as {message.stop_reason}.", outcome.get("status")
            )
        if message.text and not streamed:
            yield Words(message.text)
        if message.stop_reason != "length" and (calls := _calls(message)):
            self._answers[calls[0].id] = message
            if len(self._answers) > _ANSWERS_KEPT:
                del self._answers[next(iter(self._answers))]
            for call in calls:
                yield call
        yield End(_REASONS[message.stop_reason], message.usage)

    async def call(self, name: str, tell: Callable[[Json], None], ask: Ask | None = None, /, **params: object) -> Any:
        """A function of companion/hosting/gateway.js, which may tell and ask while it runs."""
        number = next(self._numbers)
        self._open[number] = tell, ask
        try:
            return await (await self._engine.pi()).ask_companion(f"gateway.{name}", number=number, **params)
        finally:
            del self._open[number]

    def _as_answered(self, turn: Turn) -> Turn:
        calls = _calls(turn)
        known = self._answers.get(calls[0].id) if calls else None
        return known if known and _gist(known) == _gist(turn) else turn

    async def _tell(self, call: Call) -> None:
        if listeners := self._open.get(call.params["number"]):
            listeners[0](call.params["event"])

    async def _ask(self, call: Call) -> str | None:
        ask = self._open[call.params["number"]][1]
        return await ask(call.params["event"]) if ask else None


def _model(key: str, said: Json) -> Model:
    images = "image" in said["input"]
    return Model(key, said["name"], said["contextWindow"], said["maxTokens"], images, bool(said.get("reasoning")))


def _calls(turn: Turn) -> list[ToolCall]:
    return [block for block in turn.content if isinstance(block, ToolCall)]


def _gist(turn: Turn) -> object:
    return turn.text, [(call.id, call.name, call.arguments) for call in _calls(turn)]


def _failure(text: str, status: int | None) -> ModelError:
    if found := _STATUS.match(text):  # Most of pi's providers report a refusal's status only in these words.
        status = int(found[0])
    status = status if status and status >= 400 else 502
    if status != 429 and _OVERFLOW.search(text):
        return ModelError(400, text, "context_length_exceeded")
    return ModelError(status, text)
