"""`pidesk mcp`: pi's packages for any MCP host."""

import gc
import ipaddress
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from pidesk.cli.control import state_dir_option, state_folder
from pidesk.cli.mcp_config import config

if TYPE_CHECKING:
    from pidesk.hosts.mcp.http import Http


@click.group(commands=[config])
def mcp() -> None:
    """Offer pi's packages to any MCP host."""


@mcp.command()
@click.option(
    "--extension",
    "-e",
    "extensions",
    multiple=True,
    metavar="PATH_OR_PACKAGE",
    help="Serve these alone, and not your installed packages.",
)
@click.option("--builtin-tools", is_flag=True, help="Also serve pi's own tools, such as read and bash.")
@click.option(
    "--cwd", type=click.Path(exists=True, file_okay=False, path_type=Path), default=".", help="Where pi works."
)
@click.option(
    "--session", default="default", metavar="NAME", help="Packages keep their state under this name, in each folder."
)
@click.option("--http", is_flag=True, help="Speak streamable HTTP behind a token, and not stdio.")
@click.option("--port", type=click.IntRange(0, 65535), default=7866, show_default=True, help="0 picks a free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="Another name or address that clients use.")
@state_dir_option
def serve(
    extensions: tuple[str, ...],
    builtin_tools: bool,
    cwd: Path,
    session: str,
    http: bool,
    port: int,
    host: str,
    allow_host: tuple[str, ...],
    state_dir: Path | None,
) -> None:
    """Run pi's packages in real pi, as an MCP server."""
    source = click.get_current_context().get_parameter_source
    for option in ("port", "host", "allow_host"):
        if not http and source(option) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{option.replace('_', '-')} needs --http.")
    gc.disable()  # Loading makes many objects and no garbage.

    import asyncio

    from pidesk.hosts.host import Setup
    from pidesk.hosts.mcp import serving
    from pidesk.hosts.mcp.stdio import Stdio

    state = state_folder(state_dir)
    # A path is meant from here, also with --cwd.
    sources = [str(Path(each).absolute()) if Path(each).exists() else each for each in extensions]
    setup = Setup(cwd.resolve(), state, extensions=sources or None, builtin_tools=builtin_tools, session=session)
    asyncio.run(serving.serve(setup, _listen(host, port, allow_host, state) if http else Stdio()))


def _listen(host: str, port: int, names: tuple[str, ...], state: Path) -> "Http":
    from pidesk.cli import listening
    from pidesk.hosts.mcp.http import Http
    from pidesk.hosts.token import MCP_TOKEN

    token, place = MCP_TOKEN.take(state)
    transport = Http(listening.listen(host := listening.read_host(host, "--allow-host"), port), token, names)
    click.echo(f"MCP is at {transport.url}\nIts bearer token is in {place}")
    if not ipaddress.ip_address(host).is_loopback:
        click.echo("This is plain HTTP, so the network can read the token. Use a VPN or a proxy with TLS.", err=True)
    return transport
