"""What pidesk costs while nobody uses it, and how soon it prints its help: `python -m benchmarks.idle`."""

import asyncio
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import psutil
from playwright.async_api import async_playwright

from benchmarks.corpus import write_corpus
from benchmarks.processes import resident_mb
from benchmarks.products import Pidesk, Running, message_box, running
from benchmarks.report import machine
from benchmarks.stage import Stage
from pidesk.manage.services import DEFAULTS
from pidesk.testing import ScriptedModel
from pidesk.testing.chromium import launch_options


def time_help(runs: int) -> None:
    command, times = ["-m", "pidesk", "--help"], []
    trace = subprocess.run([sys.executable, "-X", "importtime", *command], capture_output=True, check=True).stderr
    before = psutil.Process().cpu_times()
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, *command], capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    after = psutil.Process().cpu_times()
    cpu = (after.children_user + after.children_system - before.children_user - before.children_system) / runs
    click.echo("| What | Time (median) | CPU | Modules | Target |\n|---|--:|--:|--:|--:|")
    modules = len(trace.splitlines()) - 1
    click.echo(f"| `pidesk --help` | {median(times) * 1000:.0f} ms | {cpu * 1000:.0f} ms | {modules} | < 150 ms |\n")


def spent(server: psutil.Process) -> tuple[float, dict[int, int]]:
    """CPU seconds so far, and wake-ups by thread. Linux gives each thread a process id."""
    times, wakes = server.cpu_times(), {}
    for thread in [each.id for each in server.threads()] if sys.platform == "linux" else [server.pid]:
        with suppress(psutil.NoSuchProcess):
            wakes[thread] = psutil.Process(thread).num_ctx_switches().voluntary
    return times.user + times.system, wakes


async def report_rest(label: str, server: psutil.Process, seconds: float) -> None:
    async with asyncio.timeout(300):
        working = True
        while working:  # The first scan, the last pi, the indexer and the folder watcher all end by themselves.
            had_children, (start, _) = bool(server.children()), spent(server)
            await asyncio.sleep(3)
            working = had_children or spent(server)[0] - start > 0.025
    cpu_before, wakes_before = spent(server)
    await asyncio.sleep(seconds)
    cpu_after, wakes_after = spent(server)
    cpu = (cpu_after - cpu_before) / seconds
    wakes = sum(count - wakes_before.get(thread, 0) for thread, count in wakes_after.items()) / seconds
    click.echo(f"| {label} | {resident_mb(server):.0f} MB | {cpu:.2%} | {wakes:.1f} |")


async def use(server: Running, model: ScriptedModel) -> None:
    async with async_playwright() as playwright, await playwright.chromium.launch(**launch_options()) as browser:
        page = await browser.new_page(locale="en-US")
        await page.goto(server.link)
        await page.get_by_role("navigation", name="Sessions").get_by_role("link").first.click()
        model.reply("That is all.")
        await message_box(page).fill("Anything else?")
        await message_box(page).press("Enter")
        await page.get_by_text("That is all.").first.wait_for()


async def measure(folder: Path, sessions: int, seconds: float) -> None:
    (project := folder / "project").mkdir()
    write_corpus(folder / "agent", sessions, big_mb=0)
    with ScriptedModel() as model:
        env = model.install(folder / "agent") | {f"PIDESK_{n.upper()}_URL": "http://127.0.0.1:9" for n in DEFAULTS}
        env["PIDESK_IDLE_SECONDS"] = "2"  # Or the used pi would stay for ten minutes.
        click.echo(f"| At rest, with {sessions:,} sessions | Memory | CPU, of one core | Wake-ups a second |")
        click.echo("|---|--:|--:|--:|")
        async with running(Pidesk(), Stage(folder, project, env, [])) as server:
            await report_rest("Before any page", server.process, seconds)
            await use(server, model)
            await report_rest("After a page has had a turn and closed", server.process, seconds)
    click.echo("| Target | < 100 MB | none measurable | |")


@click.command()
@click.option("--sessions", default=2000, show_default=True, type=click.IntRange(1))
@click.option("--seconds", default=30.0, show_default=True, type=click.FloatRange(1), help="To watch each rest for.")
@click.option("--runs", default=20, show_default=True, type=click.IntRange(1), help="Of `pidesk --help`.")
def main(sessions: int, seconds: float, runs: int) -> None:
    """Measure the help and a resting server, and print Markdown tables."""
    click.echo(f"{machine()}\n")
    time_help(runs)
    with TemporaryDirectory(prefix="pidesk-idle-") as scratch:
        asyncio.run(measure(Path(scratch), sessions, seconds))


if __name__ == "__main__":
    main()
