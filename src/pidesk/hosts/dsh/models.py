"""Each agent's pi uses the model that the agent uses, through DSH's LLM service."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from itertools import count
from typing import Any

from pidesk.errors import BaseError
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.bridge import Bridge
from pidesk.hosts.dsh.model_formats import ChunkReader, to_request
from pidesk.hosts.gateway.source import End, Model, ModelError, Piece, Prompt
from pidesk.hosts.gateway.told import told
from pidesk.hosts.lent_model import Loan, lending
from pidesk.models.lines import Json

# pi needs figures where DSH may have none. These are pi's own defaults.
_CONTEXT_WINDOW, _MAX_TOKENS = 128_000, 16_384


def join(bridge: Bridge) -> None:
    lenders: dict[str, _Lender] = {}

    async def adopt(agent: Agent) -> None:
        lender = lenders[agent.id] = _Lender(agent)
        agent.stack.callback(lenders.pop, agent.id, None)
        lender.loan = await agent.stack.enter_async_context(lending("dsh", lender))
        agent.engine.lent_model = lender.terms

    async def use(params: Json) -> None:
        await lenders[params["agent"]].use(params["route"])

    async def chunk(params: Json) -> None:
        if (lender := lenders.get(params["agent"])) and (tell := lender.streams.get(params["number"])):
            tell(params["chunk"])

    bridge.on_agent.append(adopt)
    bridge.methods |= {"models.use": use, "models.chunk": chunk}


class _Lender:
    loan: Loan

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._route: Json | None = None
        self._known: dict[str, tuple[Json, Model]] = {}
        """A sub-agent keeps the model that it began with."""
        self._numbers = count()
        self.streams: dict[int, Callable[[Json], None]] = {}

    async def terms(self) -> Json | None:
        """For a pi that starts."""
        return await self._terms(self._route or await self._agent.call("models.route"))

    async def _terms(self, route: Json) -> Json | None:
        if not route.get("provider") or not route.get("model"):
            return None
        try:
            info = await self._agent.call("models.describe", provider=route["provider"], model=route["model"])
        except BaseError as error:
            # The model is lent all the same: its calls then fail in DSH's words, and never fall to pi's own keys.
            self._agent.report(f"DSH cannot describe its model {route['model']} to pi's packages: {error}")
            info = {}
        model = Model(
            route["model"],
            info.get("name", route["model"]),
            info.get("context", {}).get("contextWindow", _CONTEXT_WINDOW),
            route.get("maxTokens") or info.get("defaultMaxTokens", _MAX_TOKENS),
            images="image" in info.get("inputModalities", ["image"]),
        )
        self._known[model.id] = route, model
        return self.loan.of(model)

    async def use(self, config: Json) -> None:
        """Before each of the agent's requests."""
        route = {key: value for key, value in config.items() if key != "stop"}
        if route == self._route:
            return
        try:
            pi = await self._agent.engine.pi()
        except BaseError:  # tools.py reports it, and one that starts later gets the route from `terms`.
            self._route = route
            return
        try:
            if terms := await self._terms(route):
                await pi.ask_companion("model.lend", **terms)
        except BaseError as error:
            self._agent.report(f"pi's packages could not be given the model {route.get('model')}: {error}")
        self._route = route

    async def models(self) -> list[Model]:
        return [model for _, model in self._known.values()]

    async def answer(self, prompt: Prompt) -> AsyncGenerator[Piece]:
        if prompt.model not in self._known:
            raise ModelError(404, f"This DSH agent does not use {prompt.model!r}. Use {', '.join(self._known)}.")
        route, model = self._known[prompt.model]
        if prompt.max_tokens == model.max_tokens:  # pi's default, which may be a guess. DSH knows its own.
            prompt.max_tokens = None
        request, reader = to_request(prompt, route), ChunkReader()
        async with aclosing(told(lambda tell: self._stream(request, tell))) as chunks:
            async for chunk in chunks:
                for piece in reader.read(chunk):
                    yield piece
                    if isinstance(piece, End):
                        return
        raise ModelError(502, f"DSH's answer from {prompt.model} broke off. Try again.")

    async def _stream(self, request: Json, tell: Callable[[Json], None]) -> Any:
        number = next(self._numbers)
        self.streams[number] = tell
        try:
            return await self._agent.call("models.stream", number=number, request=request)
        finally:
            del self.streams[number]
