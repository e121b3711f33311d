"""This machine as the place where tasks run."""

import asyncio
from collections.abc import Callable
from typing import Self

from pidesk.batch.worker import Done, Worker, WorkerOptions
from pidesk.batches.task import Task
from pidesk.client.options import split_extensions
from pidesk.runtime import ensure_pi
from pidesk.runtime.threads import in_thread


class Local:
    """Workers are made as they are needed, and the warmest takes the next task."""

    def __init__(self, options: WorkerOptions, slots: int) -> None:
        self.slots = slots
        self._options = options
        self._all: list[Worker] = []
        self._idle: list[Worker] = []

    async def __aenter__(self) -> Self:
        """What would fail every task is found here, before any has a result."""
        await in_thread(lambda: split_extensions(self._options.extensions))
        await in_thread(ensure_pi)
        return self

    async def __aexit__(self, *_: object) -> None:
        workers, self._all, self._idle = self._all, [], []
        await asyncio.gather(*(worker.__aexit__() for worker in workers))

    async def run(self, task: Task, on_cost: Callable[[float], None]) -> Done:
        if self._idle:
            worker = self._idle.pop()
        else:
            worker = await Worker(self._options).__aenter__()
            self._all.append(worker)
        try:
            return await worker.run(task, on_cost)
        finally:
            self._idle.append(worker)
