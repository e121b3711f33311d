"""`pidesk batch`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from pidesk.policy.verdict import Mode
from pidesk.runtime.stopping import cancel_on_signals

if TYPE_CHECKING:
    from pidesk.batch import Outcome

_LEFT = {
    "budget": "The budget is spent. To go on, run the same command with a higher --budget.",
    "rate_limited": "The provider has refused every call for 30 minutes. To go on, run the same command later.",
    "stopped": "To go on, run the same command again.",
}


@click.command()
@click.argument("tasks", type=click.Path(path_type=Path))
@click.option("--out", required=True, metavar="DIR", type=click.Path(path_type=Path), help="The folder for results.")
@click.option("--parallel", type=int, metavar="N", help="Tasks at once.  [default: 4, or a cluster's threads]")
@click.option("--cluster", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@click.option(
    "--mode",
    type=click.Choice(get_args(Mode)),
    default="risky",
    show_default=True,
    help="The gate's mode. A call that needs approval is denied.",
)
@click.option("--model", help="For tasks that name none.")
@click.option("-e", "--extension", "extensions", multiple=True, help="A Python file, or whatever pi's -e takes.")
@click.option("--budget", type=float, metavar="DOLLARS", help="Stop at this cost, which includes earlier runs in DIR.")
@click.option("--retry", is_flag=True, help="Run again what failed, timed out, or was cut short in place.")
def batch(tasks: Path, out: Path, **options: Any) -> None:
    """Run the tasks of a JSON Lines file, many at once. The same command again runs only what is left."""
    import asyncio
    from contextlib import suppress

    from pidesk.batch import run_async
    from pidesk.cli.batch_bar import Bar

    async def work(bar: Bar) -> "Outcome":
        cancel_on_signals()
        return await run_async(tasks, out, on_result=bar.result, on_progress=bar.progress, **options)

    outcome = None
    with Bar() as bar, suppress(KeyboardInterrupt, asyncio.CancelledError):
        outcome = asyncio.run(work(bar))
    if last := bar.last:
        click.echo(f"{bar.summary(last)}. Results: {click.format_filename(out / 'results.jsonl')}")
        if left := last.tasks - last.finished:
            click.echo(f"{left} left. {_LEFT.get(last.state, _LEFT['stopped'])}", err=True)
        elif last.ok < last.tasks:
            click.echo("To run those that did not end well again, add --retry.", err=True)
    sys.exit(130 if outcome is None else 3 if outcome.progress.state != "done" else 0 if outcome.ok else 1)
