"""The gateway in a terminal: serving, and signing in."""

import asyncio
import sys
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from pidesk import folders
from pidesk.hosts.engine import Engine
from pidesk.hosts.gateway.endpoint import serving
from pidesk.hosts.gateway.providers import Providers
from pidesk.hosts.gateway.signin import in_words, sign_in
from pidesk.hosts.host import Host, Setup
from pidesk.hosts.token import GATEWAY_TOKEN
from pidesk.manage.jobs import JobNotice, JobQuestion
from pidesk.runtime.escapes import harmless
from pidesk.runtime.stopping import cancel_on_signals
from pidesk.runtime.threads import in_thread


class _Terminal(Host):
    def report(self, text: str) -> None:
        _say(text, err=True)


class _Person:
    def show(self, notice: JobNotice) -> None:
        _say(in_words(notice))

    async def ask(self, question: JobQuestion) -> str:
        for choice in question.choices:
            _say(f"  {choice.id}: {choice.label}")
        ids = {harmless(choice.id): choice.id for choice in question.choices}
        kind = click.Choice(list(ids)) if ids else None
        hidden = question.kind == "secret" and sys.stdin.isatty()
        default = None if kind else ""
        text = harmless(question.text.rstrip(": "))
        typed = str(await in_thread(lambda: click.prompt(text, default, hidden, type=kind, show_default=False)))
        return ids.get(typed, typed)


def run(work: Coroutine[Any, Any, None]) -> None:
    async def stoppable() -> None:
        cancel_on_signals()
        await work

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(stoppable())


async def serve(extensions: Sequence[str], port: int, *, everything: bool) -> None:
    token, _ = GATEWAY_TOKEN.take(folders.state_dir())
    async with _engine(extensions) as engine:
        providers = Providers(engine, everything=everything)
        async with serving(providers, token, port) as url:
            offered = [each for each in await providers.providers() if each["added"] or each["models"]]
            _say(f"The gateway is at {url}\n`pidesk gateway token` prints its API key.")
            for each in offered:
                missing = f"run `pidesk gateway login {each['id']}`" if each["ways"] else "no models"
                _say(f"  {each['id']}: " + (f"{each['models']} model(s)" if each["models"] else missing))
            if not offered:
                _say("No package adds a provider. Install one, or offer pi's own with --all.")
            await asyncio.Event().wait()


async def login(extensions: Sequence[str], provider: str) -> None:
    async with _engine(extensions) as engine:
        _say(await sign_in(Providers(engine), provider, _Person()))


def _say(text: str, *, err: bool = False) -> None:
    """Names and notices come from packages and providers."""
    click.echo(harmless(text), err=err)


def _engine(extensions: Sequence[str]) -> Engine:
    return Engine(Setup(Path.cwd(), folders.state_dir(), "gateway", extensions or None), _Terminal())
