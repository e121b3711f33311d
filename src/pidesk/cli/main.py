"""The table of commands. With no command named, `pidesk` means `pidesk serve`."""

import sys
from importlib import import_module

import click

from pidesk.errors import BaseError

# Each command's module in this package, where it is the function of the same name, and its line in `pidesk --help`.
COMMANDS = {
    "batch": ("batch", "Run the tasks of a JSON Lines file, many at once."),
    "companion": ("companion", "Share every plain `pi` in a terminal with the workbench."),
    "doctor": ("doctor", "Check the set-up, and say how to fix what is wrong."),
    "dsh": ("dsh", "Run pi's packages in DeepSeek Harness (DSH)."),
    "gateway": ("gateway", "Offer packages' providers as an OpenAI-compatible endpoint."),
    "inspect": ("inspect", "Say what an extension has, and where that works."),
    "lan": ("lan", "Talk to colleagues on the local network."),
    "mcp": ("mcp", "Offer pi's packages to any MCP host."),
    "passphrase": ("passphrase", "Change the passphrase, also for a running server."),
    "pi": ("pi", "Run pi's own terminal UI."),
    "policy": ("policy", "Ask the gate about tool calls, without running them."),
    "restart": ("control", "Start the running server anew."),
    "run": ("run", "Run one task in this folder, and print the answer."),
    "send": ("send", "Send text to a running session, and print the answer."),
    "serve": ("serve", "Open the workbench in a browser."),
    "service": ("service", "Start pidesk at login."),
    "sessions": ("sessions", "List, search and read pi's sessions, and add up their cost."),
    "stop": ("control", "End the running server and its agents."),
    "tray": ("tray", "Show in the system tray how many things need you."),
}


class _Table(click.Group):
    """Loads a command's module only when that command is named."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"pidesk.cli.{COMMANDS[cmd_name][0]}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])


@click.group(
    cls=_Table,
    commands=[click.Command(name) for name in COMMANDS],  # click reads these names to complete and to correct one.
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pidesk")
def pidesk() -> None:
    """One window for the pi coding agent. With no command, runs `serve`."""


def main() -> None:
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args.insert(0, "serve")
    try:
        pidesk(args, prog_name="pidesk")
    except BaseError as error:
        from pidesk.runtime.escapes import harmless

        sys.exit(f"pidesk: {harmless(str(error))}")
