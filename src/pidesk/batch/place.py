"""Where a batch's tasks run: this machine, or a cluster."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from pidesk.batches.task import Task
from pidesk.errors import BaseError

if TYPE_CHECKING:
    from pidesk.batch.worker import Done


class WorkerLost(BaseError):
    """The worker went away, and nobody knows how far its task got."""


class Place(Protocol):
    @property
    def slots(self) -> int:
        """How many tasks can run at once. It may change, and be 0 for a while."""

    async def run(self, task: Task, on_cost: Callable[[float], None]) -> "Done":
        """`on_cost` may be told the task's cost so far, and the same again as the task sets out for another model call.

        Cancelling ends the task's processes.
        """

    async def __aenter__(self) -> object: ...

    async def __aexit__(self, kind: Any, error: Any, traceback: Any, /) -> object: ...
