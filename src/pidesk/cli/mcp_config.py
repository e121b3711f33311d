"""`pidesk mcp config`."""

import os
from pathlib import Path

import click

_HOSTS = ("claude-code", "codex", "cursor", "vscode", "dsh")


class _Host(click.Choice[str]):
    """Takes a host as people write it, such as `Claude Code`, `claude` or `vs-code`."""

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        name = value.lower().replace(" ", "-")
        return super().convert({"claude": "claude-code", "vs-code": "vscode"}.get(name, name), param, ctx)


@click.command()
@click.option("--for", "host", type=_Host(_HOSTS), required=True, help="The host whose format to print.")
@click.option("--servers", is_flag=True, help="Add pi's own MCP servers, with their secrets as variables.")
@click.option(
    "--extension",
    "extensions",
    multiple=True,
    metavar="PATH_OR_PACKAGE",
    help="Serve this, not the installed packages.",
)
def config(host: str, servers: bool, extensions: tuple[str, ...]) -> None:
    """Print the set-up that makes a host start `pidesk mcp serve`. No file is changed."""
    from pidesk.hosts.config.formats import FORMATS, configuration

    text, notes = configuration(host, Path.cwd(), os.environ, servers=servers, extensions=extensions)
    click.echo(text, nl=False)
    for note in [f"Add this to {FORMATS[host].file}.", *notes]:
        click.echo("".join(char if char.isprintable() else "?" for char in note), err=True)
