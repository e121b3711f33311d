"""What runs on a Dask worker: a batch's warm workers, kept from task to task."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

import distributed

from pidesk.batch.conversation import OnCost
from pidesk.batch.parcel import unpack
from pidesk.batch.trial import try_options
from pidesk.batch.worker import Done, Worker
from pidesk.batches.task import Task
from pidesk.errors import BatchError, ExtensionError, PiUnavailableError
from pidesk.runtime.threads import in_thread

IDLE_SECONDS = 60.0
"""How long a pi waits for another task. A client that crashed never says that its batch is over."""
_PLUGIN = "pidesk"


class Outpost(distributed.WorkerPlugin):
    """Its first use installs it, so a worker that joins late needs nothing, and nothing stays on the scheduler."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._idle: dict[str, list[_Seat]] = {}
        self._running: dict[str, tuple[str, asyncio.Task[Done]]] = {}
        self._closing: set[asyncio.Task[None]] = set()
        self._tried: set[str] = set()
        self._trying = asyncio.Lock()

    async def admit(self, batch: str, parcel: bytes) -> None:
        """Once a batch. A worker that cannot run any task stops the batch, and does not use up its tasks."""
        if batch in self._tried:
            return
        async with self._trying:
            if batch not in self._tried:
                with tempfile.TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as scratch:
                    await try_options(await in_thread(lambda: unpack(parcel, Path(scratch))))
                self._tried.add(batch)

    async def run(self, batch: str, key: str, options: bytes, task: Task, host: distributed.Worker) -> Done | None:
        """None if it was stopped. Dask's own task must not be the one that is cancelled."""
        work = asyncio.create_task(self._work(batch, options, task, partial(_tell_cost, host, batch, key)))
        self._running[key] = batch, work
        try:
            await asyncio.wait([work])
        finally:
            if work.done():  # Else Dask is closing, and `teardown` ends it.
                del self._running[key]
        return None if work.cancelled() else work.result()

    async def _work(self, batch: str, options: bytes, task: Task, on_cost: OnCost) -> Done:
        idle = self._idle.setdefault(batch, [])
        await self.admit(batch, options)
        seat = idle.pop() if idle else _Seat()
        try:
            if seat.timer:
                seat.timer.cancel()
            else:
                await seat.open(options, self._folder)
            done = await seat.worker.run(task, on_cost=on_cost)
        except BaseException:
            await seat.stack.aclose()
            raise
        idle.append(seat)
        seat.timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._retire, idle, seat)
        return done

    def _retire(self, idle: list["_Seat"], seat: "_Seat") -> None:
        idle.remove(seat)
        if seat.timer:
            seat.timer.cancel()
        self._closing.add(closing := asyncio.create_task(seat.stack.aclose()))
        closing.add_done_callback(self._closing.discard)

    def transition(self, key: Any, start: str, finish: str, **kwargs: Any) -> None:
        """Dask lets a task run on when its client cancels it or dies. An agent would go on spending."""
        if finish in ("released", "cancelled") and key in self._running:
            _cancel(self._running[key][1])

    async def end(self, batch: str) -> None:
        running = [work for owner, work in self._running.values() if owner == batch]
        for work in running:
            _cancel(work)
        await asyncio.gather(*running, return_exceptions=True)
        self._tried.discard(batch)
        idle = self._idle.pop(batch, [])
        for seat in idle.copy():
            self._retire(idle, seat)
        await asyncio.gather(*self._closing, return_exceptions=True)

    async def teardown(self, worker: distributed.Worker) -> None:
        await asyncio.gather(*map(self.end, list(self._idle)))


class _Seat:
    """One worker, and while it is idle the timer that retires it."""

    worker: Worker

    def __init__(self) -> None:
        self.stack = AsyncExitStack()
        self.timer: asyncio.TimerHandle | None = None

    async def open(self, parcel: bytes, parent: str) -> None:
        scratch = self.stack.enter_context(tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True))
        options = await in_thread(lambda: unpack(parcel, Path(scratch)))
        self.worker = await self.stack.enter_async_context(Worker(options))


async def run_task(batch: str, key: str, options: bytes, task: Task) -> tuple[str, Done | None]:
    """This worker's id, and None if the task was stopped, or works in place and has been started before."""
    host = distributed.get_worker()
    if task.cwd is not None and not await _take_ticket(key):
        return host.id, None
    async with _outpost(host) as outpost:
        if host.state.tasks[key].state == "cancelled":  # Before the plugin could hear of it.
            return host.id, None
        return host.id, await outpost.run(batch, key, options, task, host)


async def begin_batch(batch: str, options: bytes, dask_worker: distributed.Worker) -> None:
    async with _outpost(dask_worker) as outpost:
        await outpost.admit(batch, options)


@asynccontextmanager
async def _outpost(host: distributed.Worker) -> AsyncIterator[Outpost]:
    """What stops the batch here names this worker."""
    if _PLUGIN not in host.plugins:
        await host.plugin_add(Outpost(host.local_directory), name=_PLUGIN)
    outpost = host.plugins[_PLUGIN]
    assert isinstance(outpost, Outpost)
    try:
        yield outpost
    except (BatchError, ExtensionError, PiUnavailableError) as error:
        raise type(error)(f"On the Dask worker {host.address}: {error}") from error


async def end_batch(batch: str, dask_worker: distributed.Worker) -> None:
    if isinstance(outpost := dask_worker.plugins.get(_PLUGIN), Outpost):
        await outpost.end(batch)


async def _take_ticket(key: str) -> bool:
    """Dask runs a lost worker's tasks again by itself. The scheduler holds one ticket, so only one run starts."""
    tickets = distributed.Queue(key)
    try:
        return bool(await tickets.get(batch=True))
    finally:
        tickets.close()


def _tell_cost(host: distributed.Worker, batch: str, key: str, cost: float) -> None:
    host.log_event(batch, [key, host.id, cost])


def _cancel(work: asyncio.Task[Done]) -> None:
    if not work.cancelling():  # A second time would cut its cleaning up short.
        work.cancel()
