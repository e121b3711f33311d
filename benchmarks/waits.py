"""Approving a command, and the tree of a long session, in the page: `python -m benchmarks.waits`."""

import asyncio
from collections.abc import Iterator

import click

from benchmarks import scale_inputs
from benchmarks.corpus import BIG_END, BIG_NAME
from benchmarks.probe import Tab, fresh_tab, now
from benchmarks.processes import settle
from benchmarks.products import Pidesk, chromium, message_box, running, stop_button
from benchmarks.report import SPREAD, machine, report_spread
from pidesk.testing import Pause, ScriptedModel, Text, ToolCall


async def approve(tab: Tab, model: ScriptedModel, number: int) -> tuple[float, float]:
    """From the model's call to the drawn request, and from the click to the drawn answer of the model."""
    called: list[float] = []

    def last_word() -> Iterator[str]:
        yield "now."
        called.append(now())

    request, answer = "Deletes", f"Removed-{number}."
    model.reply("Removing it ", Pause(0.5), Text(last_word()), ToolCall("bash", {"command": "rm -f absent.txt"}))
    model.reply(answer)
    await tab.watch(request, answer)
    await message_box(tab.page).fill("Tidy up")
    await tab.page.keyboard.press("Enter")
    [asked] = await tab.seen(request)
    for button in "Approve", "Confirm":
        await settle()
        await tab.page.get_by_role("button", name=button, exact=True).click()
    [answered] = await tab.seen(answer)
    await stop_button(tab.page).wait_for(state="hidden")
    return asked.drawn - called[0], answered.drawn - answered.pressed


async def open_tree(tab: Tab) -> float:
    await tab.page.get_by_role("button", name="Session menu").click()
    await settle()
    await tab.watch(BIG_END)
    await tab.page.get_by_role("menuitem", name="Session tree").click()
    [row] = await tab.seen(BIG_END)
    await tab.page.keyboard.press("Escape")
    return row.drawn - row.pressed


async def measure(runs: int) -> None:
    with ScriptedModel() as model:
        stage = scale_inputs.big_session(50, model)
        async with running(Pidesk(), stage) as server, chromium() as browser, fresh_tab(browser) as tab:
            await tab.page.goto(server.link)
            await Pidesk().session_link(tab.page, BIG_NAME).click()
            trees = [await open_tree(tab) for _ in range(runs)]
        stage = scale_inputs.empty(model)
        async with running(Pidesk(), stage) as server, chromium() as browser, fresh_tab(browser) as tab:
            await tab.page.goto(server.link)
            asked, answered = zip(*[await approve(tab, model, number) for number in range(runs)], strict=True)
    click.echo(SPREAD)
    report_spread("A risky call, to its request drawn", list(asked), "≤ 100 ms")
    report_spread("Confirm, to the model's next answer drawn", list(answered))
    report_spread("Open the tree of the 50 MB session", trees, "≤ 300 ms")


@click.command()
@click.option("--runs", default=7, show_default=True, type=click.IntRange(2))
def main(runs: int) -> None:
    """Measure each wait, and print a Markdown table."""
    click.echo(f"{machine()}\n")
    asyncio.run(measure(runs))


if __name__ == "__main__":
    main()
