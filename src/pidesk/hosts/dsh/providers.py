"""The providers that packages add, as DSH's provider `pi`, and signing in to them."""

import asyncio
from contextlib import aclosing
from dataclasses import replace
from uuid import uuid4

from pidesk.errors import BaseError
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.bridge import Bridge
from pidesk.hosts.dsh.model_formats import ChunkWriter, from_request, to_failure
from pidesk.hosts.engine import Engine
from pidesk.hosts.gateway.providers import Providers
from pidesk.hosts.gateway.signin import in_words, sign_in
from pidesk.hosts.gateway.source import Model, ModelError
from pidesk.hosts.host import CannotCarryError, Host
from pidesk.manage.jobs import JobNotice, JobQuestion
from pidesk.models.dialogs import InputDialog, SelectDialog
from pidesk.models.lines import Json

_EFFORTS = ("minimal", "low", "medium", "high")


def join(bridge: Bridge) -> None:
    offer = _Offer(bridge)
    bridge.methods |= {
        "providers.models": offer.models,
        "providers.model": offer.model,
        "providers.answer": offer.answer,
        "providers.login": offer.login,
    }


class _Offer:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._providers: Providers | None = None
        self._starting = asyncio.Lock()

    async def models(self, _: Json) -> list[Json]:
        if not self._bridge.setup.extensions:
            return []
        return [_described(model) for model in await (await self._source()).models()]

    async def model(self, params: Json) -> Json:
        return _described(await (await self._source()).model(params["model"]))

    async def answer(self, params: Json) -> None:
        async def tell(*chunks: Json) -> None:
            await self._bridge.call("providers.chunks", number=params["number"], chunks=chunks)

        writer = ChunkWriter()
        try:
            async with aclosing((await self._source()).answer(from_request(params["request"]))) as pieces:
                async for piece in pieces:
                    await tell(*writer.write(piece))
        except ModelError as error:
            await tell(to_failure(error))

    async def login(self, params: Json) -> Json:
        person = _Person(self._bridge.agents[params["agent"]])
        try:
            return {"kind": "success", "text": await sign_in(await self._source(), params["provider"].strip(), person)}
        except BaseError as error:
            return {"kind": "error", "text": str(error)}

    async def _source(self) -> Providers:
        """A pi of its own, since DSH lists and calls models outside any agent."""
        async with self._starting:
            if not self._providers:
                engine = Engine(replace(self._bridge.setup, session=None), Host())
                self._providers = Providers(engine, login="/pi-login")
                await self._bridge.stack.enter_async_context(engine)
        return self._providers


class _Person:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._shown: list[str] = []

    def show(self, notice: JobNotice) -> None:
        self._shown.append(in_words(notice))
        self._agent.report(self._shown[-1])

    async def ask(self, question: JobQuestion) -> str:
        title = "\n\n".join([*self._shown, question.text])  # The question may cover the link that it is about.
        self._shown.clear()
        ids = {choice.label: choice.id for choice in question.choices}
        try:
            answer = await self._agent.ask(
                SelectDialog(id=uuid4().hex, title=title, options=list(ids))
                if ids
                else InputDialog(id=uuid4().hex, title=title, placeholder=question.placeholder or None)
            )
        except CannotCarryError:
            raise BaseError("This DSH profile cannot ask questions. Run `pidesk gateway login` instead.") from None
        if not isinstance(answer, str):
            raise BaseError("The sign-in was cancelled.")
        return ids.get(answer, answer)


def _described(model: Model) -> Json:
    efforts = {"reasoning": {"efforts": [{"id": each, "name": each.capitalize()} for each in _EFFORTS]}}
    return {
        "id": model.id,
        "name": model.name or model.id,
        "inputModalities": ["text", "image"] if model.images else ["text"],
        "context": {"contextWindow": model.context_window},
        **(efforts if model.reasoning else {}),
    }
