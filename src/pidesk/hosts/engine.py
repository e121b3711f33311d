"""pi's packages, run in one real pi for another agent. pi takes no model turn here: the host calls, and pi executes."""

import asyncio
import contextvars
import uuid
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from pidesk import models
from pidesk.client import PiClient, server
from pidesk.client.options import Options, split_extensions
from pidesk.errors import BaseError, ClientClosedError, PiExitedError
from pidesk.extensions.channel import COMPANION, Call, Method
from pidesk.hosts import engine_session
from pidesk.hosts.engine_records import BUILTIN, command_of, outcome_of, tool_of
from pidesk.hosts.engine_relay import OnProgress, Relay
from pidesk.hosts.host import Command, Host, Message, Outcome, Setup, Tool
from pidesk.runtime.family import end_program
from pidesk.runtime.threads import in_thread

_HOSTING = COMPANION.parent / "hosting" / "index.js"


class Engine:
    """pi begins to start on entering, and is started anew by the first use after it has ended."""

    def __init__(self, setup: Setup, host: Host) -> None:
        self.setup = setup
        self.host = host
        self.on_start: list[Callable[[PiClient], Awaitable[object]]] = []
        """Given each new pi before any call reaches it."""
        self.lent_model: Callable[[], Awaitable[object]] | None = None
        """Gives the loan of lent_model.py, which each new pi takes before its packages' `session_start`."""
        self._relay = Relay(setup, host)
        self.workbench = self._relay.workbench
        self.methods: dict[str, Method] = self._relay.methods | {
            "engine.bind": self._bind,
            "engine.offer_changed": self._offer_changed,
            "engine.end_program": self._end_program,
        }
        """What JavaScript reaches by `state.peers.call(name, params)`."""
        self._held = ExitStack()
        self._file: Path | None = None
        self._starting: asyncio.Task[PiClient] | None = None
        self._client: PiClient | None = None
        self._has_run = False
        self._closed = False

    async def __aenter__(self) -> Self:
        self._begin()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closed = True
        await asyncio.shield(self._close())

    async def pi(self) -> PiClient:
        """The running one. Raises if it cannot start, and tries again the next time."""
        if self._closed:
            raise ClientClosedError("The packages' pi has been closed.")
        if (starting := self._starting) and starting.done() and self._client and not self._client.ended:
            return self._client
        if not starting or starting.done():
            starting = self._begin()
        if asyncio.current_task() is starting and self._client:  # One of `on_start` asks.
            return self._client
        await asyncio.wait([starting])
        if starting.cancelled():
            raise ClientClosedError("The packages' pi was closed while it started.")
        return starting.result()

    async def tools(self) -> list[Tool]:
        records = await (await self.pi()).ask_companion("offer.tools")
        return [tool_of(tool) for tool in records if self.setup.builtin_tools or not tool["origin"].startswith(BUILTIN)]

    async def commands(self) -> list[Command]:
        """Without those of pi's own extensions, which manage pi itself."""
        records = await (await self.pi()).ask_companion("offer.commands")
        return [command_of(command) for command in records if not command.get("path", "").startswith(BUILTIN)]

    async def call(
        self,
        name: str,
        arguments: Mapping[str, Any] | None,
        on_progress: OnProgress | None = None,
        call_id: str | None = None,
    ) -> Outcome:
        """Every failure is an outcome. Cancelling the task cancels the tool."""
        params = {
            "id": call_id or f"call_{uuid.uuid4().hex[:24]}",
            "name": name,
            "args": dict(arguments or {}),
            "except": None if self.setup.builtin_tools else BUILTIN,
            "progress": on_progress is not None,
        }
        return await self._run("tools.call", params, f"tool {name}", outcome_of, on_progress)

    async def run_command(self, name: str, arguments: str = "") -> Outcome:
        """A template or a skill gives its expanded text as a message of the outcome, never through `deliver`."""

        def read(record: Mapping[str, Any]) -> Outcome:
            if "text" not in record:
                return Outcome()
            return Outcome(messages=[Message([models.TextContent(text=record["text"])], True, "follow_up", True)])

        return await self._run("commands.run", {"name": name, "args": arguments}, f"command /{name}", read)

    def remark(self, text: str, once: bool = False) -> None:
        """Goes into the results of the open calls, or else to the host's `report`."""
        self._relay.remark(text, once)

    async def _run(
        self,
        method: str,
        params: Mapping[str, Any],
        what: str,
        read: Callable[[Any], Outcome],
        on_progress: OnProgress | None = None,
    ) -> Outcome:
        with self._relay.opened(on_progress) as call:
            try:
                record = await (await self.pi()).ask_companion(method, key=call.key, **params)
            except PiExitedError as error:
                outcome = _failure(f"The {what} did not finish, and the next call starts pi again. {error}")
            except BaseError as error:
                outcome = _failure(f"The {what} failed: {error}")
            else:
                absent = f"There is no {what} now. List them again: its package may have switched it off."
                outcome = _failure(absent) if record is None else read(record)
            return await self._relay.complete(call, outcome)

    def _begin(self) -> "asyncio.Task[PiClient]":
        # pi outlasts the call that happens to start it, so it gets none of that call's context.
        self._starting = task = asyncio.create_task(self._start(), context=contextvars.Context())
        task.add_done_callback(lambda _: task.cancelled() or task.exception())  # Whoever needs pi is told.
        return task

    async def _start(self) -> PiClient:
        setup = self.setup
        await self._end_pi()
        if not setup.cwd.is_dir():
            raise BaseError(f"The folder {setup.cwd} does not exist. Make it, or give another.")
        python, named = split_extensions(setup.extensions or ())
        args = ["-e", str(_HOSTING), *named, "--session", str(await self._session_file())]
        if setup.extensions is not None:
            args += ["--no-extensions", "--no-skills", "--no-prompt-templates"]
        elif not setup.builtin_tools:
            args += ["--no-mcp"]  # Its servers' tools would be left out, and one of them may be this very engine.
        options = Options(env=setup.env, ui="tui", on_dialog=self._relay.on_dialog)
        client = await PiClient.launch(
            setup.cwd, [*args, *setup.args], options, lambda: python, self._relay, self._join
        )
        self._client = client
        try:
            client.set_timeout(None)  # A tool takes as long as it takes. The host cancels.
            for callback in self.on_start:
                await callback(client)
            await client.ask_companion("offer.begin")
            for text in self._relay.losses.of_registered(await client.ask_companion("uses.registered")):
                self.host.report(text)
        except BaseException:
            await self._end_pi()
            raise
        if self._has_run:
            self.host.offer_changed()
        self._has_run = True
        return client

    def _join(self, client: PiClient) -> None:
        client.answer_companion(self.methods)
        self.workbench.attach(client)

    async def _session_file(self) -> Path:
        remarks: list[str] = []

        def prepare() -> Path:
            self._file = self._file or engine_session.claim(self.setup, self._held, remarks.append)
            engine_session.make_ready(self._file, self.setup.cwd, remarks.append)
            return self._file

        preparing = asyncio.ensure_future(in_thread(prepare))
        try:
            return await asyncio.shield(preparing)
        except OSError as error:
            raise BaseError(f"Cannot keep the packages' state in {self.setup.state_dir}: {error}.") from error
        finally:
            await asyncio.wait([preparing])  # Else it could take a lease after `_held` has closed.
            for text in remarks:
                self.remark(text)

    async def _end_pi(self) -> None:
        if self._client:
            await self._client.close()
            self._client = None

    async def _close(self) -> None:
        with self._held:
            if self._starting:
                self._starting.cancel()
                await asyncio.wait([self._starting])
            await self._end_pi()
            await self.workbench.close()

    async def _bind(self, call: Call) -> dict[str, object]:
        # Packages that have both a custom screen and plain dialogs choose by the mode. Only a workbench shows screens.
        mode = "rpc"
        with suppress(BaseError):
            mode = "tui" if server.find(self.setup.state_dir) else "rpc"
        loan = await self.lent_model() if self.lent_model else None
        return {"mode": mode, "loan": loan, "watched": self._relay.losses.to_watch(call.params["methods"])}

    async def _offer_changed(self, _: Call) -> None:
        self.host.offer_changed()

    async def _end_program(self, call: Call) -> None:
        await in_thread(lambda: end_program(call.params.get("pid"), call.params["mark"]))


def _failure(text: str) -> Outcome:
    return Outcome([models.TextContent(text=text)], is_error=True)
