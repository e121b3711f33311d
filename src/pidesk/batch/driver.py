"""One run of a batch: hands what is left to a place, and writes down what comes back."""

import asyncio
import os
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pidesk.batch.pace import Pace
from pidesk.batch.place import Place, WorkerLost
from pidesk.batches.folder import Progress, State
from pidesk.batches.known import note
from pidesk.batches.ledger import Ledger, open_ledger
from pidesk.batches.task import Result
from pidesk.batches.task_file import Job
from pidesk.errors import BaseError, BatchError
from pidesk.folders import state_dir

if TYPE_CHECKING:
    from pidesk.batch.worker import Done

_TICK = 0.25
_MOST_LOSSES = 3
_NOT_AGAIN = "It works in place, so it was not run again. Look at its folder, then use --retry to run it anew."


@dataclass(frozen=True)
class Outcome:
    results: list[Result]
    """In the order of the tasks, with those of earlier runs."""
    progress: Progress

    @property
    def ok(self) -> bool:
        """Every task has run, and ended `ok`."""
        return self.progress.ok == self.progress.tasks


@dataclass
class _Attempt:
    job: Job
    began: float
    cost: float = 0
    calls_past_budget: int = 0


@dataclass
class Driver:
    jobs: Sequence[Job]
    place: Place
    out: Path
    budget: float | None = None
    retry: bool = False
    on_result: Callable[[Result], object] | None = None
    on_progress: Callable[[Progress], object] | None = None
    pace: Pace | None = None

    async def run(self) -> Outcome:
        with open_ledger(self.out) as ledger:
            return await _Run(self, ledger).run()


