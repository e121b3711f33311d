"""Run a program to its end from the event loop. Cancelling ends it and its children."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pidesk.runtime.family import kill_tree


class Outcome(NamedTuple):
    code: int
    stdout: str
    stderr: str


async def run(
    command: Sequence[str | Path], cwd: Path, env: Mapping[str, str], say: Callable[[str], object] = lambda line: None
) -> Outcome:
    """`say` gets each line of both streams as it comes."""
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        *command, cwd=cwd, env=env, stdin=asyncio.subprocess.DEVNULL, stdout=pipe, stderr=pipe, limit=1 << 24
    )

    async def read(stream: asyncio.StreamReader | None) -> str:
        assert stream
        lines = []
        async for line in stream:
            lines.append(line.decode(errors="replace"))
            say(lines[-1])
        return "".join(lines).strip()

    try:
        stdout, stderr = await asyncio.gather(read(child.stdout), read(child.stderr))
        return Outcome(await child.wait(), stdout, stderr)
    finally:
        if child.returncode is None:
            kill_tree(child.pid)
            await child.wait()
