"""The rows of `benchmarks.scale` for much data: many sessions, one big session, and a big repository."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from playwright.async_api import Browser, Page

from benchmarks import scale_inputs
from benchmarks.corpus import BIG_END, BIG_NAME, NEEDLES
from benchmarks.probe import fresh_tab
from benchmarks.processes import settle
from benchmarks.products import Pidesk, Running, message_box, running
from benchmarks.scale_meter import Meter, Sample
from benchmarks.stage import Stage
from pidesk import history
from pidesk.testing import ScriptedModel
from pidesk.workspace.snapshots.store import Snapshots

DOWNLOAD = """async path => {
  const answer = await fetch(path);
  if (!answer.ok) throw new Error(await answer.text());
  await answer.body.pipeTo(new WritableStream());
}"""


async def shows(page: Page, selector: str, text: str = "") -> None:
    """Looks in every frame, whereas a locator's pauses grow to half a second."""
    found = "([selector, text]) => [...document.querySelectorAll(selector)].some(e => e.textContent.includes(text))"
    await page.wait_for_function(found, arg=[selector, text])


@asynccontextmanager
async def visit(browser: Browser, stage: Stage) -> AsyncIterator[tuple[Running, Page]]:
    async with running(Pidesk(), stage) as server, fresh_tab(browser) as tab:
        await tab.page.goto(server.link)
        yield server, tab.page


async def sessions(meter: Meter, browser: Browser, model: ScriptedModel, count: int) -> None:
    stage = scale_inputs.many_sessions(count, model)
    if meter.wants(label := "First index, from nothing"):
        shutil.rmtree(stage.folder / "state", ignore_errors=True)
        await meter.call(label, partial(history.search, NEEDLES[0]), once=True)
    hit, *_ = history.search(NEEDLES[0])
    await meter.call("SDK: list", history.list_sessions)
    await meter.call("SDK: search", partial(history.search, "python", limit=30))
    await meter.call("SDK: usage", history.usage)
    await meter.command("CLI: list the newest 20", "sessions", "list", "-n", "20")
    await meter.command("CLI: list all", "sessions", "list")
    await meter.command("CLI: search", "sessions", "search", "python")
    await meter.command("CLI: usage", "sessions", "usage")
    await meter.command("CLI: show one by its id", "sessions", "show", hit.id)
    rows = start, load, search, usage, memory = [
        f"Page: {row}" for row in ("start, to the list", "load", "search", "usage of all time", "server's memory")
    ]
    for _ in range(meter.runs * meter.wants(*rows)):
        async with fresh_tab(browser) as tab, AsyncExitStack() as stack:
            page = tab.page
            async with meter.from_rest(start):
                server = await stack.enter_async_context(running(Pidesk(), stage))
                await page.goto(server.link, wait_until="commit")
                await shows(page, "nav a", BIG_NAME)
            await asyncio.sleep(2.5)  # The server checks its index two seconds after the start.
            async with meter.from_rest(load):
                await page.reload(wait_until="commit")
                await shows(page, "nav a", BIG_NAME)
            async with meter.from_rest(search):
                await page.locator("input[type=search]").fill(NEEDLES[0])
                await shows(page, "section[aria-label='In conversations']", NEEDLES[0])
            await page.locator("input[type=search]").fill("")
            await page.get_by_role("button", name="Usage").click()
            await shows(page, ".usage[aria-busy=false] [role=group]")
            async with meter.from_rest(usage):
                async with page.expect_response("**/api/usage?*"):
                    await page.locator(".usage [role=group]").first.get_by_role("button").last.dispatch_event("click")
                await shows(page, ".usage[aria-busy=false] table")
            meter.note(memory, Sample(server.process.memory_info().rss / 2**20, "MB"))
            await page.close()


async def big(meter: Meter, browser: Browser, model: ScriptedModel, megabytes: int) -> None:
    stage = scale_inputs.big_session(megabytes, model)
    [session] = history.list_sessions()
    await meter.call("SDK: read_session", partial(history.read_session, session), once=True)
    await meter.command("CLI: show", "sessions", "show", session.id, once=True)
    names = "open", "jump to the first turn", "find", "export Markdown", "export JSONL", "server's memory"
    rows = opening, jump, find, markdown, jsonl, memory = [f"Page: {name}" for name in names]
    if not meter.wants(*rows):
        return
    history.search(BIG_END)  # Or else the server would index it meanwhile.
    async with visit(browser, stage) as (server, page):
        await shows(page, "nav a", BIG_NAME)
        await settle(5)
        with meter.timing(opening):
            await Pidesk().session_link(page, BIG_NAME).dispatch_event("click")
            await shows(page, "[role=log]", BIG_END)
        with meter.timing(jump):  # At once, so that it includes the wait for the outline.
            await shows(page, "[role=slider][aria-label=Turns]")
            async with page.expect_response("**/around?*"):
                for key in "Home", "Enter":
                    await page.get_by_role("slider", name="Turns").press(key)
            await shows(page, "[role=slider][aria-valuenow='1']")
        await page.keyboard.press("Control+f")
        for number in range(meter.runs * meter.wants(find)):
            async with meter.from_rest(find), page.expect_response("**/find?*"):
                await page.get_by_role("textbox", name="Find in this session").fill(f"{NEEDLES[0]}{number}")
        for label, ending in (markdown, "md"), (jsonl, "jsonl"):
            if meter.wants(label):
                async with meter.from_rest(label):
                    await page.evaluate(DOWNLOAD, f"/api/sessions/{session.id}/export/{ending}")
        meter.note(memory, Sample(server.process.memory_info().rss / 2**20, "MB"))


async def repository(meter: Meter, browser: Browser, model: ScriptedModel, files: int) -> None:
    stage = scale_inputs.repository(files, model)
    if meter.wants(first := "Snapshot: the first", later := "Snapshot: nothing changed"):
        shutil.rmtree(stage.folder / "state" / "snapshots", ignore_errors=True)
        snapshots = Snapshots(stage.folder / "state")
        for label in [first, *[later] * meter.runs]:
            with meter.timing(label):
                await snapshots.take(stage.project)
    names = "open Files", "open Changes", "first @ completion", "later @ completion"
    rows = browse, changes, first, later = [f"Page: {name}" for name in names]
    if not meter.wants(*rows):
        return
    async with visit(browser, stage) as (_, page):
        await message_box(page).wait_for()
        async with meter.from_rest(browse):
            await page.get_by_role("button", name="Files", exact=True).dispatch_event("click")
            await shows(page, "[data-row]", "package0")
        async with meter.from_rest(changes):
            await page.get_by_role("button", name="Changes", exact=True).dispatch_event("click")
            await shows(page, "[aria-label='Changed files']", "2.txt")
        for number, label in enumerate([first, *[later] * meter.runs], 7770):
            async with meter.from_rest(label):
                await message_box(page).fill(f"@{number}")
                await shows(page, "[role=option]", f"{number}.txt")
