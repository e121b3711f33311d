"""`pidesk mcp`: pi's packages for any MCP host."""

import click


@click.group()
def mcp() -> None:
    """Offer pi's packages to any MCP host."""
