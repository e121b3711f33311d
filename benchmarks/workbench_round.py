"""One round of the workbench benchmark: what a person does with one product, and what they wait for."""

import gzip
import itertools
import time
from collections.abc import AsyncIterator, Collection, Iterable, Iterator
from contextlib import asynccontextmanager
from fractions import Fraction
from statistics import quantiles

from playwright.async_api import Browser, Response

from benchmarks.corpus import Author
from benchmarks.probe import Sighting, Tab, fresh_tab, now
from benchmarks.processes import resident_mb, settle
from benchmarks.products import Product, Running, message_box, running, stop_button
from benchmarks.report import Row
from benchmarks.stage import BIG, Landmark, Stage
from pidesk.testing import Pause, ScriptedModel, Step, Text

ROWS = [
    FIRST_START := Row("First start ever, to the list", share=Fraction(1, 4)),
    LATER_START := Row("Later start, to the list", share=Fraction(1, 3)),
    PAGE_LOAD := Row("Page load, empty cache", share=Fraction(1, 4)),
    SCRIPTS := Row("JavaScript on first load, gzipped", "KB", limit=150),
    OPEN := Row("Open an ordinary session", share=Fraction(1, 2)),
    OPEN_BIG := Row("Open the 50 MB session", share=Fraction(1, 6)),
    ENTER_NEW := Row("Enter to first token, new session", share=Fraction(1, 2)),
    ENTER_OLD := Row("Enter to first token, old session", share=Fraction(1, 2)),
    ENTER_PASTED := Row("Enter to first token, old session, pasted and sent at once"),
    CHUNK := Row("Model chunk to page (DOM), 95th percentile", share=Fraction(1, 2)),
    CHUNK_DRAWN := Row("Model chunk to page (drawn), 95th percentile"),
    FLOOD := Row("15,000 chunks, to the last one drawn", share=Fraction(1, 2)),
    FROZEN := Row("15,000 chunks, time in tasks over 50 ms", limit=0),
    MEMORY := Row("Memory of all processes, after the 50 MB session", "MB", share=Fraction(1, 2)),
]
GROUPS = ("start", "load", "open", "big", "enter", "chunk", "flood")

OPENS, SENDS = 3, 2
SESSIONS_NEEDED = OPENS + 2 * SENDS
PROMPT = "What does this part do?"
KEY_INTERVAL_MS = 1000 / len(PROMPT)


