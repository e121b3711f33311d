"""A large file between two servers on loopback, beside a bare asyncssh copy: `python -m benchmarks.lan`."""

import asyncio
import multiprocessing
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import asyncssh
import click
import httpx
import psutil

from benchmarks.products import Pidesk, running
from benchmarks.report import machine
from benchmarks.stage import Stage
from pidesk.lan.inbox import has_room
from pidesk.lan.ssh import CHANNEL

BLOCK = 1 << 20
CIPHERS = ["aes128-gcm@openssh.com"]


@dataclass
class Side:
    http: httpx.AsyncClient
    process: psutil.Process
    id: str = ""

    async def call(self, method: str, route: str, **more: Any) -> Any:
        return (await self.http.request(method, f"/api/lan{route}", **more)).raise_for_status().json()


@asynccontextmanager
async def side(folder: Path, host: str = "127.0.0.1") -> AsyncIterator[Side]:
    (project := folder / "project").mkdir(parents=True)
    env = {"PI_CODING_AGENT_DIR": str(folder / "agent"), "PI_OFFLINE": "1", "PIDESK_LAN_HOST": host}
    async with running(Pidesk(), Stage(folder, project, env, [])) as server:
        origin = server.link.partition("/?")[0]
        async with httpx.AsyncClient(base_url=origin, headers={"Origin": origin}, trust_env=False, timeout=300) as http:
            await http.get(server.link)
            yield Side(http, server.process)


async def until(ask: Callable[[], Awaitable[Any]], holds: Callable[[Any], object], pause: float) -> Any:
    async with asyncio.timeout(600):
        while not holds(answer := await ask()):
            await asyncio.sleep(pause)
    return answer


async def befriend(ana: Side, ben: Side) -> None:
    for one in (ana, ben):
        status = await one.call("PUT", "/status", json={"on": True, "port": 0})
        one.id = status["me"]["id"]
    await ana.call("POST", "/people", json={"address": status["addresses"][0]})
    accept, hello = f"/api/lan/people/{ana.id}/friendship", f"/api/lan/rooms/{ben.id}/messages"
    await until(lambda: ben.http.post(accept, json={"action": "accept"}), lambda r: r.is_success, 0.05)
    await until(lambda: ana.http.post(hello, json={"text": "Hello."}), lambda r: r.is_success, 0.05)


async def chat(ana: Side, ben: Side) -> float:
    """Milliseconds from sending a message until the other's server shows it."""
    start = time.perf_counter()
    sent = await ana.call("POST", f"/rooms/{ben.id}/messages", json={"text": "Still there?"})
    route = f"/rooms/{ana.id}/messages?limit=3"
    await until(lambda: ben.call("GET", route), lambda page: sent["id"] in [m["id"] for m in page["messages"]], 0.01)
    return 1000 * (time.perf_counter() - start)


async def ours(ana: Side, ben: Side, source: Path, chats: list[float], peaks: list[int]) -> float:
    """Seconds from the request, so with the sender's hashing, until the file has its name."""

    async def chatter() -> None:
        while True:
            chats.append(await chat(ana, ben))
            await asyncio.sleep(0.5)

    async def weigh() -> None:
        while True:
            peaks[:] = map(max, peaks, (one.process.memory_info().rss for one in (ana, ben)))
            await asyncio.sleep(0.05)

    async with asyncio.TaskGroup() as tasks:
        beside = [tasks.create_task(chatter()), tasks.create_task(weigh())]
        start = time.perf_counter()
        sent = await ana.call("POST", "/files/path", params={"room": ben.id, "path": str(source)})
        route = f"/transfers?ids={sent['message']}"
        [arrived] = await until(lambda: ben.call("GET", route), lambda found: found and found[0]["path"], 0.1)
        seconds = time.perf_counter() - start
        for task in beside:
            task.cancel()
    os.unlink(arrived["path"])
    return seconds


