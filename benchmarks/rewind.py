"""The time of a snapshot, which is the most that it adds to a turn: `python -m benchmarks.rewind`."""

import asyncio
import random
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.report import SPREAD, machine, report_spread
from pidesk.workspace.snapshots.store import Snapshots


def make_repository(folder: Path, count: int) -> list[Path]:
    chance = random.Random(1)
    files = [folder / f"package{number // 400}" / f"part{number // 20}" / f"{number}.txt" for number in range(count)]
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(chance.randbytes(2000).hex("\n", 40))
    for command in ("init", "-q"), ("add", "."):
        subprocess.run(["git", *command], cwd=folder, check=True)
    time.sleep(2)  # Files that were only just written are read again by every snapshot.
    return files


async def measure(snapshots: Snapshots, folder: Path, files: list[Path], rounds: int) -> None:
    async def take() -> float:
        began = time.perf_counter()
        await snapshots.take(folder)
        return 1000 * (time.perf_counter() - began)

    click.echo(f"The first, taken while the user types: {await take():.0f} ms\n{SPREAD}")
    report_spread("Nothing changed", [await take() for _ in range(rounds)])
    times = []
    for number in range(rounds):
        for file in random.Random(number).sample(files, 3):
            file.write_text(f"round {number}")
        times.append(await take())
    report_spread("Three files changed", times)


@click.command()
@click.option("--files", default=10_000)
@click.option("--rounds", default=20)
def main(files: int, rounds: int) -> None:
    click.echo(machine())
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "project")
        asyncio.run(measure(Snapshots(Path(scratch, "state")), folder, make_repository(folder, files), rounds))


if __name__ == "__main__":
    main()
