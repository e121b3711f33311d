"""From a click on a file to its drawn diff of 20,000 lines: `python -m benchmarks.changes`."""

import asyncio
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.products import desktop
from benchmarks.report import SPREAD, machine, report_spread
from benchmarks.stage import Stage
from pidesk.testing import ScriptedModel

OPEN = """async (button) => {
  const began = performance.now();
  button.click();
  const mark = () => document.querySelector('[aria-label="Diff of long.py"] mark');
  while (!mark()?.checkVisibility({ visibilityProperty: true })) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def prepare(project: Path) -> None:
    """10,000 lines are each replaced by a similar one, so that all have changed words."""

    def write(line: str) -> None:
        (project / "long.py").write_text("".join(line.format(n=n) for n in range(10_000)), encoding="utf-8")

    project.mkdir()
    write("value_{n} = compute(first, {n}, name='old') + offset\n")
    identity = "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", "-c", "commit.gpgSign=false"
    for command in ("init",), ("add", "."), (*identity, "commit", "--no-verify", "-m", "Base"):
        subprocess.run(["git", *command], cwd=project, check=True, capture_output=True)
    write("value_{n} = cached(first, {n}, name='new') + offset\n")
    (project / "a.txt").write_text("short\n", encoding="utf-8")


async def measure(stage: Stage, rounds: int) -> None:
    async with desktop(stage) as (server, page):
        await page.goto(server.link)
        await page.get_by_role("button", name="Changes", exact=True).click()
        files, times = page.get_by_role("group", name="Changed files"), []
        for _ in range(rounds):
            await files.get_by_role("button", name="a.txt").click()
            await page.get_by_role("group", name="Diff of a.txt").wait_for()
            times.append(await files.get_by_role("button", name="long.py").evaluate(OPEN))
        click.echo(SPREAD)
        report_spread("Open a diff of 20,000 lines", times, "≤ 1,000 ms")


@click.command()
@click.option("--rounds", default=7, show_default=True, type=click.IntRange(2))
def main(rounds: int) -> None:
    """Measure the Changes panel, and print a Markdown table."""
    setting = machine()
    with TemporaryDirectory(prefix="pidesk-changes-") as scratch, ScriptedModel() as model:
        folder = Path(scratch)
        prepare(folder / "project")
        asyncio.run(measure(Stage(folder, folder / "project", model.install(folder / "agent"), []), rounds))
    click.echo(f"{setting}.")


if __name__ == "__main__":
    main()
