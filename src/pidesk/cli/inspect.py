"""`pidesk inspect`."""

import sys
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from pidesk.inspection.report import Report


@click.command()
@click.argument("target", metavar="PATH_OR_PACKAGE")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option(
    "--timeout", type=click.FloatRange(0, 3600, min_open=True), default=30, show_default=True, help="Seconds to load."
)
def inspect(target: str, as_json: bool, timeout: float) -> None:
    """Load an extension in a scratch pi, and say what it has and where that works. This runs its code."""
    from pidesk.hosts.carrying import HOSTS, event, losses
    from pidesk.inspection.report import HostLoss
    from pidesk.inspection.scratch import inspect_extension
    from pidesk.runtime.escapes import harmless, harmless_json

    def say(step: str) -> None:
        click.echo(harmless(step), err=True)

    say(f"Inspecting {target} runs its code, with your rights. It gets a scratch folder and none of your credentials.")
    report = inspect_extension(target, timeout, say)
    if report.loads:
        used = [*report.calls, *map(event, report.events)]
        report.hosts = {host: [HostLoss(**vars(loss)) for loss in losses(host, used)] for host in HOSTS}
    if as_json:
        click.echo(harmless_json(report.model_dump_json(indent=2)))
    else:
        _show(report)
    sys.exit(0 if report.loads else 1)


def _show(report: "Report") -> None:
    from rich.console import Console
    from rich.table import Table

    from pidesk.cli.printing import document
    from pidesk.hosts.carrying import HOSTS

    if not report.loads:
        document([f"Loads: no\nError: {report.error}"])
        return
    click.echo("Loads: yes")
    lists = {"Tools": report.tools, "Commands": report.commands, "Events": report.events}
    lists |= {"Providers": report.providers} if report.providers else {}
    lists |= {found.part.capitalize(): found.names for found in report.ui if found.names}
    for title, names in lists.items():
        document([f"{title}: {', '.join(names) or 'none'}"])
    known = {found.part: ", ".join(found.known) for found in report.ui}
    table = Table("Part", "How known", "Page", "SDK", "Other hosts", box=None, pad_edge=False)
    for part, works in report.works.items():
        table.add_row(part, known.get(part, "registered"), works.page, works.sdk, works.other_hosts)
    if report.works:
        click.echo()
        Console(width=None if sys.stdout.isatty() else 120).print(table)
        click.echo("\nOther hosts are clients of pi's plain RPC.")
    for part, works in report.works.items():
        if works.note:
            click.echo(f"{part.capitalize()}: {works.note}")
    for host, lost in report.hosts.items():
        click.echo(f"\n{HOSTS[host]}, through pidesk{':' if lost else ', carries all that was found.'}")
        for loss in lost:
            verdict = "cannot carry" if loss.carried == "no" else "partly carries"
            document([f"  {verdict} {', '.join(loss.names)}: {loss.why}"])
    for warning in report.warnings:
        document([f"Warning: {warning}"])
