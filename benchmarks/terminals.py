"""A key's echo while three sessions stream, and what `yes` costs: `python -m benchmarks.terminals`."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import psutil
from playwright.async_api import Page, expect

from benchmarks.processes import settle
from benchmarks.products import Pidesk, desktop, message_box, stop_button
from benchmarks.report import SPREAD, machine, report_spread
from benchmarks.stage import Stage
from pidesk.testing import ScriptedModel, Text

# xterm changes its rows in an animation frame, so that is the frame which shows the echo.
WATCH = """() => {
  const rows = document.querySelector(".xterm-rows");
  const count = () => rows.textContent.split("~").length;
  let seen = count();
  window.echoes = [];
  new MutationObserver(() => {
    if (count() !== seen) echoes.push(performance.now() - pressed);
    seen = count();
  }).observe(rows, { subtree: true, childList: true, characterData: true });
}"""
ARRIVALS = """
window.arrivals = [];
addEventListener("keydown", (event) => (window.pressed = event.timeStamp), true);
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    const note = ({ data }) => data.includes('"text":"~"') && arrivals.push(performance.now() - pressed);
    this.addEventListener("message", note);
  }
};
"""
CHUNKS_A_SECOND = 50
PARAGRAPH = ["Some words "] * 30 + ["end it.\n\n"]


async def report_echoes(page: Page, keys: int, setting: str, target: str = "") -> None:
    await page.evaluate("echoes.length = arrivals.length = 0")
    for _ in range(keys):
        await page.keyboard.press("~")
        await asyncio.sleep(0.09)
    report_spread(f"Key to received echo, {setting}", await page.evaluate("arrivals"))
    report_spread(f"Key to drawn echo, {setting}", await page.evaluate("echoes"), target)
    await page.keyboard.press("Control+u")


async def cost(server: psutil.Process) -> str:
    await asyncio.sleep(1)
    memory = server.memory_info().rss
    server.cpu_percent()
    await asyncio.sleep(4)
    return f"{server.cpu_percent():.0f}% of a core, and grows by {(server.memory_info().rss - memory) / 1e6:.1f} MB"


async def measure(stage: Stage, model: ScriptedModel, keys: int) -> None:
    async with desktop(stage) as (server, page):
        await page.add_init_script(ARRIVALS)
        await page.goto(server.link)
        await page.get_by_role("button", name="Terminal", exact=True).click()
        screen = page.locator(".xterm-rows")
        await expect(screen).to_contain_text("ready>", timeout=60_000)
        await settle(5)
        await page.evaluate(WATCH)
        click.echo(SPREAD)
        await report_echoes(page, keys, "at rest")

        stops = []
        for _ in range(3):
            await page.keyboard.type("yes\n")
            await asyncio.sleep(2)
            began = time.perf_counter()
            await page.keyboard.press("Control+c")
            await page.wait_for_function("() => document.querySelector('.xterm-rows').textContent.includes('ready>')")
            stops.append(1000 * (time.perf_counter() - began))
        await page.keyboard.type("yes\n")
        watched = await cost(server.process)
        await page.keyboard.press("Control+c")

        for _ in range(3):
            model.reply(Text(PARAGRAPH * 1000, 1 / CHUNKS_A_SECOND))
            await Pidesk().new_session_button(page).click()
            await message_box(page).fill("Go on")
            await message_box(page).press("Enter")
            await expect(page.get_by_role("log")).to_contain_text("Some words", timeout=60_000)
        await asyncio.sleep(3)  # The spare pi starts.
        await screen.click(force=True)
        await report_echoes(page, keys, "while three sessions stream", "≤ 16 ms")
        await expect(stop_button(page)).to_be_visible()

        for link in await page.get_by_role("navigation", name="Sessions").get_by_role("link").all():
            await link.click()
            await stop_button(page).click()
        await screen.click(force=True)
        await page.keyboard.type("yes\n")
        await page.close()
        click.echo(f"\nCtrl+C in `yes` brings the prompt in {median(stops):.0f} ms.")
        click.echo(f"During `yes` the server takes {watched}; with no page, {await cost(server.process)}.")


@click.command()
@click.option("--keys", default=100, show_default=True, type=click.IntRange(2))
def main(keys: int) -> None:
    """Measure a terminal, and print a Markdown table."""
    setting = machine()
    with TemporaryDirectory(prefix="pidesk-terminals-") as scratch, ScriptedModel() as model:
        folder = Path(scratch)
        env = model.install(folder / "agent") | {"SHELL": "/bin/sh", "ENV": str(folder / "profile")}
        (folder / "profile").write_text("PS1='ready> '\n", encoding="utf-8")
        (folder / "project").mkdir()
        asyncio.run(measure(Stage(folder, folder / "project", env, []), model, keys))
    click.echo(f"{setting}.")


if __name__ == "__main__":
    main()