class _Run:
    def __init__(self, given: Driver, ledger: Ledger) -> None:
        self._given, self._ledger, self._pace = given, ledger, given.pace or Pace()
        self._started = time.time()
        self._running: dict[asyncio.Task[Done], _Attempt] = {}
        self._losses: Counter[str] = Counter()
        self._shown = -_TICK
        self._slowed = False
        jobs, results = given.jobs, ledger.results
        unfinished = (job for job in jobs if job.id not in results and ledger.touched(job))
        failed = (job for job in jobs if job.id in results and results[job.id].status != "ok")
        again = {job.id for job in (*unfinished, *failed)} if given.retry else set()
        ledger.refuse_changed(jobs, again)
        ledger.reset(again)
        self._counts = Counter(results[job.id].status for job in jobs if job.id in results)
        self._waiting = deque(job for job in jobs if job.id not in results and not ledger.touched(job))

    async def run(self) -> Outcome:
        jobs, results = self._given.jobs, self._ledger.results
        state: State = "stopped"
        try:
            note(state_dir(), self._given.out)
        except OSError as error:
            advice = "Set PIDESK_STATE_DIR to a folder that can be written."
            raise BatchError(f"Cannot note the batch in {state_dir()}: {error.strerror}. {advice}") from error
        try:
            for job in jobs:
                if job.id not in results and self._ledger.touched(job):
                    self._fail(job, f"An earlier run ended in the middle of this task. {_NOT_AGAIN}")
            self._show("running")
            if self._waiting and not self._halt():
                async with self._given.place:
                    try:
                        await self._work()
                    finally:
                        await self._stop()
            state = "done" if self._counts.total() == len(jobs) else self._halt() or "stopped"
        finally:
            progress = self._show(state)
        return Outcome([results[job.id] for job in jobs if job.id in results], progress)

    async def _work(self) -> None:
        while self._running or (self._waiting and not self._halt()):
            room = self._pace.allowed(self._given.place.slots, time.monotonic())
            self._slowed = room < self._given.place.slots
            while self._waiting and len(self._running) < room and not self._halt():
                self._start(self._waiting.popleft())
            if time.monotonic() - self._shown >= _TICK:
                self._show("running")
            if self._running:
                await asyncio.wait(self._running, timeout=_TICK, return_when=asyncio.FIRST_COMPLETED)
            else:
                await asyncio.sleep(_TICK)
            for future in [future for future in self._running if future.done()]:
                self._settle(future)

    async def _stop(self) -> None:
        for future in self._running:
            future.cancel()
        # First those that have ended: a second Ctrl+C may cut the wait short.
        for future in [future for future in self._running if future.done()]:
            self._salvage(future)
        if self._running:
            await asyncio.wait(self._running)
        for future in list(self._running):
            self._salvage(future)

    def _salvage(self, future: "asyncio.Task[Done]") -> None:
        """While stopping, an exception may be the stop's own doing, so its task is left for the next run."""
        if not future.cancelled() and future.exception():
            attempt = self._running.pop(future)
            self._ledger.spend(attempt.job.id, attempt.cost)
        else:
            self._settle(future)

    def _start(self, job: Job) -> None:
        attempt = _Attempt(job, time.monotonic())

        def on_cost(cost: float) -> None:
            grew, attempt.cost = cost > attempt.cost, cost
            if grew:
                self._ledger.note_running(job.id, cost)
            if self._halt() == "budget":
                # The call that was under way is paid for, and may be the task's last. Going on from it is too much.
                attempt.calls_past_budget += grew
                if not grew or attempt.calls_past_budget == 2:
                    future.cancel()

        self._ledger.start(job)
        future = asyncio.create_task(self._given.place.run(job.task, on_cost))
        self._running[future] = attempt

    def _settle(self, future: "asyncio.Task[Done]") -> None:
        attempt = self._running.pop(future)
        job = attempt.job
        if future.cancelled():
            self._ledger.spend(job.id, attempt.cost)
        elif error := future.exception():
            self._ledger.spend(job.id, attempt.cost)
            self._broke(job, error)
        elif (done := future.result()).rate_limited:
            self._pace.refused(attempt.began, len(self._running) + 1, time.monotonic())
            self._ledger.spend(job.id, done.result.cost + done.lost_cost)
            self._ledger.reset([job.id])  # No tool has run, so this is sound in place too.
            self._waiting.append(job)  # Last, so that one model's limit does not hold up the others.
        else:
            self._pace.answered()
            self._ledger.spend(job.id, done.lost_cost)
            self._finish(job, done)

    def _broke(self, job: Job, error: BaseException) -> None:
        if isinstance(error, BaseError) and not isinstance(error, WorkerLost):  # The place itself has failed.
            raise error
        self._losses[job.id] += 1
        if not isinstance(error, WorkerLost):
            self._fail(job, f"{type(error).__name__}: {error}")
        elif job.in_place:
            self._fail(job, f"Its worker was lost in the middle of this task. {_NOT_AGAIN}")
        elif self._losses[job.id] == _MOST_LOSSES:
            self._fail(job, f"{_MOST_LOSSES} workers were lost while they ran this task. The last: {error}")
        else:
            self._waiting.appendleft(job)

    def _fail(self, job: Job, error: str) -> None:
        self._count(self._ledger.finish(Result(id=job.id, status="failed", error=error)))

    def _finish(self, job: Job, done: "Done") -> None:
        result = done.result.model_copy(update={"id": job.id})
        self._count(self._ledger.finish(result, done.session, done.patch))

    def _count(self, result: Result) -> None:
        self._counts[result.status] += 1
        if self._given.on_result:
            self._given.on_result(result)

    def _cost(self) -> float:
        return round(self._ledger.cost + sum(attempt.cost for attempt in self._running.values()), 10)

    def _halt(self) -> State | None:
        """Why no more tasks may start."""
        if self._given.budget is not None and self._cost() >= self._given.budget:
            return "budget"
        return "rate_limited" if self._pace.exhausted else None

    def _show(self, state: State) -> Progress:
        self._shown, live = time.monotonic(), state == "running"
        progress = Progress(
            state=state,
            tasks=len(self._given.jobs),
            ok=self._counts["ok"],
            failed=self._counts["failed"],
            timeout=self._counts["timeout"],
            running=[attempt.job.id for attempt in self._running.values() if live],
            cost=self._cost(),
            budget=self._given.budget,
            slowed=live and self._slowed,
            pid=os.getpid(),
            started=self._started,
            updated=time.time(),
        )
        self._ledger.show(progress)
        if self._given.on_progress:
            self._given.on_progress(progress)
        return progress
