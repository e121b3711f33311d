"""`pidesk service`."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from pidesk.cli.control import say, state_folder
from pidesk.cli.serve import serve
from pidesk.errors import PiUnavailableError


@click.group()
def service() -> None:
    """Start pidesk at login."""


@service.command(context_settings={"ignore_unknown_options": True})
@click.argument("options", nargs=-1, type=click.UNPROCESSED)
def install(options: tuple[str, ...]) -> None:
    """Start pidesk now, and at every login. Takes the options of `pidesk serve`."""
    from pidesk.runtime import ensure_pi
    from pidesk.service import installing, record, starters

    given = serve.make_context("pidesk service install", list(options)).params
    with suppress(PiUnavailableError):  # The server says so in its log, and sessions can still be read.
        ensure_pi(progress=lambda step: click.echo(step, err=True))
    settings = [option.envvar for option in serve.params if isinstance(option.envvar, str)]
    recorded = record.of_this_shell(options, state_folder(given["state_dir"]), settings)
    starter = starters.of_this_system()
    started = installing.install(starter, recorded)
    say(f"{starter.name} starts pidesk at every login ({starter.file}).")
    if started:
        say(f"It is running. To open it, run `pidesk`{' with the same --state-dir' if given['state_dir'] else ''}.")
    else:
        say("The pidesk that is running was left alone. To switch now, run `pidesk stop`, then this command again.")
    if given["host"] != "127.0.0.1" or given.get("public_url") or given["tunnel"]:
        say("A service shows no passphrase and no QR code. Use `pidesk passphrase`, or pair a device on the page.")
    if names := record.left_in_the_shell(recorded):
        say(f"These variables of your shell do not reach a service: {', '.join(names)}.")
    say("An API key that is only in your shell does not reach it. Store it: send /login on the page.")


@service.command()
def status() -> None:
    """Say whether the service is installed and running. Exits with 1 unless it is both."""
    from pidesk.client import server
    from pidesk.service import installing, record, starters

    starter = starters.of_this_system()
    if not (recorded := record.read(record.record_file())):
        say("The service is not installed. Install it with `pidesk service install`.")
        sys.exit(1)
    enabled, running = starter.is_enabled(), installing.own_server(recorded)
    say(f"At login: {f'started by {starter.name}' if enabled else 'off. Run `pidesk service install` again'}")
    say(f"Options:  {' '.join(recorded.arguments) or 'none'}")
    say(f"File:     {starter.file}")
    say(f"Log:      {recorded.log}")
    if running:
        say(f"Server:   running (process {running.pid})")
    elif other := server.find(Path(recorded.state)):
        say(f"Server:   one that was started by hand is running instead (process {other.pid})")
    else:
        say("Server:   stopped. `pidesk service install`, with the options above, starts it")
        for line in installing.last_words(recorded):
            say(f"  {line}")
    sys.exit(0 if enabled and running else 1)


@service.command()
def uninstall() -> None:
    """Remove the service, and end its server and agents. Sessions and settings stay."""
    from pidesk.service import installing, starters

    removed = installing.uninstall(starters.of_this_system())
    say("The service is removed." if removed else "The service was not installed.")
