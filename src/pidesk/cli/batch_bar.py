"""A batch's progress on stderr: a bar on a terminal, and elsewhere a line now and then."""

import math
from typing import Self

import rich.progress
from rich.console import Console
from rich.text import Text

from pidesk.batch import Progress, Result
from pidesk.runtime.escapes import harmless

_SECONDS_BETWEEN_LINES = 10


class Bar:
    def __init__(self) -> None:
        self.last: Progress | None = None
        self._console = Console(stderr=True, soft_wrap=True)
        self._bar = rich.progress.Progress(
            rich.progress.BarColumn(20),
            rich.progress.TextColumn("{task.description}"),
            rich.progress.TimeElapsedColumn(),
            console=self._console,
            transient=True,
            refresh_per_second=4,
            disable=not self._console.is_interactive,
        )
        self._row = self._bar.add_task("Checking the tasks", total=None)
        self._said = -math.inf

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def progress(self, progress: Progress) -> None:
        self.last = progress
        words = f"{self.summary(progress)}, {len(progress.running)} running"
        words += ", slowed by a rate limit" if progress.slowed else ""
        self._bar.update(self._row, total=progress.tasks, completed=progress.finished, description=words)
        due = progress.updated - self._said >= _SECONDS_BETWEEN_LINES
        if self._bar.disable and due and (progress.running or progress.slowed):
            self._said = progress.updated
            self._console.print(Text(words))

    def result(self, result: Result) -> None:
        if result.status != "ok":
            self._say(f"{result.id}: {result.status}: {result.error or 'its check did not pass'}", "red")
        if result.denied:
            self._say(f"{result.id}: the gate denied {result.denied[0].tool}: {result.denied[0].reason}", "yellow")

    @staticmethod
    def summary(progress: Progress) -> str:
        counts = {"ok": progress.ok, "failed": progress.failed, "timed out": progress.timeout}
        parts = [f"{progress.finished}/{progress.tasks} tasks", *(f"{n} {word}" for word, n in counts.items() if n)]
        budget = f" of ${progress.budget:g}" if progress.budget else ""
        return ", ".join([*parts, f"${progress.cost:.{2 if progress.cost >= 1 else 4}f}{budget}"])

    def _say(self, words: str, style: str) -> None:
        self._console.print(Text(harmless(" ".join(words.split())[:500]), style))
