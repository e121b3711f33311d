"""`pidesk run`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from pidesk.policy.verdict import Mode
from pidesk.runtime.stopping import cancel_on_signals

if TYPE_CHECKING:
    from pidesk.batch.worker import WorkerOptions
    from pidesk.batches.task import Result, Task

LARGEST_INPUT = 16 << 20


@click.command()
@click.argument("prompt", default="")
@click.option(
    "--mode",
    type=click.Choice(get_args(Mode)),
    default="risky",
    show_default=True,
    help="A call that this mode would ask about is denied.",
)
@click.option("--model", help="As provider/id. By default pi's own choice.")
@click.option("--tools", help="The only tools that the agent gets, with commas between.")
@click.option("-e", "--extension", "extensions", multiple=True, help="A Python or JavaScript extension. Repeatable.")
@click.option("--cwd", type=click.Path(exists=True, file_okay=False, path_type=Path), default=".", help="Work there.")
@click.option("--timeout", type=float, metavar="SECONDS", help="Give up after this long.")
@click.option("--check", metavar="COMMAND", help="Run afterwards in a shell. The task fails unless it exits with 0.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole result as one line of JSON.")
def run(
    prompt: str,
    mode: Mode,
    model: str | None,
    tools: str | None,
    extensions: tuple[str, ...],
    cwd: Path,
    timeout: float | None,
    check: str | None,
    as_json: bool,
) -> None:
    """Run one task in this folder, and print the answer.

    Piped input is added after PROMPT, or is the prompt if there is none.
    The exit status is 0 for success, 1 for failure and 124 for a timeout.
    """
    if timeout is not None and not 0 < timeout < float("inf"):
        raise click.BadParameter("Give a number of seconds above 0.", param_hint="--timeout")
    text = _with_input(prompt)

    import asyncio

    from pidesk.batch.worker import WorkerOptions
    from pidesk.batches.task import Task

    names = None if tools is None else tools.replace(",", " ").split()
    task = Task(id="run", prompt=text, cwd=str(cwd.absolute()), tools=names, timeout=timeout, check=check)
    options = WorkerOptions(mode, model, extensions)
    try:
        result = asyncio.run(_run(task, options))
    except (KeyboardInterrupt, asyncio.CancelledError) as stop:
        click.echo("pidesk: Stopped. Files that the task has changed stay changed.", err=True)
        sys.exit(130 if isinstance(stop, KeyboardInterrupt) else 143)
    _report(result, as_json=as_json)
    sys.exit({"ok": 0, "failed": 1, "timeout": 124}[result.status])


def _with_input(prompt: str) -> str:
    piped = b""
    if sys.stdin and (prompt == "-" or not sys.stdin.isatty()):
        piped = sys.stdin.buffer.read(LARGEST_INPUT + 1)
    if len(piped) > LARGEST_INPUT:
        raise click.UsageError(f"The input is larger than {LARGEST_INPUT >> 20} MB. Name the file in PROMPT instead.")
    try:
        parts = ["" if prompt == "-" else prompt.encode().decode(), piped.decode("utf-8-sig")]
    except UnicodeError:
        raise click.UsageError("PROMPT or the input is not UTF-8 text. Convert it, or name the file instead.") from None
    if not (text := "\n\n".join(part for part in parts if part.strip())):
        raise click.UsageError("There is no prompt. Give PROMPT, or pipe it in.")
    return text


async def _run(task: "Task", options: "WorkerOptions") -> "Result":
    from pidesk.batch.worker import Worker

    cancel_on_signals()
    async with Worker(options) as worker:
        return (await worker.run(task)).result


def _report(result: "Result", *, as_json: bool) -> None:
    from pidesk.runtime.escapes import harmless_json

    if as_json:
        click.echo(harmless_json(result.model_dump_json()).encode())
    elif result.answer:
        _show(result.answer)
    for denial in result.denied:
        _show(f"pidesk: A call of {denial.tool} was denied. {denial.reason} `--mode auto` lifts the gate.", err=True)
    if result.check and not result.check.passed and result.check.output:
        _show(result.check.output, err=True)
    if result.error:
        _show(f"pidesk: {result.error}", err=True)


def _show(text: str, *, err: bool = False) -> None:
    """A pipe gets the text as it is, in UTF-8. A terminal gets no control characters."""
    from pidesk.cli.printing import document

    with redirect_stdout(sys.stderr if err else sys.stdout):
        if sys.stdout.isatty():
            document([text])
        else:
            click.echo(text.removesuffix("\n").encode(errors="replace"))
