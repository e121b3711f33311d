"""Many tasks at once, on this machine or a Dask cluster."""

from pidesk.batch.driver import Outcome
from pidesk.batch.running import run, run_async
from pidesk.batches.folder import Progress
from pidesk.batches.task import Result, Task
from pidesk.errors import BatchError

__all__ = ["BatchError", "Outcome", "Progress", "Result", "Task", "run", "run_async"]
