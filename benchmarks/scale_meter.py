"""Takes the samples of `benchmarks.scale`: the time that passes, and the CPU time of every process involved."""

import asyncio
import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import NamedTuple

import click
import psutil

from benchmarks.processes import settle


class Sample(NamedTuple):
    value: float
    unit: str = "ms"
    cpu: float | None = None


class Meter:
    """For one size of one group."""

    def __init__(self, rows: str, runs: int) -> None:
        self.runs = runs
        self.samples: dict[str, list[Sample]] = defaultdict(list)
        self._rows = re.compile(rows, re.IGNORECASE)

    def wants(self, *labels: str) -> bool:
        return any(map(self._rows.search, labels))

    def note(self, label: str, sample: Sample) -> None:
        if self.wants(label):
            self.samples[label].append(sample)
            click.echo(f"{label}: {sample.value:,.0f} {sample.unit}", err=True)

    @contextmanager
    def timing(self, label: str) -> Iterator[None]:
        others, own, began = _cpu_of_descendants(), time.process_time(), time.perf_counter()
        yield
        took, own = time.perf_counter() - began, time.process_time() - own
        self.note(label, Sample(1000 * took, cpu=1000 * (own + _cpu_of_descendants() - others)))

    @asynccontextmanager
    async def from_rest(self, label: str) -> AsyncIterator[None]:
        if self.wants(label):
            await settle(5)
        with self.timing(label):
            yield

    async def call(self, label: str, work: Callable[[], object], *, once: bool = False) -> None:
        for _ in range((1 if once else self.runs) * self.wants(label)):
            with self.timing(label):
                await asyncio.to_thread(work)

    async def command(self, label: str, *args: str, once: bool = False) -> None:
        command = [sys.executable, "-m", "pidesk", *args]
        await self.call(label, lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), once=once)


def _cpu_of_descendants() -> float:
    """Those that have ended count too."""
    own = psutil.Process()
    used = sum(own.cpu_times()[2:4])
    for process in own.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            used += sum(process.cpu_times()[:4])
    return float(used)
