"""This machine as the place where tasks run."""

import asyncio
from collections.abc import Callable
from typing import Self

from pidesk.batch.trial import try_options
from pidesk.batch.worker import Done, Worker, WorkerOptions
from pidesk.batches.task import Task


class Local:
    """Workers are made as they are needed, and the warmest takes the next task."""

    def __init__(self, options: WorkerOptions, slots: int) -> None:
        self.slots = slots
        self._options = options
        self._all: list[Worker] = []
        self._idle: list[Worker] = []

    async def __aenter__(self) -> Self:
        await try_options(self._options)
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
