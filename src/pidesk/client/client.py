"""PiClient: one running pi."""

import asyncio
import weakref
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, aclosing, asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Literal, Self, TypeVar, Unpack, overload

from pydantic import TypeAdapter, ValidationError

from pidesk import models
from pidesk.client import options as open_options
from pidesk.client.commands import StrPath, wire_images
from pidesk.client.connection import Listener, Transport
from pidesk.client.dialogs import OnDialog
from pidesk.client.holders import holder_of
from pidesk.client.line import SharedLine
from pidesk.client.opening import Opening
from pidesk.client.options import Options
from pidesk.client.requests import Requests
from pidesk.client.result import OUTPUT_TRIES, Output, RunResult, asking_again, asking_for, read_output, result_of
from pidesk.client.run import Run
from pidesk.client.subscription import Subscription
from pidesk.client.transports import Outliving, process_behind, reach, start
from pidesk.client.vetoes import Veto
from pidesk.errors import BaseError, ClientClosedError, CompanionError, OutputError
from pidesk.extensions import Extension
from pidesk.extensions.channel import COMPANION, Channel
from pidesk.extensions.host import Host
from pidesk.extensions.signature import faults_of
from pidesk.models import Response
from pidesk.models.compile import compile_common
from pidesk.models.lines import Json
from pidesk.runtime import TESTED_PI, child_environment, ensure_pi, find_pi
from pidesk.runtime.presence import Card
from pidesk.runtime.threads import in_thread

Images = Sequence[models.ImageContent] | None
Behavior = Literal["steer", "followUp"] | None
Kind = TypeVar("Kind", bound=models.Event)
_ABORT_PATIENCE = 5.0
_HANDLER_GRACE = 2.0


