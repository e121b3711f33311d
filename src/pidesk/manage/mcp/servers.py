"""Listing, adding, changing and removing MCP servers, and signing in to them."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any

from pidesk.errors import FeatureError, StateError
from pidesk.manage import documents
from pidesk.manage.home import Home
from pidesk.manage.jobs import Job, JobNotice, JobQuestion, JobView
from pidesk.manage.mcp import checking
from pidesk.manage.mcp.config import Config, Entry, Layers, Scope, file_of, namespace, read_layers
from pidesk.manage.mcp.drafts import Draft, McpPlacing, add_arguments, variable_for
from pidesk.manage.mcp.secrecy import named_variables, scrubbed, target_of
from pidesk.manage.mcp.views import McpServer, McpServers, McpVariable, ServerState
from pidesk.sessions.trust import standing
from pidesk.store.objects import read_object
from pidesk.store.variables import Variables

_STATES: dict[str, ServerState] = {"connected": "connected", "needs-auth": "needs_auth"}


class Servers:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._variables = Variables(home.state_dir)
        self._changing = asyncio.Lock()  # `pi mcp` takes no lock.
        self._reports: dict[tuple[Path, str], tuple[Config, checking.Report]] = {}
        """The last of each project and name, with the entry that it was about."""

    def listed(self, project: Path) -> McpServers:
        """From the files and the last check. Blocking."""
        layers = self._layers(project)
        problems = [f"{path}: {why}" for path, why in layers.unreadable.items()]
        kept = {}
        try:
            kept = self._variables.read()
        except StateError as error:
            problems.append(str(error))
        logins = read_object(self._home.agent_dir / "mcp-auth.json")
        servers = [self._view(entry, project, kept, logins) for entry in layers.entries]
        return McpServers(servers=servers, trusted=self._trusted(project), problems=problems)

    async def check(self, project: Path) -> None:
        """Starts each enabled server that pi would load, once."""
        layers = await asyncio.to_thread(self._layers, project)
        if not (entries := [entry for entry in layers.loaded if entry.config.enabled]):
            return
        env, configs = self._env(), [entry.config for entry in layers.entries]
        try:
            pi = await self._home.pi()
            found = await checking.check(pi, self._folder(project), self._home.env, self._variables)
        except FeatureError as error:
            raise FeatureError(error.code, error.subject, scrubbed(error.detail, configs, env)) from None
        reports = {(report.scope, report.name): report for report in found.servers}
        withheld = set() if checking.gets_secrets(pi) else env.keys() - self._home.env.keys()
        for entry in (entry for entry in entries if withheld.isdisjoint(entry.config.variables)):
            report = reports.get((entry.scope, entry.name))
            # pi checks more than `read_layers` does. Its word on a file that does not parse would quote the file.
            if faults := [fault for fault in found.errors if fault.startswith(f'{entry.path}: server "{entry.name}"')]:
                report = checking.Report(name=entry.name, scope=entry.scope, state="failed", error=faults[0])
            if report:
                report.error = scrubbed(report.error, configs, env)
                self._reports[project, entry.name] = entry.config, report

    def draft(self, project: Path, placing: McpPlacing) -> Draft:
        used = [name for entry in self._layers(project).entries for name in entry.config.variables]
        return Draft(placing, {*self._variables.read(), *self._home.env, *used})

    async def add(self, project: Path, draft: Draft, config: Config) -> None:
        placing = draft.placing
        async with self._changing:
            path = file_of(placing.scope, self._home.agent_dir, project)
            layers = await asyncio.to_thread(self._layers, project)
            if path in layers.unreadable:
                raise FeatureError("bad_file", path, layers.unreadable[path])
            # `pi mcp add` would replace it without asking.
            if any(namespace(entry.name) == namespace(placing.name) for entry in layers.entries):
                raise FeatureError("exists", placing.name)
            self._variables.change({name: value or None for name, value in draft.secrets.items()})
            arguments = add_arguments(placing, config)
            try:
                if {"-h", "--help"} & {*arguments}:  # pi takes these for its own, even after `--`.
                    await self._write(path, placing.name, config.as_written())
                else:
                    await self._home.run_pi(*arguments, cwd=project)
            except FeatureError:
                self._variables.change(dict.fromkeys(draft.secrets))
                raise
        await self._home.changed()

    async def remove(self, project: Path, scope: Scope, name: str) -> None:
        async with self._changing:
            entry = self._entry(project, scope, name)
            if entry.standing == "loaded" and _signed_in(entry, read_object(self._home.agent_dir / "mcp-auth.json")):
                with suppress(FeatureError):
                    await self._home.run_pi("mcp", "logout", "--", name, cwd=self._folder(project))
            # An override would be left with nothing to override.
            for local in [["--local"]] * (scope == "project" or bool(entry.override)) + [[]] * (scope == "global"):
                await self._home.run_pi("mcp", "remove", *local, "--", name, cwd=project)
            used = {variable for other in self._layers(project).entries for variable in other.config.variables}
            own = variable_for(name)  # Others may be shared with another project.
            self._variables.change(
                {key: None for key in entry.config.variables if key.startswith(own) and key not in used}
            )
        await self._home.changed()

    async def change(self, project: Path, scope: Scope, name: str, values: dict[str, Any], *, here: bool) -> None:
        """Into the file that has the last word, as pi's `/mcp` does. `here` leaves other projects as they are."""
        async with self._changing:
            entry = self._entry(project, scope, name)
            if entry.standing == "invalid":
                raise FeatureError("bad_file", entry.path, entry.fault)
            path = file_of("project", self._home.agent_dir, project) if here else entry.override or entry.path
            await self._write(path, name, values)
        await self._home.changed()

    async def keep(self, project: Path, scope: Scope, name: str, variable: str, value: str) -> None:
        entry = self._entry(project, scope, name)
        if variable not in entry.config.variables:
            raise FeatureError("gone")
        if entry.standing == "untrusted":
            raise FeatureError("mcp_not_loaded", name)
        self._variables.change({variable: value.strip() or None})
        self._reports.pop((project, name), None)
        with suppress(OSError):  # An idle pi is renewed when one of its files is newer.
            entry.path.touch()
        await self._home.changed()

    def sign_in(self, project: Path, scope: Scope, name: str, question: str) -> JobView:
        entry, env = self._loaded(project, scope, name), self._env()

        async def work(job: Job) -> None:
            notices = await self._home.steward.call(
                "mcp.login",
                fresh=True,
                on_tell=lambda told: job.show(JobNotice(link=told["link"])),
                on_ask=lambda asked: job.ask(JobQuestion(text=question, placeholder=asked["placeholder"])),
                name=name,
                config=entry.config.as_written(),
                source=str(entry.path),
                variables={variable: env[variable] for variable in entry.config.variables if variable in env},
                cwd=str(self._home.agent_dir),
            )
            logins = read_object(self._home.agent_dir / "mcp-auth.json")
            if not _signed_in(entry, logins) or notices[-1]["level"] == "error":
                raise FeatureError("pi_failed", detail=scrubbed(notices[-1]["text"], [entry.config], env))
            self._reports.pop((project, name), None)
            await self._home.changed()

        return self._home.jobs.start(work)

    async def sign_out(self, project: Path, scope: Scope, name: str) -> None:
        self._loaded(project, scope, name)
        await self._home.run_pi("mcp", "logout", "--", name, cwd=self._folder(project))
        self._reports.pop((project, name), None)
        await self._home.changed()

    def _trusted(self, project: Path) -> bool:
        return standing(self._home.env, project).trusted is True

    def _layers(self, project: Path) -> Layers:
        return read_layers(self._home.agent_dir, project, trusted=self._trusted(project))

    def _folder(self, project: Path) -> Path:
        """Even a global server would run an untrusted project's code there, as `npx` and `python -m` look there."""
        return project if self._trusted(project) and project.is_dir() else self._home.agent_dir

    def _env(self) -> dict[str, str]:
        return self._variables.beneath(self._home.env)

    def _entry(self, project: Path, scope: Scope, name: str) -> Entry:
        if not (entry := self._layers(project).find(scope, name)):
            raise FeatureError("gone", name)
        return entry

    def _loaded(self, project: Path, scope: Scope, name: str) -> Entry:
        entry = self._entry(project, scope, name)
        if entry.standing != "loaded" or not entry.config.uses_oauth:
            raise FeatureError("mcp_not_loaded", name)
        return entry

    async def _write(self, path: Path, name: str, values: dict[str, Any]) -> None:
        def edit(data: documents.Json) -> None:
            data.setdefault("mcpServers", {}).setdefault(name, {}).update(values)

        await asyncio.to_thread(documents.change, path, edit)

    def _view(self, entry: Entry, project: Path, kept: dict[str, str], logins: dict[str, Any]) -> McpServer:
        config = entry.config
        checked, report = self._reports.get((project, entry.name), (None, None))
        state: ServerState
        if entry.standing != "loaded":
            state, report = entry.standing, None
        elif not config.enabled:
            state, report = "disabled", None
        elif not report or checked != config:
            state, report = "unchecked", None
        else:
            state = _STATES.get(report.state, "failed")
        return McpServer(
            name=entry.name,
            scope=entry.scope,
            file=str(entry.path),
            target=target_of(config),
            description=config.description,
            enabled=config.enabled,
            overridden=bool(entry.override),
            exposure=config.exposure.removesuffix("-deferred"),
            state=state,
            error=report.error if report and state == "failed" else entry.fault,
            tools=report.tools if report else [],
            sets=[*config.env, *config.headers],
            variables=[
                McpVariable(
                    name=name,
                    source="environment" if self._home.env.get(name) else "kept" if name in kept else "missing",
                )
                for name in named_variables(config)
            ],
            oauth=config.uses_oauth,
            signed_in=_signed_in(entry, logins),
            provider=str((config.auth or {}).get("provider", "")),
        )


def _signed_in(entry: Entry, logins: dict[str, Any]) -> bool:
    """pi keeps a sign-in under the server's name and address. Older ones have the address alone."""
    url = (entry.config.url or "").rstrip("/")
    keys = {f"{namespace(entry.name)}|{url}".lower(), url.lower()}
    found = (login for key, login in logins.items() if key.rstrip("/").lower() in keys)
    return entry.config.uses_oauth and any(isinstance(login, dict) and login.get("tokens") for login in found)
