"""From a click on a huge folder to its first rows: `python -m benchmarks.files`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.products import desktop
from benchmarks.report import SPREAD, machine, report_spread
from benchmarks.stage import Stage
from pidesk.testing import ScriptedModel

OPEN = """async (folder) => {
  const start = performance.now();
  folder.click();
  const first = () => document.querySelector("[data-row='0']");
  do await new Promise(requestAnimationFrame);
  while (!first()?.textContent.includes("file-0") || !first().checkVisibility({ visibilityProperty: true }));
  return performance.now() - start;
}"""


async def measure(stage: Stage, files: int, rounds: int) -> None:
    async with desktop(stage) as (server, page):
        await page.goto(server.link)
        await page.get_by_role("button", name="Files", exact=True).click()
        times = []
        for _ in range(rounds):
            times.append(await page.get_by_role("button", name="huge", exact=True).evaluate(OPEN))
            await page.get_by_role("button", name="Up one folder").click()
        click.echo(SPREAD)
        report_spread(f"Open a folder of {files:,} files", times, "≤ 1,000 ms")


@click.command()
@click.option("--files", default=50_000, show_default=True, type=click.IntRange(1))
@click.option("--rounds", default=5, show_default=True, type=click.IntRange(2))
def main(files: int, rounds: int) -> None:
    """Measure the Files panel, and print a Markdown table."""
    setting = machine()
    with TemporaryDirectory(prefix="pidesk-files-") as scratch, ScriptedModel() as model:
        folder = Path(scratch)
        (huge := folder / "project" / "huge").mkdir(parents=True)
        for number in range(files):
            (huge / f"file-{number}.txt").touch()
        asyncio.run(measure(Stage(folder, huge.parent, model.install(folder / "agent"), []), files, rounds))
    click.echo(f"{setting}.")


if __name__ == "__main__":
    main()
