"""pi's providers and how each is signed in to. pi runs the flows, and alone writes `auth.json`."""

import asyncio
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pidesk.errors import FeatureError, PiExitedError
from pidesk.manage import documents
from pidesk.manage.home import Home
from pidesk.manage.jobs import Job, JobView
from pidesk.manage.signin_relay import Relay
from pidesk.transcript.items import View

AuthKind = Literal["oauth", "api_key"]
AuthState = Literal["none", "oauth", "api_key", "unresolved", "environment", "configuration"]

_FLAGS = ("--mode", "rpc", "--no-session", "--offline", "--no-skills", "--no-prompt-templates", "--no-context-files")
_LISTING_SECONDS = 60


class AuthWay(View):
    kind: AuthKind
    name: str
    interactive: bool
    """If not, its credentials are set up outside pi."""


class ProviderRow(View):
    id: str
    name: str
    ways: list[AuthWay]
    subscription: bool
    state: AuthState
    stored: bool
    """Signing out would remove something."""
    source: str
    """The variable or file that its credentials come from."""
    models: int


class ProviderList(View):
    providers: list[ProviderRow]
    warnings: list[str]


class SignedIn(View):
    models: int
    refreshed: bool


class Providers:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._flows: dict[str, Job] = {}

    async def known(self, project: Path) -> ProviderList:
        """At once: what pi last said, with what is stored now."""
        last = await asyncio.to_thread(self._home.steward.remembered, "signin.providers", **self._start(project))
        return await self._listing(last or {"providers": [], "warnings": []}, current=False)

    async def current(self, project: Path) -> ProviderList:
        try:
            answer = await self._ask_pi(self._start(project))
        except FeatureError as error:  # One broken extension keeps pi from starting.
            answer = await self._ask_pi(self._start(project, extensions=False))
            answer["warnings"].append(error.detail)
        return await self._listing(answer, current=True)

    def sign_in(self, project: Path, provider: str, kind: AuthKind) -> JobView:
        if abandoned := self._flows.get(provider):  # It may hold the port that the provider redirects to.
            abandoned.task.cancel()
        view = self._home.jobs.start(lambda job: self._sign_in(job, project, provider, kind))
        self._flows[provider] = self._home.jobs.get(view.id)
        return view

    async def sign_out(self, provider: str) -> None:
        if provider not in await self._stored():
            raise FeatureError("gone", provider)
        await self._home.steward.call("signin.logout", provider=provider)
        await self._home.changed()

    async def _sign_in(self, job: Job, project: Path, provider: str, kind: AuthKind) -> SignedIn:
        before, relay = await self._stored(), Relay(job)  # A damaged file is named before anything is typed.

        async def flow(start: Mapping[str, Any]) -> Any:
            return await self._home.steward.call(
                "signin.login", fresh=True, on_tell=relay.tell, on_ask=relay.ask, provider=provider, kind=kind, **start
            )

        answer = None
        try:
            try:
                answer = await flow(self._start(project))
            except FeatureError as error:
                if job.view.version or not isinstance(error.__cause__, PiExitedError):
                    raise
                answer = await flow(self._start(project, extensions=False))
        except FeatureError as error:
            raise FeatureError(error.code, error.subject, relay.hide(error.detail)) from None
        finally:  # A flow can fail, or be left, after it has stored the credential.
            if answer or await self._stored() != before:
                await self._home.changed()
        return SignedIn(**answer)

    def _start(self, project: Path, *, extensions: bool = True) -> dict[str, Any]:
        # Projects with no configuration have the same providers, and so share a remembered answer.
        cwd = project if (project / ".pi").is_dir() else self._home.state_dir
        more = self._home.sessions.extensions.arguments if extensions else ["--no-extensions"]
        return {"cwd": str(cwd), "flags": [*_FLAGS, *more]}

    async def _ask_pi(self, start: Mapping[str, Any]) -> Any:
        try:
            async with asyncio.timeout(_LISTING_SECONDS):
                return await self._home.steward.call("signin.providers", fresh=True, remember=True, **start)
        except TimeoutError:
            raise FeatureError("pi_failed", detail=f"pi did not start within {_LISTING_SECONDS} seconds.") from None

    async def _stored(self) -> dict[str, AuthKind]:
        entries = (await asyncio.to_thread(documents.read, self._home.agent_dir / "auth.json")).data
        return {
            provider: "oauth" if entry.get("type") == "oauth" else "api_key"
            for provider, entry in entries.items()
            if isinstance(entry, dict)
        }

    async def _listing(self, answer: Mapping[str, Any], *, current: bool) -> ProviderList:
        stored = await self._stored()
        # A credential can outlive the extension that knew its provider.
        said = {key: {"id": key, "name": key} for key in stored} | {each["id"]: each for each in answer["providers"]}
        rows = [_row(each, stored.get(key)) for key, each in said.items()]
        rows.sort(key=lambda row: row.name.casefold())
        return ProviderList(providers=rows, warnings=answer["warnings"] if current else [])


def _row(said: Mapping[str, Any], stored: AuthKind | None) -> ProviderRow:
    state: AuthState = "none"
    source, configured = said.get("source"), said.get("configured")
    if stored:
        state = "unresolved" if source == "stored" and not configured else stored
    elif configured and source != "stored":
        state = "environment" if source == "environment" else "configuration"
    return ProviderRow(
        id=said["id"],
        name=said["name"],
        ways=said.get("ways", []),
        subscription=said.get("subscription", False),
        state=state,
        stored=bool(stored),
        source=said.get("label", "") if state == "environment" else "",
        models=said.get("models", 0) if state != "none" else 0,
    )
