"""The rows of `benchmarks.scale` for much at once: streaming sessions, and tabs."""

import asyncio
import itertools
import time
from collections.abc import Iterator
from statistics import median

from playwright.async_api import Browser, Page

from benchmarks import scale_inputs
from benchmarks.probe import Tab, now
from benchmarks.processes import resident_mb
from benchmarks.products import Running
from benchmarks.scale_data import shows, visit
from benchmarks.scale_meter import Meter, Sample
from pidesk.testing import ScriptedModel, Text

CHUNKS_A_SECOND = 20
SEND = """async handle => {
  const body = JSON.stringify({ id: handle, text: "Go on" });
  const headers = { "content-type": "application/json" };
  const answer = await fetch(`/api/sessions/${handle}/messages`, { method: "POST", headers, body });
  if (!answer.ok) throw new Error(await answer.text());
}"""


class Talker:
    """An answer with no end, which says when it sent each word."""

    def __init__(self, model: ScriptedModel) -> None:
        self.sent: list[float] = []
        model.reply(Text(self._words()))

    async def begin(self, page: Page, number: int) -> None:
        await page.evaluate(SEND, f"new~scale{number}")
        await self.reach(1)

    async def reach(self, count: int) -> None:
        async with asyncio.timeout(60):
            while len(self.sent) < count:
                await asyncio.sleep(0.02)

    def _words(self) -> Iterator[str]:
        for number in itertools.count():
            self.sent.append(now())
            yield f"w{number}x" + (" " if (number + 1) % 60 else "\n\n")
            time.sleep(1 / CHUNKS_A_SECOND)


async def streams(meter: Meter, browser: Browser, model: ScriptedModel, count: int) -> None:
    async with visit(browser, scale_inputs.empty(model)) as (server, page):
        talker = Talker(model)
        await talker.begin(page, 0)
        await _open_only_session(page)
        for number in range(1, count):
            await Talker(model).begin(page, number)
        await _watch(meter, server, page, talker)
        meter.note("Memory of all processes", Sample(resident_mb(server.process), "MB"))
        await meter.command("CLI: list", "sessions", "list")


async def tabs(meter: Meter, browser: Browser, model: ScriptedModel, count: int) -> None:
    """All show one streaming session. Headless Chromium draws them all, as if each were a window."""
    async with visit(browser, scale_inputs.empty(model)) as (server, page):
        talker = Talker(model)
        await talker.begin(page, 0)
        await _open_only_session(page)
        for _ in range(1, count):
            address, page = page.url, await page.context.new_page()
            await page.goto(address, wait_until="commit")
            await shows(page, "[role=log]", "w0x")
        await _watch(meter, server, page, talker)


async def _open_only_session(page: Page) -> None:
    await page.get_by_role("navigation", name="Sessions").get_by_role("link", name="Go on").click()
    await shows(page, "[role=log]", "w0x")


async def _watch(meter: Meter, server: Running, page: Page, talker: Talker) -> None:
    await asyncio.sleep(2)
    first = len(talker.sent) + CHUNKS_A_SECOND
    numbers, tab = range(first, first + 3 * CHUNKS_A_SECOND), Tab(page)
    await tab.watch(*(words := [f"w{number}x" for number in numbers]))
    server.process.cpu_percent()
    delays = [seen.in_dom - talker.sent[number] for number, seen in zip(numbers, await tab.seen(*words), strict=True)]
    meter.note("Server's CPU", Sample(server.process.cpu_percent(), "%"))
    meter.note("Page: chunk to DOM", Sample(median(delays)))
    meter.note("Server's memory", Sample(server.process.memory_info().rss / 2**20, "MB"))
    for _ in range(meter.runs):
        with meter.timing("Page: load"):
            await page.reload(wait_until="commit")
            await shows(page, "[role=log]", "w0x")
