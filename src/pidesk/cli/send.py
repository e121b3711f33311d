"""`pidesk send`."""

import os
import sys
from pathlib import Path

import click

from pidesk.cli.control import state_dir_option, state_folder

LARGEST_INPUT = 64 << 20


@click.command()
@click.argument("session")
@click.argument("text")
@click.option("--steer", is_flag=True, help="During a run, cut in at the next pause instead of waiting for its end.")
@click.option("--no-wait", is_flag=True, help="Return once pi has taken the message.")
@state_dir_option
def send(session: str, text: str, steer: bool, no_wait: bool, state_dir: Path | None) -> None:
    """Send TEXT to a session of the workbench or a terminal, and print the answer.

    SESSION is an id, the start of one, or a path. With `-` as TEXT, the message is read from the input.
    """
    import asyncio

    from pidesk.cli.sending import deliver

    text = message_text(text)
    os.environ["PIDESK_STATE_DIR"] = str(state_folder(state_dir))  # Where `attach` looks for a server.
    try:
        asyncio.run(deliver(session, text.strip(), steer=steer, wait=not no_wait))
    except KeyboardInterrupt:
        click.echo("pidesk: No longer waiting. A message that pi has taken stays with it.", err=True)
        sys.exit(130)


def message_text(text: str) -> str:
    """The argument TEXT, or the input if it is `-`."""
    if text == "-":
        if len(piped := sys.stdin.buffer.read(LARGEST_INPUT + 1)) > LARGEST_INPUT:
            raise click.UsageError(f"The input is larger than {LARGEST_INPUT >> 20} MB. Name the file in TEXT instead.")
        try:
            text = piped.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise click.UsageError("The input is not UTF-8 text. Convert it, or name the file in TEXT.") from None
    if not text.strip():
        raise click.UsageError("TEXT is empty. Give a message to send.")
    return text
