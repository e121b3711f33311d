"""Signs in to a package's provider. pi runs the flow, and alone writes `auth.json`."""

from typing import Any, Protocol, cast

from pidesk.errors import BaseError, CompanionError
from pidesk.hosts.gateway.providers import Providers
from pidesk.manage.jobs import Job, JobChoice, JobNotice, JobQuestion
from pidesk.manage.signin_relay import Relay

_WAYS = {"oauth": "With an account", "api_key": "With an API key"}


class Person(Protocol):
    """The part of a job that a sign-in uses."""

    def show(self, notice: JobNotice) -> None: ...

    async def ask(self, question: JobQuestion) -> str: ...


async def sign_in(providers: Providers, name: str, person: Person) -> str:
    """Without a name, asks for one. Returns what to tell the user."""
    possible = {each["id"]: each for each in await providers.providers() if each["ways"]}
    if not possible:
        raise BaseError("No package adds a provider with a sign-in. Install one first.")
    if name and name not in possible:
        raise BaseError(f"No package adds a sign-in for {name!r}. Choose from: {', '.join(possible)}.")
    name = name or await _choose(person, "Sign in to", {key: each["name"] for key, each in possible.items()})
    kind = await _choose(person, f"Sign in to {name}", {way: _WAYS[way] for way in possible[name]["ways"]})
    relay = Relay(cast(Job, person))
    try:
        await providers.call("login", relay.tell, relay.ask, provider=name, kind=kind)
    except CompanionError as error:
        raise BaseError(f"Signing in to {name} failed: {relay.hide(str(error))}") from None
    models = [model.id for model in await providers.models() if model.id.startswith(f"{name}/")]
    return f"Signed in to {name}. Its models: {', '.join(models) or 'none yet'}."


async def _choose(person: Person, text: str, labels: dict[str, Any]) -> str:
    if len(labels) == 1:
        return next(iter(labels))
    choices = [JobChoice(id=key, label=label) for key, label in labels.items()]
    return await person.ask(JobQuestion(text=text, kind="choice", choices=choices))


def in_words(notice: JobNotice) -> str:
    return "\n".join(filter(None, [notice.text, notice.link, notice.code and f"Code: {notice.code}"]))
