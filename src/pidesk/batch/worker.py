"""Runs tasks one after another in a warm pi. The same on this machine and on a cluster."""

import asyncio
import logging
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pidesk.batch.check import run_check
from pidesk.batch.checkout import Checkout, CheckoutError, Checkouts
from pidesk.batch.conversation import Conversation, OnCost, UnattendedGate, is_rate_limit
from pidesk.batch.warm import WarmPi
from pidesk.batches.task import Check, Result, Task
from pidesk.client.commands import StrPath
from pidesk.errors import BaseError, ModelError, OutputError
from pidesk.extensions import Extension
from pidesk.policy import Mode
from pidesk.runtime.threads import in_thread

log = logging.getLogger("pidesk")
_START_PATIENCE = 300.0
"""A task's time counts from its prompt. Installing and starting pi, which an extension can hang, get this much more."""


@dataclass(frozen=True)
class WorkerOptions:
    mode: Mode = "risky"
    model: str | None = None
    """For tasks that name none."""
    extensions: Sequence[StrPath | Extension] = ()
    """A Python file runs anew for each task. An `Extension` object is the caller's, and keeps its state."""
    scratch: StrPath | None = None
    """Where each worker makes a folder of its own, which goes with it. By default the system's temporary folder."""


@dataclass
class Done:
    result: Result
    session: bytes = b""
    """Empty if the task failed before it had a session."""
    patch: bytes | None = None
    rate_limited: bool = False
    """The task failed on a rate limit before any tool ran, so it can be run again, also in place."""
    lost_cost: float = 0
    """Of earlier attempts, which the place lost and made again by itself."""


class Worker:
    def __init__(self, options: WorkerOptions) -> None:
        self._options = options
        self._gate = UnattendedGate(options.mode)
        self._busy = asyncio.Lock()

    async def __aenter__(self) -> Self:
        if parent := self._options.scratch:
            Path(parent).mkdir(parents=True, exist_ok=True)
        self._own = tempfile.TemporaryDirectory(prefix="pidesk-worker-", dir=parent, ignore_cleanup_errors=True)
        self._scratch = Path(self._own.name).resolve()
        self._pi = WarmPi(self._scratch, self._options.model, self._options.extensions, self._gate)
        self._checkouts = Checkouts(self._scratch / "clones")
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            await self._pi.close()
        finally:
            await in_thread(self._own.cleanup)

    async def run(self, task: Task, on_cost: OnCost | None = None) -> Done:
        """A task that goes wrong is a result, never an exception. Cancelling ends the task's processes."""
        async with self._busy:
            began = time.monotonic()
            done = Done(Result(id=task.id or "", status="ok"))
            try:
                async with self._folder(task) as folder:
                    checkout = await self._check_out(task, folder)
                    await self._converse(task, folder, done, on_cost)
                    if checkout:  # Also of a task that failed, and before the check adds files of its own.
                        done.patch = await checkout.patch()
                    if task.check is not None and done.result.status == "ok":
                        _judge(done.result, await run_check(task.check, folder, task.timeout), task.timeout)
            except Exception as error:
                _fail(done.result, error)
            done.result.seconds = round(time.monotonic() - began, 3)
            return done

    @asynccontextmanager
    async def _folder(self, task: Task) -> AsyncIterator[Path]:
        if task.cwd is not None:
            if not (folder := Path(task.cwd).expanduser().resolve()).is_dir():
                raise BaseError(f"The folder {folder} does not exist. Make it, or give another cwd.")
            yield folder
            return
        empty = tempfile.TemporaryDirectory(prefix="task-", dir=self._scratch, ignore_cleanup_errors=True)
        try:
            # One level down, since pi and other programs read what they find above: `../AGENTS.md` must go too.
            (folder := Path(empty.name, "work")).mkdir()
            yield folder
        finally:
            await in_thread(empty.cleanup)

    async def _check_out(self, task: Task, folder: Path) -> Checkout | None:
        if task.repo is None:
            return None
        if task.cwd is not None:
            raise CheckoutError("The task has both cwd and repo. Give one of them.")
        seconds = task.timeout and task.timeout + _START_PATIENCE
        try:
            async with asyncio.timeout(seconds):
                return await self._checkouts.make(task.repo, task.ref, folder)
        except TimeoutError:
            raise CheckoutError(f"The repo was not checked out within {seconds:g} s. Raise the timeout.") from None

    async def _converse(self, task: Task, folder: Path, done: Done, on_cost: OnCost | None) -> None:
        """Afterwards nothing of the task still runs, and `done` has all but the patch and the check."""
        result, conversation, orderly = done.result, Conversation(on_cost), False
        self._gate.denied = []
        limit = asyncio.timeout(None)
        try:
            async with limit:
                self._set(limit, task.timeout and task.timeout + _START_PATIENCE)
                client = await self._pi.begin(folder, task.model, task.tools)
                self._set(limit, task.timeout)
                result.answer = await conversation.answer(client, task)
            orderly = True
        except asyncio.CancelledError:
            self._pi.kill()
            raise
        except Exception as error:
            if limit.expired():
                result.status, result.error = "timeout", f"The task did not end within {task.timeout:g} s."
            else:
                _fail(result, error)
                done.rate_limited = is_rate_limit(error) and not conversation.ran_tools
                orderly = isinstance(error, ModelError | OutputError)
        finally:
            result.usage, result.cost, result.denied = conversation.tokens, conversation.cost, self._gate.denied
            done.session = await self._pi.end(orderly=orderly, ran_tools=conversation.ran_tools)

    @staticmethod
    def _set(limit: asyncio.Timeout, seconds: float | None) -> None:
        limit.reschedule(seconds and asyncio.get_running_loop().time() + seconds)


def _judge(result: Result, check: Check, seconds: float | None) -> None:
    result.check = check
    if check.exit_code is None:
        result.status, result.error = "timeout", f"The check did not end within {seconds:g} s."
    elif not check.passed:
        result.status, result.error = "failed", f"The check exited with {check.exit_code}."


def _fail(result: Result, error: Exception) -> None:
    result.status, result.error = "failed", str(error)
    if isinstance(error, OutputError):
        result.answer = error.text
    elif not isinstance(error, BaseError):
        log.debug("The task %s failed", result.id, exc_info=error)
        result.error = f"{type(error).__name__}: {error}"
