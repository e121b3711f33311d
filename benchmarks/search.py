"""The first index, and searches through Python, the CLI and the page: `python -m benchmarks.search`."""

import asyncio
import os
import secrets
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks import WORK
from benchmarks.corpus import NEEDLES, standard_corpus, write_corpus
from benchmarks.processes import free_port, serving, settle
from benchmarks.products import chromium
from benchmarks.report import machine
from pidesk import history

PIDESK = [sys.executable, "-m", "pidesk"]
HITS = 30
# From the last key until the frame that follows the answer.
TYPE = """async query => {
  const box = document.querySelector("input[type=search]");
  const frame = () => new Promise(requestAnimationFrame);
  const put = async text => { box.value = text; box.dispatchEvent(new Event("input", { bubbles: true })) };
  for (let length = 0; length < query.length; length++) {
    await put(query.slice(0, length));
    await new Promise(resolve => setTimeout(resolve, 80));
  }
  const start = performance.now();
  await put(query);
  do await frame(); while (!document.querySelector("section[aria-label='In conversations'][aria-busy=false]"));
  return performance.now() - start;
}"""


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def cli(*args: str) -> None:
    subprocess.run([*PIDESK, "sessions", *args, "--json"], stdout=subprocess.DEVNULL, check=True)


def pick_queries() -> dict[str, str]:
    words = [w for s in history.list_sessions()[:50] for w in s.title.split() if w.isascii() and len(w) > 5]
    return {
        "a rare word": NEEDLES[0],
        "two Chinese characters": NEEDLES[1][:2],
        "one Chinese character": NEEDLES[1][2],
        "one letter": "e",
        "a common word": "python",
        "an ordinary word": words[0],
        "two words": f"{words[1]} {words[0]}",
        "punctuation": "```",
        "no hit, of common syllables": words[2] + words[3][:4],
    }


async def in_page(queries: dict[str, str], folder: Path, runs: int) -> dict[str, list[float]]:
    port, token, samples = free_port(), secrets.token_urlsafe(24), defaultdict(list)
    command, env = [*PIDESK, "serve", "--no-browser", "--port", str(port)], {**os.environ, "PIDESK_TOKEN": token}
    async with (
        serving(command, env, folder, port, folder / "server.log"),
        chromium() as browser,
    ):
        page = await browser.new_page(locale="en-US")
        await page.goto(f"http://127.0.0.1:{port}/?token={token}")
        await page.get_by_role("navigation", name="Sessions").get_by_role("link").first.wait_for()
        await settle()
        for _ in range(runs):
            for label, query in queries.items():
                samples[label].append(await page.evaluate(TYPE, query))
    return samples


def corpus_of(sessions: int) -> Path:
    if sessions == 2000:
        return standard_corpus()
    folder = WORK / f"corpus-{sessions}"
    if not (folder / "whole").exists():
        click.echo("Writing the corpus…", err=True)
        write_corpus(folder, sessions)
        (folder / "whole").touch()
    return folder


@click.command()
@click.option("--sessions", default=2000, show_default=True, type=click.IntRange(10))
@click.option("--runs", default=3, show_default=True, type=click.IntRange(1))
@click.option("--tool-output", is_flag=True, help="Also time the index of tool output.")
@click.option(
    "--agent-dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Read this pi agent folder's sessions instead of generated ones.",
)
def main(sessions: int, runs: int, tool_output: bool, agent_dir: Path | None) -> None:
    """Measure search and usage, and print Markdown tables."""
    setting, source = machine(), (agent_dir or corpus_of(sessions)).absolute()
    with TemporaryDirectory(prefix="pidesk-search-") as scratch:
        folder = Path(scratch)
        os.environ.update(
            PI_CODING_AGENT_DIR=str(folder / "agent"),
            PIDESK_STATE_DIR=str(folder / "state"),
            PI_OFFLINE="1",
        )
        os.environ.pop("PI_CODING_AGENT_SESSION_DIR", None)
        (folder / "agent").mkdir()
        (folder / "agent" / "sessions").symlink_to(source / "sessions", target_is_directory=True)
        queries = pick_queries()
        click.echo("| First index | Time | CPU | search.db |\n|---|--:|--:|--:|")
        for output in [False, True][: 1 + tool_output]:
            before = time.process_time()
            took = timed(partial(history.search, NEEDLES[0], tool_output=output)) / 1000
            used, size = time.process_time() - before, (folder / "state" / "search.db").stat().st_size / 2**20
            click.echo(f"| {'tool output' if output else 'talk'} | {took:.1f} s | {used:.1f} s | {size:,.0f} MB |")
        page = asyncio.run(in_page(queries, folder, runs))
        click.echo(f"\n| The newest {HITS} hits of | Page | Python | CLI |\n|---|--:|--:|--:|")
        for label, query in queries.items():
            ways = (partial(history.search, query, limit=HITS), partial(cli, "search", query, f"--limit={HITS}"))
            times = [page[label], *([timed(way) for _ in range(runs)] for way in ways)]
            click.echo(f"| {label} | {' | '.join(f'{median(samples):,.0f} ms' for samples in times)} |")
        click.echo(f"\nUsage of all time: {timed(history.usage):,.0f} ms in Python.")
        click.echo(f"{len(history.list_sessions()):,} sessions; {setting}. Medians; runs: {runs}.")


if __name__ == "__main__":
    main()