def bare_receiver(target: Path, pipe: Connection) -> None:
    class Open(asyncssh.SSHServer):
        def begin_auth(self, username: str) -> bool:
            return False

    async def take(process: asyncssh.SSHServerProcess[bytes]) -> None:
        with target.open("wb") as file:
            while data := await process.stdin.read(BLOCK):
                file.write(data)
        process.exit(0)

    async def serve() -> None:
        keys = [asyncssh.generate_private_key("ssh-ed25519")]
        options = {"server_factory": Open, "server_host_keys": keys, "process_factory": take, **CHANNEL}
        async with asyncssh.listen("127.0.0.1", 0, config=None, encoding=None, **options) as server:
            pipe.send(server.get_port())
            await asyncio.Event().wait()

    asyncio.run(serve())


async def bare(source: Path, target: Path) -> float:
    """Two processes with our cipher, window and packet size. Nothing is hashed, and nothing is flushed to disk."""
    here, there = multiprocessing.Pipe()
    receiver = multiprocessing.get_context("spawn").Process(target=bare_receiver, args=(target, there))
    receiver.start()
    try:
        alone: dict[str, Any] = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        async with asyncssh.connect("127.0.0.1", here.recv(), encryption_algs=CIPHERS, **alone) as connection:
            start = time.perf_counter()
            process = await connection.create_process(encoding=None)
            with source.open("rb") as file:
                while data := file.read(BLOCK):
                    process.stdin.write(data)
                    await process.stdin.drain()
            process.stdin.write_eof()
            await process.wait_closed()
            seconds = time.perf_counter() - start
    finally:
        receiver.kill()
        receiver.join()
    assert target.stat().st_size == source.stat().st_size
    target.unlink()
    return seconds


async def measure(folder: Path, megabytes: int, runs: int) -> None:
    with (source := folder / "large.bin").open("wb") as file:
        file.writelines(os.urandom(10**6) for _ in range(megabytes))
        os.fsync(file.fileno())
    async with side(folder / "ana") as ana, side(folder / "ben") as ben:
        await befriend(ana, ben)
        idle = [await chat(ana, ben) for _ in range(10)]
        before = [one.process.memory_info().rss for one in (ana, ben)]
        peaks, chats = before.copy(), list[float]()
        times = [(await bare(source, folder / "copy"), await ours(ana, ben, source, chats, peaks)) for _ in range(runs)]
    theirs, mine = (megabytes / median(seconds) for seconds in zip(*times, strict=True))
    click.echo(f"| {megabytes:,} MB, median of {runs} | Measured | Target |\n|---|--:|--:|")
    click.echo(f"| Bare asyncssh | {theirs:.0f} MB/s | |")
    click.echo(f"| pidesk | {mine:.0f} MB/s, {mine / theirs:.2f} of that | ≥ 0.50 |")
    for name, first, peak in zip(("Sender", "Receiver"), before, peaks, strict=True):
        click.echo(f"| {name}'s memory | +{(peak - first) / 1e6:.0f} MB, to {peak / 1e6:.0f} MB | < 100 MB |")
    for name, samples in (("with no transfer", idle), ("meanwhile", chats)):
        click.echo(f"| A message {name} | {median(samples):.0f} ms, at worst {max(samples):.0f} ms | |")


@click.command()
@click.option("--megabytes", default=2000, show_default=True, type=click.IntRange(50))
@click.option("--runs", default=3, show_default=True, type=click.IntRange(1))
def main(megabytes: int, runs: int) -> None:
    """Measure a file's way to a colleague, and print a Markdown table."""
    click.echo(f"{machine()}\n")
    with TemporaryDirectory(prefix="pidesk-lan-") as scratch:
        if not has_room(Path(scratch), 2 * megabytes * 10**6):
            raise click.ClickException(f"The receiver would wait for room in {scratch}. Set TMPDIR to a larger disk.")
        asyncio.run(measure(Path(scratch), megabytes, runs))


if __name__ == "__main__":
    main()
