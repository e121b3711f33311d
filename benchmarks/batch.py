"""`pidesk batch` beside `xargs -P` over `pi -p`, its scaling, and what an agent costs: `python -m benchmarks.batch`."""

import asyncio
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click
import psutil

from benchmarks.report import machine
from pidesk.batch.worker import Worker, WorkerOptions
from pidesk.batches.task import Task
from pidesk.runtime import child_environment, ensure_pi
from pidesk.testing import Pause, ScriptedModel, ToolCall
from pidesk.testing.model import Responder

THINKING, ROUNDS = 5, 4


@contextmanager
def world(respond: Responder) -> Iterator[Path]:
    with TemporaryDirectory(prefix="pidesk-batch-") as name, ScriptedModel(respond) as model:
        env = model.install(Path(name, "agent")) | {"PIDESK_STATE_DIR": str(Path(name, "state"))}
        with patch.dict(os.environ, env):
            yield Path(name)


def timed(command: list[str], folder: Path, given: str = "") -> tuple[float, float, str]:
    """Seconds on the clock, seconds of CPU, and the output."""
    env, before, began = child_environment(ensure_pi(), None), os.times(), time.monotonic()
    done = subprocess.run(command, cwd=folder, env=env, input=given, text=True, stdout=subprocess.PIPE, check=True)
    return time.monotonic() - began, sum(os.times()[2:4]) - sum(before[2:4]), done.stdout


def with_xargs(count: int, parallel: int) -> tuple[float, float]:
    with world(lambda request: "Done.") as folder:
        command = ["xargs", "-n", "1", "-P", str(parallel), *ensure_pi().command, "-p"]
        wall, cpu, output = timed(command, folder, "".join(f"task{n}\n" for n in range(count)))
    assert output.count("Done.") == count
    return wall, cpu


def with_pidesk(count: int, parallel: int, thinking: float = 0) -> tuple[float, float, float]:
    """Seconds on the clock, of CPU, and of the median task."""
    with world(lambda request: [Pause(thinking), "Done."] if thinking else "Done.") as folder:
        (folder / "tasks.jsonl").write_text("".join(f'{{"prompt": "task{n}"}}\n' for n in range(count)))
        arguments = ["batch", "tasks.jsonl", "--out", "out", "--parallel", str(parallel)]
        wall, cpu, _ = timed([sys.executable, "-m", "pidesk", *arguments], folder)
        lines = (folder / "out" / "results.jsonl").read_bytes().splitlines()
    assert [json.loads(line)["answer"] for line in lines] == ["Done."] * count
    return wall, cpu, median(json.loads(line)["seconds"] for line in lines)


async def footprint(label: str, count: int, workers: int = 2) -> None:
    """Python's share includes the scripted model's thread."""
    us = psutil.Process()

    def cpu() -> tuple[float, float]:
        return sum(sum(pi.cpu_times()[:4]) for pi in us.children()), sum(us.cpu_times()[:2])

    async def work(worker: Worker, tasks: int) -> None:
        for _ in range(tasks):
            result = (await worker.run(Task(prompt="task"))).result
            assert result.status == "ok", result.error

    async with AsyncExitStack() as stack:
        team = [await stack.enter_async_context(Worker(WorkerOptions())) for _ in range(workers)]
        await asyncio.gather(*(work(worker, 1) for worker in team))
        before = cpu()
        await asyncio.gather(*(work(worker, count // workers) for worker in team))
        pi, python = (1000 * (now - then) / count for now, then in zip(cpu(), before, strict=True))
        memory = [child.memory_full_info() for child in us.children()]
    rss, own = (sum(getattr(info, kind) for info in memory) / workers / 2**20 for kind in ("rss", "uss"))
    start = 1000 * before[0] / workers
    click.echo(f"| {label} | {start:.0f} ms | {pi:.0f} ms | {python:.0f} ms | {rss:.0f} MB | {own:.0f} MB |")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["short", "scaling", "footprint"]))
@click.option("--tasks", default=200, show_default=True, type=click.IntRange(2))
@click.option("--parallel", default=os.cpu_count(), show_default=True, type=click.IntRange(1))
@click.option("--workers", default=[1, 2, 4, 8, 16], multiple=True, show_default=True, help="For scaling.")
def main(parts: tuple[str, ...], tasks: int, parallel: int, workers: tuple[int, ...]) -> None:
    """Print a Markdown table for each part, by default all. Commands are timed whole, with their start."""
    setting = machine()
    if not parts or "short" in parts:
        ours, theirs = with_pidesk(tasks, parallel)[:2], with_xargs(tasks, parallel)
        click.echo(f"| {tasks} short tasks, {parallel} at once | xargs | pidesk | Ratio |\n|---|--:|--:|--:|")
        for label, mine, other in zip(("Time (target: 6x)", "CPU"), ours, theirs, strict=True):
            click.echo(f"| {label} | {other:.1f} s | {mine:.1f} s | {other / mine:.1f}x |")
    if not parts or "scaling" in parts:
        click.echo(f"\n| Workers, {ROUNDS} tasks of {THINKING} s each | Tasks a minute | Of the ideal | Median task |")
        click.echo("|--:|--:|--:|--:|")
        for count in workers:
            wall, _, task = with_pidesk(count * ROUNDS, count, THINKING)
            click.echo(
                f"| {count} | {60 * count * ROUNDS / wall:.0f} | {ROUNDS * THINKING / wall:.0%} | {task:.2f} s |"
            )
    if not parts or "footprint" in parts:
        click.echo("\n| Task | CPU to start pi | pi's CPU a task | Python's | pi's RSS | Not shared |")
        click.echo("|---|--:|--:|--:|--:|--:|")
        with world(lambda request: "Done."):
            asyncio.run(footprint("One answer", tasks))
        with world(lambda request: "Done." if request.results_since_prompt else ToolCall("bash", {"command": "ls"})):
            asyncio.run(footprint("A shell call and an answer", tasks))
    click.echo(f"\npi {ensure_pi().version}; {setting}.")


if __name__ == "__main__":
    main()
