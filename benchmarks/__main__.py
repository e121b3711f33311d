"""All measurements at the usual size, one after another: `python -m benchmarks`."""

import subprocess
import sys

import click

# The soak and `scale` take half an hour or gigabytes, and `lan_discovery` needs a network namespace.
MODULES = (
    *("workbench", "sdk", "waits", "search", "screens", "sharing"),
    *("terminals", "rewind", "changes", "files", "notes"),
    *("phone", "manage", "mcp", "idle", "batch", "lan"),
)


@click.command()
@click.argument("modules", nargs=-1, type=click.Choice(MODULES))
def main(modules: tuple[str, ...]) -> None:
    """Run these measurements, or all, and print their Markdown tables."""
    failed = []
    for name in modules or MODULES:
        click.echo(f"\n## {name}\n")
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
            failed.append(name)
    if failed:
        raise click.ClickException(f"These failed: {', '.join(failed)}. Their errors are above.")


if __name__ == "__main__":
    main()
