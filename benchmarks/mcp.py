"""pi's packages through MCP: `python -m benchmarks.mcp [-e PATH_OR_PACKAGE]...`."""

import asyncio
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click
import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from benchmarks.report import SPREAD, machine, report_spread
from pidesk.runtime import ensure_pi
from pidesk.testing import ScriptedModel

PAUSE = """export default (pi) => pi.registerTool({
  name: "pause", label: "Pause", description: "Waits, and says for how long.",
  parameters: { type: "object", properties: { ms: { type: "number" } } },
  async execute(_id, { ms }) {
    const began = performance.now();
    if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
    return { content: [{ type: "text", text: String(performance.now() - began) }] };
  },
});"""
MODES = {"legacy": "2025-11-25", "auto": "2026-07-28"}
TOKEN = "only-for-this-benchmark"


def since(began: float) -> float:
    return 1000 * (time.perf_counter() - began)


async def pi_alone(server: StdioServerParameters, extensions: Sequence[str]) -> float:
    """Plain pi, up to its first answer."""
    command = [*ensure_pi().command, "--mode", "rpc", "--no-session", "--no-extensions", *extensions]
    began = time.perf_counter()
    pipe = asyncio.subprocess.PIPE
    pi = await asyncio.create_subprocess_exec(*command, cwd=server.cwd, env=server.env, stdin=pipe, stdout=pipe)
    assert pi.stdin and pi.stdout
    pi.stdin.write(b'{"type": "get_state"}\n')
    while b'"get_state"' not in (line := await pi.stdout.readline()):
        assert line, "pi ended before it answered"
    took = since(began)
    pi.stdin.close()
    await pi.communicate()
    return took


async def first_list(server: StdioServerParameters) -> float:
    began = time.perf_counter()
    async with Client(server) as client:
        assert "pause" in [tool.name for tool in (await client.list_tools()).tools]
        return since(began)


async def added(client: Client, ms: int = 0) -> float:
    """As the client sees it, less the tool's own time."""
    began = time.perf_counter()
    result = await client.call_tool("pause", {"ms": ms})
    took, said = since(began), result.content[0]
    assert said.type == "text"
    return took - float(said.text)


async def measure_calls(client: Client, route: str, runs: int) -> None:
    samples = [await added(client) for _ in range(50 + 30 * runs)][50:]
    figures = f"{median(samples):.1f} ms | {quantiles(samples, n=20)[-1]:.1f} ms"
    click.echo(f"| Added to a tool call, {route} | {figures} | < 5 ms |")
    batches = []
    for _ in range(runs):
        began = time.perf_counter()
        await asyncio.gather(*(added(client, 200) for _ in range(10)))
        batches.append(since(began))
    report_spread(f"Ten calls of 200 ms at once, {route}", batches, "< 400 ms")


async def measure_http(server: StdioServerParameters, runs: int) -> None:
    command = [server.command, *server.args, "--http", "--port", "0"]
    process = await asyncio.create_subprocess_exec(
        *command, cwd=server.cwd, env=server.env, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert process.stdout
        url = (await process.stdout.readline()).decode().split()[-1]
        async with httpx2.AsyncClient(headers={"authorization": f"Bearer {TOKEN}"}, timeout=60) as http:
            for mode, version in MODES.items():
                async with Client(streamable_http_client(url, http_client=http), mode=mode) as client:
                    await measure_calls(client, f"HTTP, {version}", runs)
    finally:
        process.terminate()
        await process.wait()


async def measure(server: StdioServerParameters, extensions: Sequence[str], runs: int) -> None:
    # In turns, so that a change of the machine's pace falls on both alike. The first fills caches.
    pairs = [(await pi_alone(server, extensions), await first_list(server)) for _ in range(runs + 1)][1:]
    report_spread("pi alone loads the packages", [alone for alone, _ in pairs])
    report_spread("The server's start, to its list of tools", [ours for _, ours in pairs])
    report_spread("The difference", [ours - alone for alone, ours in pairs], "≤ 1,000 ms")
    for mode, version in MODES.items():
        async with Client(server, mode=mode) as client:
            await measure_calls(client, f"stdio, {version}", runs)
    await measure_http(server, runs)


@click.command()
@click.option("--runs", default=10, show_default=True, type=click.IntRange(2))
@click.option("--extension", "-e", "more", multiple=True, help="Load this too. Give a path in full.")
def main(runs: int, more: tuple[str, ...]) -> None:
    """Measure the MCP server with the official client, and print a Markdown table."""
    setting = machine()
    with TemporaryDirectory(prefix="pidesk-mcp-") as scratch, ScriptedModel() as model:
        (project := Path(scratch, "project")).mkdir()
        (pause := Path(scratch, "pause.js")).write_text(PAUSE)
        extensions = [word for each in (str(pause), *more) for word in ("-e", each)]
        env = {**os.environ, **model.install(Path(scratch, "agent"))}
        env |= {"PIDESK_STATE_DIR": str(Path(scratch, "state")), "PIDESK_MCP_TOKEN": TOKEN}
        args = ["-m", "pidesk", "mcp", "serve", *extensions]
        click.echo(SPREAD)
        asyncio.run(
            measure(StdioServerParameters(command=sys.executable, args=args, env=env, cwd=project), extensions, runs)
        )
    click.echo(f"{setting}.")


if __name__ == "__main__":
    main()
