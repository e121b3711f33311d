"""Lists and changes what pi has installed: through its command line where it has a command, else its settings API."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from pidesk.errors import FeatureError
from pidesk.manage import documents
from pidesk.manage.home import Home
from pidesk.manage.jobs import Job
from pidesk.manage.packages import filters, loading, sources
from pidesk.manage.packages.survey import Configured, Found, Resource, Survey, Trust, at_a_glance, id_of
from pidesk.manage.packages.views import ExtensionListing, Registrations, Scope
from pidesk.sessions.trust import guarded, standing
from pidesk.store.state import Shelf
from pidesk.workspace.files.arranging import trash

Item = TypeVar("Item", Configured, Resource)
_SETTERS = {
    ("user", "packages"): "setPackages",
    ("user", "extensions"): "setExtensionPaths",
    ("project", "packages"): "setProjectPackages",
    ("project", "extensions"): "setProjectExtensionPaths",
}


class SetAside(BaseModel):
    """The user's own filters of a disabled package. pi has no switch but the filters themselves."""

    filters: dict[str, list[str]] = {}


class Installed:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._set_aside = Shelf(home.state, "package_filters", SetAside)
        # Two npm runs in one folder damage it.
        self._turn = asyncio.Lock()

    def glance(self, project: Path) -> ExtensionListing:
        """What was there last time, without waiting for pi."""
        steward, trust = self._home.steward, self._trust(project)
        last = steward.remembered("packages.list", **self._place(project, trust))
        try:
            found = Found.model_validate(last)
        except ValidationError:  # None yet, or of settings that made no sense.
            found = at_a_glance(self._home.agent_dir)
        return self._listing(Survey(found, trust, self._home.agent_dir, project))

    async def listing(self, project: Path) -> ExtensionListing:
        return self._listing(await self._survey(project))

    async def registrations(self, project: Path) -> list[Registrations]:
        """Runs only what a session in this project would run."""
        survey = await self._survey(project)
        paths = [one.path for one in survey.extensions if one.enabled]
        return await loading.registrations(self._home, self._cwd(project, survey.trust), paths)

    async def updates(self, project: Path) -> list[str]:
        survey = await self._survey(project)
        if all(sources.kind_of(one.source) == "local" for one in survey.found.configured):
            return []
        place = self._place(project, survey.trust)
        newer = await self._home.steward.call("packages.updates", fresh=True, env=self._online(), **place)
        return [id_of(one["scope"], one["source"]) for one in newer]

    async def install(self, project: Path, source: str, scope: Scope, job: Job) -> None:
        async with self._changing(project) as survey:
            if scope == "project" and not survey.trust.given:
                raise FeatureError("packages_untrusted", project)
            await self._run(survey, job, "install", source, *_flags(scope))

    async def update(self, project: Path, package: str | None, job: Job) -> None:
        async with self._changing(project) as survey:
            if package is None:
                await self._run(survey, job, "update", "--extensions")
            else:
                await self._run(
                    survey, job, "update", "--extension", survey.argument(_one(survey.found.configured, package))
                )

    async def remove(self, project: Path, package: str, job: Job) -> None:
        async with self._changing(project) as survey:
            chosen = _one(survey.found.configured, package)
            await self._run(survey, job, "remove", survey.argument(chosen), *_flags(chosen.scope))
            await self._set_aside.remove(_key(survey, chosen))

    async def switch_package(self, project: Path, package: str, on: bool) -> None:
        async with self._changing(project) as survey:
            chosen = _one(survey.found.configured, package)
            entry, key = survey.entry(chosen), _key(survey, chosen)
            if filters.is_off(entry) != on:
                return
            if not on:
                await self._set_aside.change(key, lambda kept: setattr(kept, "filters", filters.filters_in(entry)))
            wanted = self._set_aside.get(key).filters if on else filters.nothing()
            await self._replace(survey, chosen, filters.with_filters(entry, wanted))
            if on:
                await self._set_aside.remove(key)

    async def switch_extension(self, project: Path, extension: str, on: bool) -> None:
        async with self._changing(project) as survey:
            chosen = _one(survey.extensions, extension)
            about, pattern = chosen.metadata, survey.pattern(chosen)
            if about.origin == "package":
                package = _one(survey.found.configured, id_of(about.scope, about.source))
                await self._replace(survey, package, filters.with_extension(survey.entry(package), pattern, on))
            else:
                patterns = filters.without_path(
                    survey.found.settings[about.scope].extensions, Path(chosen.path).as_posix()
                )
                await self._save(survey, about.scope, "extensions", filters.with_path(patterns, pattern, on))

    async def remove_extension(self, project: Path, extension: str) -> None:
        async with self._changing(project) as survey:
            chosen = _one(survey.extensions, extension)
            scope, naming = chosen.metadata.scope, survey.naming(chosen)
            if discovered := survey.discovered(chosen):
                await asyncio.to_thread(trash, discovered)
            elif not naming:
                raise FeatureError("changed_meanwhile", chosen.path)
            before = survey.found.settings[scope].extensions
            after = [one for one in filters.without_path(before, survey.pattern(chosen)) if one not in naming]
            if after != before:
                await self._save(survey, scope, "extensions", after)

    def _listing(self, survey: Survey) -> ExtensionListing:
        return survey.listing(offline=self._home.env.get("PI_OFFLINE", "").lower() in ("1", "true", "yes"))

    def _trust(self, project: Path) -> Trust:
        """pi trusts a folder that holds nothing of pi's. It may still hold an `.npmrc`, so that is not enough here."""
        answer, needed = standing(self._home.env, project), bool(guarded(self._home.env, project))
        return Trust(given=answer.trusted is True and (needed or bool(answer.saved_for)), needed=needed)

    def _cwd(self, project: Path, trust: Trust) -> Path:
        """Nothing runs in an untrusted folder, whose `.npmrc` would steer npm."""
        return project if trust.given else self._home.state_dir

    def _place(self, project: Path, trust: Trust) -> dict[str, Any]:
        return {"cwd": str(self._cwd(project, trust)), "trusted": trust.given, "builtins": list(loading.BUILTINS)}

    async def _survey(self, project: Path) -> Survey:
        steward, trust = self._home.steward, self._trust(project)
        found = await steward.call("packages.list", remember=True, **self._place(project, trust))
        try:
            return Survey(Found.model_validate(found), trust, self._home.agent_dir, project)
        except ValidationError as error:
            reason = "Its `packages` and `extensions` must be lists, of sources and of paths."
            raise FeatureError("bad_file", "settings.json", reason) from error

    @asynccontextmanager
    async def _changing(self, project: Path) -> AsyncIterator[Survey]:
        async with self._turn:
            survey = await self._survey(project)
            # pi would report success, and save nothing.
            for path, why in survey.unreadable.items():
                raise FeatureError("bad_file", path, why)
            try:
                yield survey
            finally:
                await self._home.changed()

    async def _run(self, survey: Survey, job: Job, *arguments: str) -> None:
        approval = "--approve" if survey.trust.given else "--no-approve"
        cwd = self._cwd(survey.project, survey.trust)
        await self._home.run_pi(*arguments, approval, cwd=cwd, job=job, env=self._online())

    def _online(self) -> dict[str, str]:
        """Offline, pi's updates do nothing and succeed. A package must come from the registry that the store showed."""
        registry = self._home.fetcher.address("npm")
        return {"PI_OFFLINE": ""} | ({"npm_config_registry": registry} if registry else {})

    async def _replace(self, survey: Survey, package: Configured, entry: filters.Entry) -> None:
        entries = survey.found.settings[package.scope].packages
        changed = [entry if filters.source_in(one) == package.source else one for one in entries]
        await self._save(survey, package.scope, "packages", changed)

    async def _save(self, survey: Survey, scope: Scope, key: str, value: object) -> None:
        """pi writes the list whole, which would drop what another pi has added since the survey."""
        file = await asyncio.to_thread(documents.read, survey.base(scope) / "settings.json")
        if file.data.get(key, []) != getattr(survey.found.settings[scope], key):
            raise FeatureError("changed_meanwhile", file.path)
        place = self._place(survey.project, survey.trust)
        await self._home.steward.call("packages.save", setter=_SETTERS[scope, key], value=value, **place)


def _one(items: Iterable[Item], wanted: str) -> Item:
    for item in items:
        if item.id == wanted:
            return item
    raise FeatureError("gone")


def _flags(scope: Scope) -> list[str]:
    return ["--local"] if scope == "project" else []


def _key(survey: Survey, package: Configured) -> str:
    return id_of(str(survey.base(package.scope)), package.source)
