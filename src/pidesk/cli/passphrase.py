"""`pidesk passphrase`."""

import sys
from pathlib import Path

import click

from pidesk.cli.control import state_dir_option, state_folder

_LONGEST_READ = 1 << 16


@click.command()
@click.option("--own", is_flag=True, help="Type one of your own, or pipe it in.")
@state_dir_option
def passphrase(own: bool, state_dir: Path | None) -> None:
    """Change the passphrase, also for a running server."""
    from pidesk.access.passphrase import Passphrase, check_strength, generate

    kept = Passphrase(state_folder(state_dir))
    had_one = bool(kept.stored())
    if own:
        check_strength(typed := _ask())
        kept.set(typed)
        click.echo("The passphrase is set.")
    else:
        kept.set(made := generate())
        click.echo(f"Passphrase: {made}\nIt is shown only this once. Case, spaces and dashes do not matter.")
    if had_one:
        click.echo("Devices that signed in with the old one are signed out. Paired ones stay: see Devices in Settings.")


def _ask() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("New passphrase", hide_input=True, confirmation_prompt=True))
    line = sys.stdin.readline(_LONGEST_READ)
    return line if len(line) == _LONGEST_READ else line.strip()  # One that was cut must not pass for a short one.
