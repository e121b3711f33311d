"""`run` and `run_async`: a whole batch in one call."""

import asyncio
import math
import os
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TypedDict, Unpack

from pidesk.batch.driver import Driver, Outcome
from pidesk.batch.local import Local
from pidesk.batch.place import Place
from pidesk.batch.worker import WorkerOptions
from pidesk.batches.folder import Progress
from pidesk.batches.task import Result
from pidesk.batches.task_file import Given, check_tasks, read_tasks
from pidesk.client.commands import StrPath, many, one_of
from pidesk.errors import BatchError
from pidesk.extensions import Extension
from pidesk.policy import Mode
from pidesk.runtime.threads import in_thread

DEFAULT_PARALLEL = 4
MOST_PARALLEL = 10_000


class Options(TypedDict, total=False):
    parallel: int | None
    """Tasks at once. By default 4, or on a cluster one for each of its threads."""
    cluster: str | None
    """The address of a Dask scheduler."""
    mode: Mode
    model: str | None
    """For tasks that name none."""
    extensions: Sequence[StrPath | Extension]
    budget: float | None
    """In US dollars, for all runs in this folder together."""
    retry: bool
    """Run again what failed, timed out, or was cut short in place."""
    on_result: Callable[[Result], object] | None
    on_progress: Callable[[Progress], object] | None


async def run_async(tasks: StrPath | Iterable[Given], out: StrPath, **options: Unpack[Options]) -> Outcome:
    """Runs those of `tasks`, a file or a list, that have no result in the folder `out`. Cancelling stops the batch."""
    _check(options)
    jobs = await in_thread(
        lambda: read_tasks(Path(tasks).expanduser()) if isinstance(tasks, str | os.PathLike) else check_tasks(tasks)
    )
    return await Driver(
        jobs,
        _place(options),
        Path(out).expanduser().absolute(),
        budget=options.get("budget"),
        retry=options.get("retry", False),
        on_result=options.get("on_result"),
        on_progress=options.get("on_progress"),
    ).run()


def run(tasks: StrPath | Iterable[Given], out: StrPath, **options: Unpack[Options]) -> Outcome:
    """`run_async` for a program with no event loop. Ctrl+C stops the batch, then raises `KeyboardInterrupt`."""
    if asyncio._get_running_loop():
        raise RuntimeError("An event loop is running here. Use `await pidesk.batch.run_async(...)`.")
    return asyncio.run(run_async(tasks, out, **options))


def _check(options: Options) -> None:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"A batch has no option {min(unknown)!r}. It has: {', '.join(Options.__annotations__)}.")
    one_of(Mode, options.get("mode", "risky"), "mode")
    if (parallel := options.get("parallel")) is not None and parallel not in range(1, MOST_PARALLEL + 1):
        raise BatchError(f"Cannot run {parallel!r} tasks at once. Give a whole number from 1 to {MOST_PARALLEL:,}.")
    if (budget := options.get("budget")) is not None and not 0 < budget < math.inf:
        raise BatchError(f"{budget} is no budget. Give an amount of US dollars above 0.")


def _place(options: Options) -> Place:
    extensions = tuple(many(options.get("extensions", ()), "extensions"))
    workers = WorkerOptions(options.get("mode", "risky"), options.get("model"), extensions)
    if (address := options.get("cluster")) is None:
        return Local(workers, options.get("parallel") or DEFAULT_PARALLEL)
    if not address.strip():  # Dask would start a cluster of its own.
        raise BatchError("The cluster's address is blank. Give that of a Dask scheduler, such as tls://HOST:8786.")
    if not find_spec("distributed"):
        raise BatchError('A cluster needs Dask. Install it with: pip install "pidesk[cluster]"')
    from pidesk.batch.cluster import Cluster

    return Cluster(address, workers, options.get("parallel"))
