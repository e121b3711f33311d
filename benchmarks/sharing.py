"""A session shared with terminal pi, and one that outlives its server: `python -m benchmarks.sharing`. POSIX only."""

import asyncio
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import pexpect
from playwright.async_api import Page

from benchmarks.processes import free_port, serving, settle
from benchmarks.products import Pidesk, chromium, message_box
from benchmarks.report import SPREAD, machine, report_spread
from benchmarks.stage import Stage
from pidesk.client.installed import install_companion, remove_companion
from pidesk.runtime import ensure_pi
from pidesk.testing import Hold, ScriptedModel, write_session

SEEN = """(text) => { window.seen = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (document.body.textContent.includes(text)) resolve(performance.timeOrigin + performance.now());
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}); }"""


@contextmanager
def terminal(stage: Stage, *args: str) -> Iterator[Any]:
    program, *rest = ensure_pi().command
    env: Any = {**os.environ, **stage.env, "TERM": "xterm-256color"}
    pi = pexpect.spawn(program, [*rest, *args], cwd=str(stage.project), env=env, dimensions=(40, 100))
    pi.delaybeforesend = None
    try:
        yield pi
    finally:
        pi.close(force=True)


def start_ms(stage: Stage) -> float:
    began = time.perf_counter()
    with terminal(stage, "hello") as pi:
        pi.expect_exact("You said")
        return 1000 * (time.perf_counter() - began)


def measure_starts(stage: Stage, runs: int) -> None:
    """In turns, so that a change of the machine's pace falls on all alike."""
    empty = stage.folder / "agent/extensions/empty.js"
    times: dict[str, list[float]] = {"no extension": [], "one empty extension": [], "the companion": []}
    for _ in range(runs + 1):
        install_companion(stage.env)
        times["the companion"].append(start_ms(stage))
        remove_companion(stage.env)
        empty.write_text("export default () => {};")
        times["one empty extension"].append(start_ms(stage))
        empty.unlink()
        times["no extension"].append(start_ms(stage))
    for name, samples in times.items():
        report_spread(f"Terminal pi's start to its first answer, with {name}", samples[1:])


async def measure_turns(stage: Stage, page: Page, session: Path, runs: int) -> None:
    install_companion(stage.env)
    with terminal(stage, "--session", str(session)) as pi:
        samples = []
        await asyncio.to_thread(pi.expect_exact, "Ready.")
        for run in range(runs + 1):
            pi.send(text := f"typed {run};")
            await settle(3)
            await page.evaluate(SEEN, text)
            began = time.time() * 1000
            pi.send("\r")
            await asyncio.to_thread(pi.expect_exact, f"You said: {text}")
            samples.append(await page.evaluate("seen") - began)
    remove_companion(stage.env)
    report_spread("Enter in the terminal, to the prompt in the page", samples[1:], "≤ 50 ms")


async def measure(stage: Stage, model: ScriptedModel, runs: int) -> None:
    session = write_session(stage.folder / "agent", stage.project, [("Hello", "Ready.")])
    async with chromium() as browser:
        page = await browser.new_page(locale="en-US")
        holds = [Hold() for _ in range(runs // 3 + 2)]
        launch, samples = Pidesk().launch(stage, port := free_port()), []
        env = {**os.environ, **stage.env, **launch.env}
        serve = partial(serving, launch.command, env, stage.project, port, stage.folder / "server.log")
        async with serve() as server:
            await page.goto(launch.link)
            await page.goto(f"http://127.0.0.1:{port}/s/{session.id}")
            await measure_turns(stage, page, session.path, runs)
            model.reply("Begun.", *(step for number, hold in enumerate(holds) for step in (hold, f" part {number};")))
            await settle(3)
            await message_box(page).fill("Go on")
            await message_box(page).press("Enter")
            await page.get_by_text("Begun.").wait_for()
            server.kill()
            server.wait()
        for number, hold in enumerate(holds):
            hold.release()
            await page.evaluate(SEEN, f"part {number};")
            began = time.time() * 1000
            async with serve() as server:
                samples.append(await page.evaluate("seen") - began)
                await settle(3)
                if hold is not holds[-1]:  # The last one ends its pi.
                    server.kill()
                    server.wait()
    report_spread("A new server's start, to the open page having what it missed", samples, "≤ 2,000 ms")


@click.command()
@click.option("--runs", default=15, show_default=True, type=click.IntRange(2))
def main(runs: int) -> None:
    """Measure shared sessions, and print a Markdown table."""
    setting = machine()
    with TemporaryDirectory(prefix="pidesk-sharing-") as scratch, ScriptedModel() as model:
        (project := Path(scratch, "project")).mkdir()
        stage = Stage(Path(scratch), project, model.install(Path(scratch, "agent")), [])
        click.echo(SPREAD)
        measure_starts(stage, runs)
        asyncio.run(measure(stage, model, runs))
    click.echo(f"{setting}.")


if __name__ == "__main__":
    main()
