"""pidesk beside its best peer, in Chromium: `python -m benchmarks.workbench`."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.corpus import standard_corpus
from benchmarks.products import PEER_PACKAGE, PEER_VERSION, Peer, Pidesk, Product, chromium
from benchmarks.report import Row, machine, table
from benchmarks.stage import Library
from benchmarks.workbench_round import GROUPS, ROWS, SESSIONS_NEEDED, Round
from pidesk.testing import ScriptedModel

PRODUCTS: dict[str, type[Product]] = {"peer": Peer, "ours": Pidesk}


async def measure(products: dict[str, Product], library: Library, groups: Collection[str], runs: int) -> str:
    samples: dict[str, dict[Row, list[float]]] = {name: defaultdict(list) for name in PRODUCTS}
    async with chromium() as browser:
        # The products take turns, so that a change in the machine's load falls on both.
        for run in range(1, runs + 1):
            for name, product in products.items():
                click.echo(f"Round {run} of {runs}: {name}", err=True)
                with TemporaryDirectory(prefix="pidesk-stage-") as folder, ScriptedModel() as model:
                    stage = library.stage(Path(folder), model, SESSIONS_NEEDED)
                    for row, value in await Round(product, stage, browser, model).run(groups):
                        samples[name][row].append(value)
        return f"{table(ROWS, samples['peer'], samples['ours'])}\n\nChromium {browser.version}"


@click.command()
@click.option("--only", type=click.Choice(list(PRODUCTS)), help="Measure one product.")
@click.option("--rows", "groups", type=click.Choice(GROUPS), multiple=True, help="Measure these rows (repeatable).")
@click.option("--runs", default=3, show_default=True, type=click.IntRange(1), help="Rounds for each product.")
@click.option(
    "--agent-dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Use a copy of this pi agent folder's sessions instead of the generated ones.",
)
def main(only: str | None, groups: tuple[str, ...], runs: int, agent_dir: Path | None) -> None:
    """Measure what a user of pidesk and of its peer waits for, and print a Markdown table."""
    if agent_dir and not (agent_dir / "sessions").is_dir():
        raise click.UsageError(f"{agent_dir} has no sessions folder. Give pi's agent folder, such as ~/.pi/agent.")
    setting = machine()
    products = {name: make() for name, make in PRODUCTS.items() if only in (None, name)}
    with TemporaryDirectory(prefix="pidesk-library-") as folder:
        library = Library(agent_dir or standard_corpus(), Path(folder))
        report = asyncio.run(measure(products, library, groups or GROUPS, runs))
    click.echo(f"{report}; {PEER_PACKAGE} {PEER_VERSION}; {setting}. Median (range); rounds: {runs}.")


if __name__ == "__main__":
    main()
