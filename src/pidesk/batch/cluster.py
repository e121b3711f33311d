"""A Dask cluster as the place where tasks run. Dask decides which worker takes which."""

import asyncio
import concurrent.futures
import logging
import re
import uuid
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from typing import Any, Self

import distributed
from distributed.comm.core import CommClosedError

from pidesk.batch import outpost
from pidesk.batch.parcel import pack
from pidesk.batch.place import WorkerLost
from pidesk.batch.worker import Done, WorkerOptions
from pidesk.batches.task import Result, Task
from pidesk.errors import BaseError, BatchError

log = logging.getLogger("pidesk")
_FAREWELL_SECONDS = 15


class Cluster:
    """Only the tasks and `options` are sent. TLS is set in Dask's own configuration."""

    def __init__(self, address: str, options: WorkerOptions, parallel: int | None = None) -> None:
        self._address, self._parallel = address, parallel
        self._options = pack(options)
        self._batch = f"pidesk-{uuid.uuid4().hex}"
        self._threads: int | None = None
        self._on_cost: dict[str, Callable[[str, float], None]] = {}

    @property
    def slots(self) -> int:
        """Without a limit, one for each thread that the cluster has now."""
        return self._parallel or self._threads or 1

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            try:
                self._client = distributed.Client(
                    self._address, asynchronous=True, set_as_default=False, direct_to_workers=False
                )
                stack.push_async_callback(self._client.close)
                await self._client
            except (OSError, ValueError, TypeError, RuntimeError) as error:
                raise BatchError(
                    f"Cannot connect to the Dask scheduler at {self._address}: {error.__cause__ or error}. "
                    "Check the address, and for tls:// the certificates in Dask's configuration."
                ) from error
            await self._check_versions()
            await self._count_threads()
            self._client.subscribe_topic(self._batch, self._hear_cost)
            stack.push_async_callback(self._end_batch)
            await self._begin_batch()
            stack.callback(asyncio.create_task(self._follow_size()).cancel)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def run(self, task: Task, on_cost: Callable[[float], object] | None = None) -> Done:
        if re.match(r"[\w+]+://[^/@:]*:[^/]*@", task.repo or ""):
            refusal = "The repo's address holds a password, which is not sent to a cluster. Sign git in on the workers."
            return Done(Result(id=task.id or "", status="failed", error=refusal))
        key = f"pidesk-{uuid.uuid4().hex}"
        costs: dict[str, float] = {}  # By worker, since Dask runs a lost task again without a word.

        def hear(worker: str, cost: float) -> None:
            costs[worker] = cost
            if on_cost:
                on_cost(sum(costs.values()))

        async with AsyncExitStack() as stack:
            self._on_cost[key] = hear
            stack.callback(self._on_cost.pop, key)
            if self._client.status != "running":
                raise self._scheduler_lost()
            try:
                if task.cwd is not None:
                    tickets = await distributed.Queue(key, self._client)
                    stack.callback(tickets.close)
                    await tickets.put(True)
                future = self._client.submit(outpost.run_task, self._batch, key, self._options, task, key=key)
                stack.callback(future.release)  # If it still runs, that stops it.
                answer: tuple[str, Done | None] = await future
            except distributed.KilledWorker as error:
                raise WorkerLost(f"Each worker that took the task died, last {error.last_worker.address}.") from error
            except (concurrent.futures.CancelledError, CommClosedError) as error:
                raise self._scheduler_lost() from error
        last, done = answer
        if done is None:
            raise WorkerLost("The Dask worker was lost while it had the task.")
        done.lost_cost = sum(cost for worker, cost in costs.items() if worker != last)
        return done

    def _scheduler_lost(self) -> BatchError:
        return BatchError(f"Lost the Dask scheduler at {self._address}. When it is back, run the same command again.")

    async def _check_versions(self) -> None:
        """Tasks travel as pickles, which the scheduler opens too. Asking for a version needs no pidesk there."""
        ours = version("pidesk")
        found = await self._client.run(version, "pidesk", on_error="return")
        try:
            found[self._address] = await self._client.run_on_scheduler(version, "pidesk")
        except ImportError:
            found[self._address] = None
        for address, theirs in found.items():
            if theirs != ours and not isinstance(theirs, OSError):  # That one has died, and Dask will drop it.
                has = f"pidesk {theirs}" if isinstance(theirs, str) else "no pidesk"
                raise BatchError(f"{address} has {has}. Install pidesk[cluster]=={ours} there, and restart it.")

    async def _count_threads(self) -> None:
        before, self._threads = self._threads, sum((await self._client.nthreads()).values())
        if self._threads == 0 != before:
            log.warning("The Dask scheduler at %s has no workers. The batch waits for one.", self._address)

    async def _follow_size(self) -> None:
        while True:
            if self._client.status == "running":
                with suppress(OSError):
                    await self._count_threads()
            await asyncio.sleep(1)

    def _hear_cost(self, event: tuple[float, Any]) -> None:
        _, (key, worker, cost) = event
        if on_cost := self._on_cost.get(key):
            on_cost(worker, cost)

    async def _begin_batch(self) -> None:
        """Before any task counts as started. A worker that joins later does this at its first task."""
        answers = await self._client.run(outpost.begin_batch, self._batch, self._options, on_error="return")
        for answer in answers.values():
            if isinstance(answer, BaseError):
                raise answer

    async def _end_batch(self) -> None:
        """A worker that does not hear this ends its pis by itself."""
        if self._client.status == "running":
            with suppress(OSError):
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await self._client.run(outpost.end_batch, self._batch, on_error="ignore")
