"""The page, the CLI and the SDK at the usual size and at ten times it: `python -m benchmarks.scale`."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import median
from typing import NamedTuple

import click
from playwright.async_api import Browser

from benchmarks import scale_data, scale_live
from benchmarks.products import chromium
from benchmarks.report import machine
from benchmarks.scale_meter import Meter, Sample
from pidesk.testing import ScriptedModel


class Group(NamedTuple):
    measure: Callable[[Meter, Browser, ScriptedModel, int], Awaitable[None]]
    usual: int
    unit: str


GROUPS = {
    "sessions": Group(scale_data.sessions, 2000, "sessions"),
    "big": Group(scale_data.big, 50, "MB session"),
    "repository": Group(scale_data.repository, 10_000, "files"),
    "streams": Group(scale_live.streams, 3, "streaming sessions"),
    "tabs": Group(scale_live.tabs, 2, "tabs"),
}


def table(group: Group, usual: Meter, large: Meter) -> str:
    """The widest gap comes first."""

    def middle(samples: list[Sample]) -> float:
        return median(sample.value for sample in samples)

    def figure(samples: list[Sample]) -> str:
        cpu = [sample.cpu for sample in samples if sample.cpu is not None]
        return f"{middle(samples):,.0f} {samples[0].unit}" + (f" ({median(cpu):,.0f})" if cpu else "")

    ratios = {label: middle(large.samples[label]) / (middle(samples) or 1) for label, samples in usual.samples.items()}
    lines = [f"| What (CPU ms) | {group.usual:,} | {group.usual * 10:,} {group.unit} | Ratio |", "|---|--:|--:|--:|"]
    for label, ratio in sorted(ratios.items(), key=lambda pair: -pair[1]):
        lines.append(f"| {label} | {figure(usual.samples[label])} | {figure(large.samples[label])} | {ratio:.1f} |")
    return "\n".join(lines)


async def measure(group: Group, rows: str, runs: int) -> str:
    usual, large = Meter(rows, runs), Meter(rows, runs)
    async with chromium() as browser:
        for meter, size in (usual, group.usual), (large, group.usual * 10):
            with ScriptedModel() as model:
                await group.measure(meter, browser, model, size)
    return table(group, usual, large)


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
@click.option("--rows", default="", metavar="REGEX", help="Only the rows whose label has a match.")
@click.option("--runs", default=3, show_default=True, type=click.IntRange(1))
def main(groups: tuple[str, ...], rows: str, runs: int) -> None:
    """Measure these groups, or all, and print a Markdown table for each."""
    for name in groups or GROUPS:
        setting = machine()
        click.echo(f"{asyncio.run(measure(GROUPS[name], rows, runs))}\n\n{setting}.\n")


if __name__ == "__main__":
    main()
