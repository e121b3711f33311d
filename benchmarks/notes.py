"""Listing and filtering a full inbox in the page: `python -m benchmarks.notes`."""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.products import signed_in
from benchmarks.report import machine
from pidesk.notes.note import Note, NoteContent
from pidesk.store.state import Shelf, State

# From the key until the frame that shows the first row.
FILTER = """async ([query, first]) => {
  const box = document.querySelector("input[aria-label=Filter]");
  const start = performance.now();
  box.value = query;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector("ul[aria-label=Inbox] li")?.textContent.includes(first));
  return performance.now() - start;
}"""


async def measure(folder: Path, count: int, runs: int) -> None:
    def fill(key: str, note: Note) -> None:
        note.created = int(key, 16) + 1
        note.content = NoteContent(title=f"Note #{int(key, 16)}.", fields={"text": "Some words, 一些文字. " * 25})

    state = State(folder / "state")
    await Shelf(state, "notes", Note).change_each([f"{number:024x}" for number in range(count)], fill)
    state.close()
    async with signed_in(folder, {"PI_CODING_AGENT_DIR": str(folder / "agent"), "PI_OFFLINE": "1"}) as page:
        await page.get_by_role("button", name="Notes", exact=True).click()
        await page.get_by_role("list", name="Inbox").get_by_role("listitem").first.wait_for()
        cases = {"filter to one note": ["#7.", "#7."], "list all": ["", f"#{count - 1}."]}
        samples = [[await page.evaluate(FILTER, case) for case in cases.values()] for _ in range(runs)]
    click.echo(f"| {count:,} notes | Median |\n|---|--:|")
    for label, times in zip(cases, zip(*samples, strict=True), strict=True):
        click.echo(f"| {label} | {median(times):.0f} ms |")


@click.command()
@click.option("--notes", default=5000, show_default=True, type=click.IntRange(10))
@click.option("--runs", default=7, show_default=True, type=click.IntRange(1))
def main(notes: int, runs: int) -> None:
    """Measure the list of notes, and print a Markdown table."""
    click.echo(f"{machine()}\n")
    with TemporaryDirectory(prefix="pidesk-notes-") as scratch:
        asyncio.run(measure(Path(scratch), notes, runs))


if __name__ == "__main__":
    main()
