"""The group of commands. With no command named, `pidesk` means `pidesk serve`."""

import sys

import click

from pidesk.cli.batch import batch
from pidesk.cli.companion import companion
from pidesk.cli.control import restart, stop
from pidesk.cli.doctor import doctor
from pidesk.cli.dsh import dsh
from pidesk.cli.gateway import gateway
from pidesk.cli.inspect import inspect
from pidesk.cli.lan import lan
from pidesk.cli.mcp import mcp
from pidesk.cli.mcp_config import config
from pidesk.cli.passphrase import passphrase
from pidesk.cli.pi import pi
from pidesk.cli.policy import policy
from pidesk.cli.run import run
from pidesk.cli.send import send
from pidesk.cli.serve import serve
from pidesk.cli.service import service
from pidesk.cli.sessions import sessions
from pidesk.cli.tray import tray
from pidesk.errors import BaseError


@click.group(
    commands=[serve, restart, stop, send, sessions, pi, companion, policy, inspect, doctor, tray, service, passphrase],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pidesk")
def pidesk() -> None:
    """One window for the pi coding agent. With no command, runs `serve`."""


pidesk.add_command(run)
pidesk.add_command(gateway)
pidesk.add_command(mcp)
pidesk.add_command(dsh)
pidesk.add_command(lan)
pidesk.add_command(batch)


mcp.add_command(config)


def main() -> None:
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args.insert(0, "serve")
    try:
        pidesk(args, prog_name="pidesk")
    except BaseError as error:
        sys.exit(f"pidesk: {error}")