class PiClient(Requests):
    def __init__(self, transport: Transport, on_dialog: OnDialog | None = None, channel: Channel | None = None) -> None:
        super().__init__(transport, on_dialog, channel)
        self._prompts: set[asyncio.Task[Any]] = set()
        self._runs: set[Run] = set()
        self._stopping: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None
        self._files = ExitStack()
        self._python: Callable[[], Iterable[Extension]] = list
        self.host: Host | None = None
        """For pidesk's own use."""

    @classmethod
    def open(cls, **options: Unpack[Options]) -> Opening:
        """Start pi, and install it first if it is missing. It ends with `close()`, or with this process."""
        open_options.check(options)
        return Opening(cls._open(options))

    @classmethod
    def build(cls, transport: Transport, *, on_dialog: OnDialog | None = None) -> Opening:
        """Drive a `pi --mode rpc` that runs elsewhere. Python extensions and the companion's commands need `open`."""

        async def build() -> PiClient:
            return cls(transport, on_dialog)

        return Opening(build())

    @classmethod
    def attach(
        cls, session_id: StrPath, *, on_dialog: OnDialog | None = None, env: Mapping[str, str] | None = None
    ) -> Opening:
        """Join the pi that a terminal or the workbench runs for this session. `close()` leaves it running."""

        async def attach() -> PiClient:
            card = await holder_of(session_id, env or {})
            client = await cls.reach(card, on_dialog)
            async with client._closed_on_failure():
                await client.ask_companion("join", roles=["events", *(["dialog"] if on_dialog else [])])
                await client.get_state()
            return client

        return Opening(attach())

    @classmethod
    async def _open(cls, options: Options) -> Self:
        python, extension_args = open_options.split_extensions(options.get("extensions") or ())
        with ExitStack() as starting, ExitStack() as files:
            cwd, session_args = await open_options.locate(options, starting)
            args = [*extension_args, *session_args, *open_options.arguments(options, python, files)]
            client = await cls.launch(cwd, args, options, lambda: python, on_client=cls._leave_unattended)
            client._unattended = False
            client._files = files.pop_all()
        return client

    @classmethod
    async def launch(
        cls,
        cwd: Path,
        args: Sequence[str],
        options: Options,
        extensions: Callable[[], Iterable[Extension]],
        listener: Listener | None = None,
        on_client: Callable[[Self], object] = lambda client: None,
        outliving: Outliving | None = None,
    ) -> Self:
        """`open` after its checks, for pidesk's own use. `listener` and `on_client` are there while pi still starts."""
        pi_path = Path(path) if (path := options.get("pi_path")) else None
        pi = find_pi(pi_path) or await in_thread(lambda: ensure_pi(pi_path))
        channel = Channel()
        host = Host(channel, extensions, options.get("ui") or "rpc")
        command = [*pi.command, "--mode", "rpc", "-e", str(COMPANION), *args]
        transport = await start(command, cwd, child_environment(pi, options.get("env")), channel, outliving)
        client = cls(transport, options.get("on_dialog"), channel)
        client._python, client.host = extensions, host
        on_client(client)
        if listener:
            client.listen(listener)
        async with client._closed_on_failure():
            compile_common()  # pi needs longer to start than this takes.
            await client.get_state()
            if not await client.ask_companion("bound") or (host.has_gate and not await client.ask_companion("gated")):
                raise CompanionError(f"pidesk cannot attach to pi {pi.version}. Use the tested version, {TESTED_PI}.")
        return client

    @classmethod
    async def reach(
        cls,
        card: Card,
        on_dialog: OnDialog | None = None,
        extensions: Callable[[], Iterable[Extension]] = list,
        *,
        take_over: bool = False,
    ) -> Self:
        """For pidesk's own use: connected, but not yet joined. With `take_over`, `close()` ends this pi."""
        channel = Channel()
        client = cls(await reach(card, channel, take_over=take_over), on_dialog, channel)
        client._python, client.host = extensions, Host(channel, extensions, "tui")
        return client

    def listen(self, listener: Listener) -> None:
        """For pidesk's own use."""
        self._connection.listen(listener)

    def subscribe(self, maxsize: int = 0) -> Subscription[models.Event]:
        """Every event from now on. With `maxsize`, the subscription ends in an error when more are left unread."""
        return Subscription(self._connection, maxsize=maxsize)

    @overload
    def receive_events(self, kind: type[Kind], /) -> Subscription[Kind]: ...
    @overload
    def receive_events(self, *types: type | str) -> Subscription[models.Event]: ...
    def receive_events(self, *types: type | str) -> Subscription[Any]:
        """The events of some classes or `type` names from now on; with none given, all."""
        return Subscription(self._connection, types)

    def prompt(
        self, message: str, images: Images = None, streaming_behavior: Behavior = None
    ) -> AsyncGenerator[models.Event, None]:
        """Send a message, and yield the events until pi has settled. Leaving early, or being cancelled, aborts the run.

        During another run pi refuses the message, unless `streaming_behavior` says how to queue it.
        """

        async def events() -> AsyncGenerator[models.Event, None]:
            await self._stop_abandoned()
            run = Run(self._connection, joining=self.state.is_streaming or bool(self._prompts))
            run.consumer = itself
            self._runs.add(run)
            try:
                response = self._submit(message, images, streaming_behavior, run.on_response)
                self._connection.spawn(run.follow(response, self._is_running))
                async for event in run:
                    yield event
                if self._connection.ended and not run.complete:
                    raise self._connection.ended
            finally:
                await self._leave(run)
            if self.state.session_id:
                with suppress(BaseError):
                    await self.get_state()

        generator = events()
        itself = weakref.ref(generator)
        return generator

    @overload
    async def run(self, text: str, *, images: Images = None, output: None = None) -> RunResult: ...
    @overload
    async def run(self, text: str, *, images: Images = None, output: type[Output]) -> Output: ...
    async def run(self, text: str, *, images: Images = None, output: Any = None) -> Any:
        """The final answer, with usage and tool calls; or, with `output`, an object of that type."""
        if output is None:
            async with aclosing(self.prompt(text, images)) as events:
                return result_of([event async for event in events if event.type != "message_update"])
        shape: TypeAdapter[Any] = TypeAdapter(output)
        text = asking_for(text, shape.json_schema())
        for _ in range(OUTPUT_TRIES):
            answer = (await self.run(text, images=images)).text
            try:
                return read_output(answer, shape)
            except ValidationError as error:
                faults = faults_of(error)
            text, images = asking_again(faults), None
        raise OutputError(f"After {OUTPUT_TRIES} tries, the model's answer still does not fit: {faults}", answer)

    async def submit(
        self, message: str, images: Images = None, streaming_behavior: Behavior = None, *, once: str | None = None
    ) -> Response[models.Disposition]:
        """pi's bare `prompt` command, which answers once the message is accepted.

        An attached pi takes only the first of several messages with the same `once`, whoever sends them.
        """
        return await asyncio.shield(self._submit(message, images, streaming_behavior, once=once))

    async def bash_once(self, command: str, excluded: bool, once: str | None) -> Response[models.BashResult]:
        """For pidesk's own use: `bash`, of which the companion remembers `once`."""
        return await self._command("bash", models.BashResult, command=command, excludeFromContext=excluded, once=once)

    async def abort(self) -> Response[None]:
        """End the run, also one that is still starting or that waits for a dialog or a panel. The queue stays."""
        return await asyncio.shield(self._abort())  # The caller may be a handler that the abort cancels.

    async def get_vetoes(self) -> list[Veto]:
        """What extensions have lately cancelled, blocked or handled, oldest first."""
        vetoes = (await self._companion("get_vetoes", list[Veto])).data or []
        return [veto.located(self._python()) for veto in vetoes]

    @property
    def pid(self) -> int | None:
        """Of a pi that we started."""
        process = process_behind(self._connection.transport)
        return process.pid if process else None

    @property
    def ended(self) -> BaseError | None:
        """For pidesk's own use: why this client takes no more requests, once that is so."""
        return self._connection.ended

    def kill(self) -> None:
        """End a pi that we started, at once. Extensions get no chance to shut down."""
        if process := process_behind(self._connection.transport):
            process.kill()

    async def leave(self) -> None:
        """For pidesk's own use: close, and leave a pi that can outlive us as it is."""
        if isinstance(self._connection.transport, SharedLine):
            self._connection.transport.leave()
        await self.close()

    async def close(self) -> None:
        """End pi and all that it runs, or leave one that we attached to. Being cancelled does not interrupt that."""
        self._closing = self._closing or asyncio.create_task(self._close())
        await asyncio.shield(self._closing)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @asynccontextmanager
    async def _closed_on_failure(self) -> AsyncIterator[None]:
        try:
            yield
        except BaseException:
            self.kill()
            await self.close()
            raise

    def _leave_unattended(self) -> None:
        self._unattended = True

    async def _close(self) -> None:
        reason = ClientClosedError("This pi client is closed.")
        self._dialogs.refusing += 1
        with self._files:
            try:
                await self._connection.close(reason)
            finally:
                if self._channel:
                    await self._channel.close(reason)

    def _submit(
        self,
        message: str,
        images: Images,
        behavior: Behavior,
        on_response: Callable[[Json], None] | None = None,
        once: str | None = None,
    ) -> "asyncio.Task[Response[models.Disposition]]":
        if not isinstance(message, str):
            raise TypeError(f"A message is a str, not {type(message).__name__}.")
        fields = {"message": message, "images": wire_images(images), "streamingBehavior": behavior, "once": once}
        task = self._connection.spawn(self._command("prompt", models.Disposition, on_response, **fields))
        self._prompts.add(task)
        task.add_done_callback(self._prompts.discard)
        return task

    async def _is_running(self) -> bool:
        return bool((state := (await self.get_state()).data) and state.is_streaming)

    async def _stop_abandoned(self) -> None:
        """A generator that was left with `break` is finalised only later, and the next prompt would be refused."""
        for run in [run for run in self._runs if run.consumer() is None]:
            await self._leave(run)
        await self._until_stopped()

    async def _leave(self, run: Run) -> None:
        if run in self._runs:
            self._runs.discard(run)
            if not run.over and not run.guest:
                self._stopping = self._connection.spawn(self._stop())
            run.close()
        await self._until_stopped()

    async def _until_stopped(self) -> None:
        if self._stopping and not self._stopping.done():
            await asyncio.wait([self._stopping], timeout=_ABORT_PATIENCE)

    async def _abort(self) -> Response[None]:
        self._dialogs.refusing += 1
        watch = asyncio.create_task(self._cancel_slow_handlers())
        try:
            self._dialogs.cancel_all()
            if self._channel and not self.pid:  # Those that only the others have been asked.
                await self.ask_companion("cancel_dialogs")
            if self._screens.panels:
                await self._close_panels()
            if self._prompts:  # Until pi has answered a prompt, an abort misses its run.
                if self._channel:
                    self._channel.cancel_work()
                await asyncio.wait([*self._prompts, self._connection.spawn(self._order("abort"))])
            return await self._order("abort")
        finally:
            watch.cancel()
            self._dialogs.refusing -= 1

    async def _cancel_slow_handlers(self) -> None:
        """pi ends a run only when its handlers have returned."""
        while self._channel:
            await asyncio.sleep(_HANDLER_GRACE)
            self._channel.cancel_work()

    async def _stop(self) -> None:
        await self.clear_queue()
        await self.abort()
