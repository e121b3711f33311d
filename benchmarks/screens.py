"""From a key to the redrawn panel, and the pace of pi's snake example: `python -m benchmarks.screens`."""

import asyncio
import shutil
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil
from playwright.async_api import Page, expect

from benchmarks.processes import settle
from benchmarks.products import desktop, message_box
from benchmarks.report import SPREAD, machine, report_spread
from benchmarks.stage import Stage
from pidesk.runtime import ensure_pi
from pidesk.testing import ScriptedModel

# Every key changes all of its 24 coloured lines.
COUNTER = """
export default (pi) => pi.registerCommand("count", {
  handler: (_, { ui }) => ui.custom((tui, theme, keys, done) => {
    let count = 0;
    const line = (_, row) => theme.fg("accent", `key ${count};`) + theme.fg("muted", ` row ${row}`.repeat(8));
    return {
      render: () => Array.from({ length: 24 }, line),
      handleInput: (data) => (data === "q" ? done() : count++),
      invalidate() {},
    };
  }),
});
"""
# Notes each key, each change of the panel, and the frame that follows that change.
WATCH = """() => {
  const times = (window.times = { keys: [], changes: [], frames: [] });
  addEventListener("keydown", (event) => times.keys.push(event.timeStamp), true);
  new MutationObserver(() => {
    times.changes.push(performance.now());
    requestAnimationFrame(() => times.frames.push(performance.now()));
  }).observe(document.querySelector("[data-screen=panel]"), { subtree: true, childList: true, characterData: true });
}"""


async def open_panel(page: Page, command: str) -> None:
    await message_box(page).fill(command)
    await message_box(page).press("Enter")
    await expect(page.get_by_role("textbox", name="Keys for the extension")).to_be_focused(timeout=60_000)


async def close_panel(page: Page) -> dict[str, list[float]]:
    times: dict[str, list[float]] = await page.evaluate("times")
    await page.keyboard.press("q")
    await page.locator("[data-screen=panel]").wait_for(state="hidden")
    return times


def cpu_ms(server: psutil.Process) -> float:
    return 1000 * sum(sum(process.cpu_times()[:2]) for process in [server, *server.children(recursive=True)])


async def measure(stage: Stage, keys: int) -> None:
    async with desktop(stage) as (server, page):
        await page.goto(server.link)
        await open_panel(page, "/count")
        await settle(5)
        await page.evaluate(WATCH)
        before = cpu_ms(server.process)
        for count in range(1, keys + 1):
            await page.keyboard.press("x")
            await asyncio.sleep(0.07)
            while await page.evaluate("times.frames.length") < count:
                await asyncio.sleep(0.07)
        used = (cpu_ms(server.process) - before) / keys
        times = await close_panel(page)
        click.echo(SPREAD)
        for label, name, target in ("changed page", "changes", ""), ("next frame", "frames", "≤ 30 ms"):
            report_spread(f"Key to {label}", [b - a for a, b in zip(times["keys"], times[name], strict=True)], target)

        await open_panel(page, "/snake")
        await page.evaluate(WATCH)
        for key in ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"] * 4:  # Round and round, clear of the walls.
            await page.keyboard.press(key)
            await asyncio.sleep(0.3)
        frames = (await close_panel(page))["frames"]
        report_spread(
            f"Between {len(frames)} frames of snake", [b - a for a, b in pairwise(frames)], "its tick, 100 ms"
        )
        click.echo(f"\nCPU of the server and pi together: {used:.1f} ms a key.")


@click.command()
@click.option("--keys", default=100, show_default=True, type=click.IntRange(2))
def main(keys: int) -> None:
    """Measure extensions' panels, and print a Markdown table."""
    setting, package = machine(), ensure_pi().package
    if not package:
        raise click.ClickException("This pi has no examples beside it. Set PI_BIN to one that npm installed.")
    with TemporaryDirectory(prefix="pidesk-screens-") as scratch, ScriptedModel() as model:
        folder = Path(scratch)
        env = model.install(folder / "agent")
        (extensions := folder / "agent" / "extensions").mkdir(exist_ok=True)
        (extensions / "count.js").write_text(COUNTER, encoding="utf-8")
        shutil.copy(package / "examples" / "extensions" / "snake.ts", extensions)
        (folder / "project").mkdir()
        asyncio.run(measure(Stage(folder, folder / "project", env, []), keys))
    click.echo(f"{setting}.")


if __name__ == "__main__":
    main()