class Round:
    def __init__(self, product: Product, stage: Stage, browser: Browser, model: ScriptedModel) -> None:
        self._product, self._stage, self._browser, self._model = product, stage, browser, model
        self._unopened = iter(stage.ordinary)
        self._listed = [stage.ordinary[0].title, BIG.title]
        self._markers = (f"mark{number:04}x" for number in itertools.count())
        self._samples: list[tuple[Row, float]] = []

    async def run(self, groups: Collection[str]) -> list[tuple[Row, float]]:
        # Both starts happen whatever is asked for, so that a row is measured alike alone and in a full run.
        async with self._started(FIRST_START):
            pass
        async with self._started(LATER_START) as (server, tab):
            if "start" not in groups:
                self._samples.clear()
            if "load" in groups:
                await self._load(server)
            if "open" in groups:
                for _ in range(OPENS):
                    self._note(OPEN, await self._open(tab, next(self._unopened)))
            if "big" in groups:
                self._note(OPEN_BIG, await self._open(tab, BIG))
                self._note(MEMORY, resident_mb(server.process))
            if "enter" in groups:
                await self._first_tokens(tab)
            if "chunk" in groups:
                await self._chunks(tab)
            if "flood" in groups:
                await self._flood(tab)
        return self._samples

    def _note(self, row: Row, value: float) -> None:
        self._samples.append((row, value))

    @asynccontextmanager
    async def _started(self, row: Row) -> AsyncIterator[tuple[Running, Tab]]:
        async with fresh_tab(self._browser, self._listed) as tab:
            await settle()
            began = now()
            async with running(self._product, self._stage) as server:
                self._note(row, await self._show_list(tab, server) - began)
                await settle()
                yield server, tab
                await tab.page.close()  # an open connection would hold up the server's exit

    async def _show_list(self, tab: Tab, server: Running) -> float:
        await tab.page.goto(server.link, wait_until="commit")
        return max(sighting.drawn for sighting in await tab.seen(*self._listed))

    async def _load(self, server: Running) -> None:
        responses: list[Response] = []
        async with fresh_tab(self._browser, self._listed) as tab:
            tab.page.on("response", lambda response: responses.append(response))
            await settle()
            drawn = await self._show_list(tab, server)
            self._note(PAGE_LOAD, drawn - await tab.page.evaluate("performance.timeOrigin"))
            await settle()
            scripts = {each.url: each for each in responses if "javascript" in each.headers.get("content-type", "")}
            sizes = [len(gzip.compress(await script.body(), 6)) for script in scripts.values()]
            self._note(SCRIPTS, sum(sizes) / 1000)
        await settle()

    async def _open(self, tab: Tab, session: Landmark) -> float:
        await tab.watch(session.ending)
        await self._product.session_link(tab.page, session.title).click()
        [ending] = await tab.seen(session.ending)
        await settle()
        return ending.drawn - ending.pressed

    async def _new_session(self, tab: Tab) -> None:
        await self._product.new_session_button(tab.page).click()
        await settle()

    async def _ask(self, tab: Tab, steps: Iterable[Step], markers: list[str], *, typed: bool) -> list[Sighting]:
        self._model.reply(*steps)
        await tab.watch(*markers)
        await message_box(tab.page).click()
        if typed:
            await tab.page.keyboard.type(PROMPT, delay=KEY_INTERVAL_MS)
        else:
            await tab.page.keyboard.insert_text(PROMPT)
        await tab.page.keyboard.press("Enter")
        sightings = await tab.seen(*markers)
        await stop_button(tab.page).wait_for(state="hidden")
        await settle()
        return sightings

    async def _first_tokens(self, tab: Tab) -> None:
        for row in [ENTER_OLD, ENTER_PASTED] * SENDS + [ENTER_NEW] * SENDS:
            await (self._new_session(tab) if row is ENTER_NEW else self._open(tab, next(self._unopened)))
            marker = next(self._markers)
            # The pause makes it a first token: without it, the work of ending the run would be timed too.
            steps: list[Step] = [f"{marker} ", Pause(0.2), "is the answer."]
            [token] = await self._ask(tab, steps, [marker], typed=row is not ENTER_PASTED)
            self._note(row, token.drawn - token.pressed)

    async def _stream(
        self, tab: Tab, chunks: list[str], markers: list[str], delay: float
    ) -> tuple[list[float], list[Sighting]]:
        """Play chunks into a new session, once the page has finished with the prompt. Says when each was sent."""
        sent: list[float] = []

        def stamped() -> Iterator[str]:
            for chunk in chunks:
                sent.append(now())
                yield chunk
                if delay:  # not Text's own delay, which would fall between the stamp and the sending
                    time.sleep(delay)

        await self._new_session(tab)
        steps: list[Step] = ["Here it comes.\n\n", Pause(0.5), Text(stamped())]
        return sent, await self._ask(tab, steps, markers, typed=False)

    async def _chunks(self, tab: Tab) -> None:
        markers = list(itertools.islice(self._markers, 150))
        sent, sightings = await self._stream(tab, _paragraphs(markers), markers, delay=0.02)
        pairs = list(zip(sent, sightings, strict=True))
        self._note(CHUNK, quantiles([seen.in_dom - at for at, seen in pairs], n=20)[-1])
        self._note(CHUNK_DRAWN, quantiles([seen.drawn - at for at, seen in pairs], n=20)[-1])

    async def _flood(self, tab: Tab) -> None:
        marker = next(self._markers)
        # Chunks the size of a token. They also keep the answer under 100,000 characters, where the peer folds it away.
        chunks = _paragraphs([*(word[:4] for word in Author(seed=4).words(14_999).split()), marker])
        sent, [last] = await self._stream(tab, chunks, [marker], delay=0)
        self._note(FLOOD, last.drawn - sent[0])
        self._note(FROZEN, sum(await tab.long_tasks(since=sent[0])))


def _paragraphs(words: list[str]) -> list[str]:
    return [word + (" " if number % 60 else "\n\n") for number, word in enumerate(words, 1)]
