"""How soon two servers see each other by mDNS: `unshare -rn python -m benchmarks.lan_discovery`."""

import asyncio
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil

from benchmarks.lan import Side, side, until
from benchmarks.report import SPREAD, machine, report_spread

HOSTS = ("10.12.0.1", "10.12.0.2")


def make_network() -> None:
    if any(one.isup for one in psutil.net_if_stats().values()):
        raise click.ClickException("It sends multicast, so it needs a new network namespace. Put `unshare -rn` first.")
    commands = ["link add name lan0 type veth peer name lan1", *(f"address add {host}/24 dev lan0" for host in HOSTS)]
    for command in (*commands, *(f"link set {name} up" for name in ("lo", "lan0", "lan1"))):
        subprocess.run(["ip", *command.split()], check=True)


async def sight(one: Side, began: float) -> float:
    await until(lambda: one.call("GET", "/people"), bool, 0.01)
    return 1000 * (time.perf_counter() - began)


async def measure(folder: Path, runs: int) -> None:
    async with side(folder / "old", HOSTS[0]) as old, side(folder / "new", HOSTS[1]) as new:
        await old.call("PUT", "/status", json={"on": True, "port": 0})
        samples = []
        for _ in range(runs):
            await asyncio.sleep(2)  # Until the other has gone quiet, so that it has to be asked.
            began = time.perf_counter()
            await new.call("PUT", "/status", json={"on": True, "port": 0})
            samples.append(await asyncio.gather(sight(old, began), sight(new, began)))
            await new.call("PUT", "/status", json={"on": False})
            await until(lambda: old.call("GET", "/people"), lambda people: not people, 0.05)
    click.echo(SPREAD)
    report_spread("From turning it on until another lists the newcomer", [seen for seen, _ in samples], "≤ 2,000 ms")
    report_spread("Until the newcomer lists the other", [sees for _, sees in samples], "≤ 2,000 ms")
    click.echo(f"The first time, which loads the feature: {max(samples[0]):.0f} ms.")


@click.command()
@click.option("--runs", default=10, show_default=True, type=click.IntRange(2))
def main(runs: int) -> None:
    """Measure discovery, and print a Markdown table."""
    setting = machine()
    make_network()
    with TemporaryDirectory(prefix="pidesk-lan-") as scratch:
        asyncio.run(measure(Path(scratch), runs))
    click.echo(f"{setting}.")


if __name__ == "__main__":
    main()
