"""How soon the list is usable on a slow phone: `python -m benchmarks.phone [AGENT_FOLDER]`."""

import asyncio
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.async_api import Browser, BrowserContext

from benchmarks.corpus import standard_corpus
from benchmarks.processes import settle
from benchmarks.products import Pidesk, chromium, running
from benchmarks.report import machine
from benchmarks.stage import Stage

# Both go by the name "slow 4G". Latency in ms, and bytes a second down and up.
LINES = {"Lighthouse's, 150 ms": (150, 200_000, 93_750), "DevTools', 562.5 ms": (562.5, 180_000, 84_375)}
# From the start of the navigation until the frame after the one that holds a row.
WATCH = """window.usable = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("nav a[href*='/s/']")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }))"""


async def visit(context: BrowserContext, url: str, line: tuple[float, int, int]) -> float:
    page = await context.new_page()
    await settle(5)  # The visit before may have started a pi.
    devtools = await context.new_cdp_session(page)
    conditions = dict(zip(("latency", "downloadThroughput", "uploadThroughput"), line, strict=True))
    await devtools.send("Network.enable")
    await devtools.send("Network.emulateNetworkConditions", {"offline": False, **conditions})
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    await page.goto(url, wait_until="commit")
    await page.wait_for_function("() => 'usable' in window")
    took: float = await page.evaluate("usable")
    await page.evaluate("navigator.serviceWorker?.ready.then(() => true)")
    await page.close()
    return took


async def visits(browser: Browser, link: str, line: tuple[float, int, int]) -> list[float]:
    url = link.partition("?")[0]
    async with await browser.new_context(
        locale="en-US", viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True
    ) as context:
        await context.add_init_script(WATCH)
        await context.request.get(link)
        times = [await visit(context, url, line), await visit(context, url, line)]
        page = await context.new_page()
        await page.goto(f"{url}manifest.webmanifest")
        await page.evaluate("navigator.serviceWorker.getRegistration().then((found) => found.unregister())")
        await page.close()
        await context.add_init_script("delete Navigator.prototype.serviceWorker")
        return [*times, await visit(context, url, line)]


async def measure(source: Path, folder: Path, runs: int) -> None:
    shutil.copytree(source / "sessions", folder / "agent" / "sessions")
    stage = Stage(folder, folder, {"PI_CODING_AGENT_DIR": str(folder / "agent"), "PI_OFFLINE": "1"}, [])
    async with running(Pidesk(), stage) as server, chromium() as browser:
        await visits(browser, server.link, (0, -1, -1))  # The server has then read its sessions.
        click.echo("| Slow 4G | First visit | Next visit | Next, with no worker |\n|---|--:|--:|--:|")
        for name, line in LINES.items():
            samples = [await visits(browser, server.link, line) for _ in range(runs)]
            click.echo(f"| {name} | {' | '.join(f'{median(ms):.0f} ms' for ms in zip(*samples, strict=True))} |")


@click.command()
@click.argument("source", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--runs", default=5, show_default=True, type=click.IntRange(1))
def main(source: Path | None, runs: int) -> None:
    """Visit a copy of SOURCE's sessions, or the corpus, with a throttled Chromium, and print a Markdown table."""
    click.echo(f"{machine()}\n")
    with TemporaryDirectory(prefix="pidesk-phone-") as scratch:
        asyncio.run(measure(source or standard_corpus(), Path(scratch), runs))


if __name__ == "__main__":
    main()
