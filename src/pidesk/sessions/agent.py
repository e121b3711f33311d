"""The pi process that writes one session: our own, with its lease, or one that we have joined."""

import asyncio
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from pidesk import models
from pidesk.client import PiClient
from pidesk.client.connection import Listener
from pidesk.client.dialogs import OnDialog
from pidesk.client.transports import HOST_ROLES, Outliving
from pidesk.errors import (
    BaseError,
    CompanionError,
    SessionHeldError,
)
from pidesk.extensions import Extension
from pidesk.history.repair import remove_if_empty
from pidesk.models.lines import Json
from pidesk.runtime.lease import Lease
from pidesk.runtime.presence import Card
from pidesk.sessions.configuration import configuration
from pidesk.sessions.kept import Launch
from pidesk.sessions.launch import command_line
from pidesk.sessions.surroundings import Surroundings
from pidesk.sessions.views import ModelChoice, ProblemError
from pidesk.store.variables import Variables

Data = TypeVar("Data")


class Hooks(NamedTuple):
    """How a session hears from its pi."""

    extensions: Sequence[Extension]
    gate: Extension
    listener: Listener
    on_dialog: OnDialog
    on_client: Callable[[PiClient, Json], object]
    """Before any event, with what the companion tells about a pi that ran already."""


class Agent:
    def __init__(
        self, client: PiClient, lease: Lease | None, cwd: Path, env: Mapping[str, str], card: Card | None = None
    ) -> None:
        self.client = client
        self.card = card
        """Of a pi that this server did not start."""
        self.is_ours = not card or card.holder == "workbench"
        """Or else it is never ended, replaced or reloaded from here."""
        self.models: list[ModelChoice] = []
        self.extensions: list[Extension] | None = None
        """The Python extensions that pi has loaded. None if they are those of an earlier server."""
        self.settings_of: str | None = None
        """The session whose settings it was last told that it runs under."""
        self.trusted = False
        """Whether its project was trusted when it started, which pi keeps for life."""
        self.upgraded = False
        """Another version of pi has been installed since."""
        self.stale = False
        """pi's files were changed from the page, and it has yet to read credentials and models anew."""
        self._lease = lease
        self._cwd = cwd
        self._env = {**os.environ, **env}
        self._leased = self.session_file if lease else None
        self._configuration = configuration(self._env, cwd)

    @classmethod
    async def start(
        cls, cwd: Path, session: Path | None, lease: Lease | None, around: Surroundings, launch: Launch, hooks: Hooks
    ) -> "Agent":
        extensions = around.python_extensions
        args, added = await asyncio.to_thread(command_line, launch, cwd, around.state_dir)
        kept = Variables(around.state_dir).pointer()
        client = await PiClient.launch(
            cwd,
            [*around.extensions.arguments, *args, *(["--session", str(session)] if session else [])],
            {"env": {**around.env, **kept}, "on_dialog": hooks.on_dialog, "ui": "tui"},
            lambda: [*around.python_extensions, *added, *hooks.extensions, hooks.gate],
            hooks.listener,
            lambda client: hooks.on_client(client, {}),
            Outliving(around.owner, around.reclaim_seconds),
        )
        agent = cls(client, lease, cwd, around.env)
        agent.extensions = extensions
        try:
            await agent.list_models()
        except BaseException:
            await agent.close(kill=True)
            raise
        return agent

    @classmethod
    async def join(cls, card: Card, around: Surroundings, launch: Launch, hooks: Hooks) -> "Agent":
        """Take over the pi of an earlier server, share a terminal's, or watch a program's."""
        ours = card.holder == "workbench"
        if ours and card.owner != around.owner:
            raise SessionHeldError(f"The session is open in {card.who}.")
        added: list[Extension] = []
        if ours:
            with suppress(BaseError):  # What is gone fails when it is called, and the run goes on.
                added = (await asyncio.to_thread(command_line, launch, Path(card.cwd), around.state_dir))[1]

        def extensions() -> list[Extension]:
            return [*around.python_extensions, *added, *hooks.extensions, hooks.gate] if ours else [hooks.gate]

        lease = Lease(Path(card.session_file)) if ours and card.session_file else None
        async with AsyncExitStack() as on_failure:
            if lease:
                on_failure.callback(lease.release)
            client = await PiClient.reach(card, hooks.on_dialog, extensions, take_over=ours)
            on_failure.push_async_callback(client.leave)
            assert client.host
            loaded = around.python_extensions
            manifest, about = client.host.load(), await client.ask_companion("about")
            hooks.on_client(client, about)
            client.listen(hooks.listener)
            gating = ["gate"] if about.get("gateOwner") == around.owner else []
            roles = {"workbench": HOST_ROLES, "terminal": ["events", "dialog", "desk", *gating], "program": ["events"]}
            try:
                await client.ask_companion("join", roles=roles[card.holder])
            except CompanionError as error:
                raise SessionHeldError(f"The session is open in {card.who}.") from error
            await client.get_state()
            agent = cls(client, lease, Path(card.cwd), around.env, card)
            agent.extensions = loaded if about.get("manifest") == manifest else None
            agent.trusted = bool(about.get("trusted"))
            await agent.list_models()
            on_failure.pop_all()
        return agent

    async def list_models(self) -> None:
        self.models = [_choice(model) for model in data_of(await self.client.get_available_models()).models]

    @property
    def session_file(self) -> Path | None:
        file = self.client.state.session_file
        return Path(os.path.abspath(self._cwd / file)) if file else None

    @property
    def model(self) -> ModelChoice | None:
        model = self.client.state.model
        return _choice(model) if model and self.models else None

    def hold(self) -> None:
        """Move the lease to the file that pi writes now."""
        if self.is_ours and self.session_file != self._leased:
            self.release()
            self._lease = Lease(self.session_file) if self.session_file else None
            self._leased = self.session_file

    async def knows(self, entry_id: str | None) -> bool:
        """If not, someone else wrote that entry, and the next one that this pi writes would branch the session."""
        return entry_id is None or (await self.client.get_entries(since=entry_id)).success

    async def reopen(self, path: Path) -> None:
        """For a terminal's pi that is behind its file."""
        if data_of(await self.client.switch_session(path)).cancelled:
            raise ProblemError("in_terminal")

    async def begin_file(self) -> None:
        """For what must be stored before the first prompt."""
        try:
            await self.client.ask_companion("begin_file")
        except CompanionError as error:
            raise ProblemError("not_saved", detail=f"pi could not write to {self.session_file}: {error}") from error

    async def mark_move(self, last_entry: str | None) -> bool:
        """pi forgets a move in the tree that appended nothing. With an entry there, all readers follow.

        True if this has also shown that pi `knows` the entry.
        """
        if not last_entry or self.client.state.is_streaming:
            return False
        since = (await self.client.get_entries(since=last_entry)).data
        if since and not since.entries and since.leaf_id != last_entry:
            await self.client.append_entry("pidesk.moved")
        return since is not None

    async def switch_tools(self, switches: Mapping[str, bool]) -> None:
        """Other tools stay as they are, and a name that pi no longer has is passed over."""
        if switches:
            active = data_of(await self.client.get_active_tools()).tools
            known = [tool.name for tool in data_of(await self.client.get_all_tools()).tools]
            wanted = [name for name in dict.fromkeys([*active, *known]) if switches.get(name, name in active)]
            if wanted != active:
                await self.client.set_active_tools(wanted)

    def is_outdated(self) -> bool:
        """A pi started now would load something else."""
        return self.stale or self.upgraded or configuration(self._env, self._cwd).files != self._configuration.files

    def needs_reload(self) -> bool:
        return configuration(self._env, self._cwd).resources != self._configuration.resources

    async def reload(self) -> None:
        found = configuration(self._env, self._cwd)
        if not (response := await self.client.reload()).success:
            raise ProblemError("refused", detail=response.error or "")
        self._configuration = found

    async def refresh_models(self) -> None:
        self.stale = False
        with suppress(CompanionError):  # The pi of an older pidesk.
            await self.client.ask_companion("refresh_models")
        await self.client.get_state()
        await self.list_models()

    async def close(self, *, kill: bool = False) -> None:
        try:
            if kill:
                self.client.kill()
            await self.client.close()
            if self.is_ours and self.session_file:
                remove_if_empty(self.session_file)
        finally:
            self.release()

    async def leave(self) -> None:
        await self.client.leave()
        self.release()

    def release(self) -> None:
        if self._lease:
            self._lease.release()
        self._lease = self._leased = None


def data_of(response: models.Response[Data]) -> Data:
    if response.data is None:
        raise ProblemError("refused", detail=response.error or "")
    return response.data


def _choice(model: models.Model) -> ModelChoice:
    return ModelChoice(
        provider=model.provider, id=model.id, name=model.name or model.id, window=model.context_window or None
    )
