"""`pidesk gateway`: the providers that pi's packages add, as an OpenAI-compatible endpoint."""

import click

_extensions = click.option(
    "-e",
    "--extension",
    "extensions",
    multiple=True,
    metavar="PATH_OR_PACKAGE",
    help="Load only these. By default, your installed packages.",
)


@click.group(invoke_without_command=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8741, show_default=True, help="0 takes a free one.")
@click.option("--all", "everything", is_flag=True, help="Also offer pi's own providers that you are signed in to.")
@_extensions
@click.pass_context
def gateway(context: click.Context, port: int, everything: bool, extensions: tuple[str, ...]) -> None:
    """Offer the providers that pi's packages add as an OpenAI-compatible endpoint on loopback."""
    if not context.invoked_subcommand:
        from pidesk.hosts.gateway import console

        console.run(console.serve(extensions, port, everything=everything))


@gateway.command()
@click.argument("provider", default="")
@_extensions
@click.pass_context
def login(context: click.Context, provider: str, extensions: tuple[str, ...]) -> None:
    """Sign in to a provider that a package adds."""
    from pidesk.hosts.gateway import console

    console.run(console.login([*context.parent.params["extensions"], *extensions] if context.parent else [], provider))


@gateway.command()
def token() -> None:
    """Print the token, which hosts send as their API key."""
    from pidesk.folders import state_dir
    from pidesk.hosts.token import GATEWAY_TOKEN

    click.echo(GATEWAY_TOKEN.take(state_dir())[0])
