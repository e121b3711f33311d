"""One agent folder, and the means by which each part of `manage` reaches pi and the outside."""

import asyncio
import codecs
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pidesk import folders
from pidesk.errors import FeatureError
from pidesk.manage.fetching import Fetcher
from pidesk.manage.jobs import OUTPUT_KEPT, Job, Jobs
from pidesk.manage.steward import Steward
from pidesk.runtime import Pi, child_environment, ensure_pi
from pidesk.runtime.family import kill_tree
from pidesk.runtime.process import own_group, starting
from pidesk.runtime.programs import users_environment
from pidesk.sessions.registry import Sessions
from pidesk.store.state import State

Part = TypeVar("Part")


class Home:
    def __init__(self, state: State, sessions: Sessions) -> None:
        self.state = state
        self.state_dir = state.path.parent
        self.sessions = sessions
        self.env = {**users_environment(), **sessions.env}
        self.agent_dir = Path(os.path.abspath(folders.agent_dir(self.env)))
        if "PI_CODING_AGENT_DIR" in self.env:  # It must name one folder, wherever pi is started.
            self.env["PI_CODING_AGENT_DIR"] = str(self.agent_dir)
        self.steward = Steward(self.pi, self.env, self.state_dir)
        self.jobs = Jobs()
        self.fetcher = Fetcher(state, self.agent_dir)
        self._parts: dict[object, Any] = {}

    def part(self, kind: Callable[["Home"], Part]) -> Part:
        """The one instance of a service, built on first use."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: Part = self._parts[kind]
        return part

    async def pi(self) -> Pi:
        return await asyncio.to_thread(ensure_pi)

    async def changed(self) -> None:
        """After any change of pi's configuration."""
        await self.sessions.reconfigure()

    async def run_pi(
        self, *arguments: str, cwd: Path, job: Job | None = None, env: Mapping[str, str] | None = None
    ) -> str:
        pi = await self.pi()
        return await run([*pi.command, *arguments], cwd, child_environment(pi, {**self.env, **(env or {})}), job)

    async def close(self) -> None:
        await self.jobs.close()
        await asyncio.gather(self.steward.close(), self.fetcher.close())


async def run(command: Sequence[str], cwd: Path, env: Mapping[str, str], job: Job | None = None) -> str:
    """All that the program prints. Cancelling ends it with its children."""
    with starting(command):
        process = await asyncio.create_subprocess_exec(
            *command,
            cwd=cwd,
            env={**env, "NO_COLOR": "1", "GIT_TERMINAL_PROMPT": "0"},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            **own_group(),
        )
    assert process.stdout
    pieces, decoder = [], codecs.getincrementaldecoder("utf-8")("replace")
    try:
        while chunk := await process.stdout.read(OUTPUT_KEPT):
            pieces.append(decoder.decode(chunk))
            if job:
                job.say(pieces[-1], end="")
        await process.wait()
    finally:
        if process.returncode is None:
            kill_tree(process.pid)
            await process.wait()
    output = "".join(pieces)
    if process.returncode:
        raise FeatureError("pi_failed", detail="\n".join(output.strip().splitlines()[-12:]))
    return output
