"""Keeps the search index in step with the list of sessions, without slowing the server."""

import asyncio
import json
import logging
import sys
from contextlib import suppress
from pathlib import Path

from pidesk.errors import StateError
from pidesk.history.index import Index, Job, with_index
from pidesk.history.indexer import give_way
from pidesk.history.places import Stamps
from pidesk.runtime.threads import in_thread
from pidesk.sessions.listing import Listing

_SMALL = 256 << 10
"""So many bytes take less time to index than a process takes to start."""
_PROGRAM = "from pidesk.history.indexer import main; main()"
log = logging.getLogger("pidesk")


class Indexing:
    """For the talk, or for tool output. It holds no process, thread or connection between rounds."""

    def __init__(self, folder: Path, listing: Listing, *, output: bool) -> None:
        self.share = 0.0
        """How much of the round is done."""
        self._folder, self._listing, self._output = folder, listing, output
        self._round: asyncio.Task[None] | None = None
        self._indexed: Stamps = {}
        self._birth: int | None = None
        self._snapshot: object = None
        self._in_child = False

    def start(self) -> asyncio.Task[None]:
        if not self._round or self._round.done():
            self.share = 0
            self._round = asyncio.create_task(self._catch_up())
            self._round.add_done_callback(_report)
        return self._round

    async def is_current(self) -> bool:
        """Starts a round, and gives it a moment unless it is a long one. Raises what made the last round fail."""
        if (last := self._round) and last.done() and not last.cancelled() and (error := last.exception()):
            self._round = None
            raise error
        task = self.start()
        if not self._in_child:
            await asyncio.wait([task], timeout=0.05)
        return task.done() and not task.exception()

    async def close(self) -> None:
        if self._round:
            self._round.cancel()
            await asyncio.wait([self._round])

    async def _catch_up(self) -> None:
        if self._snapshot is None:
            await self._listing.find("")  # No session has this handle, so it returns once the list is complete.
        snapshot = self._listing.snapshot
        stamps = self._indexed
        if snapshot is not self._snapshot:
            stamps = {summary.path: (summary.size, summary.mtime_ns) for summary in snapshot.sessions.values()}
        birth, jobs = await in_thread(lambda: with_index(self._folder, lambda index: self._begin(index, stamps)))
        if jobs:
            await self._delegate(jobs)
        self._indexed, self._birth, self._snapshot = stamps, birth, snapshot

    def _begin(self, index: Index, stamps: Stamps) -> tuple[int, list[Job]]:
        """Does a small job at once, and returns a large one."""
        birth, known = index.birth, self._indexed
        if birth != self._birth:
            jobs = index.plan(stamps, output=self._output)
        elif stamps is known:
            jobs = []
        else:
            changed = {path: stamp for path, stamp in stamps.items() if known.get(path) != stamp}
            jobs = index.plan(changed, output=self._output, gone=known.keys() - stamps.keys())
        small = sum(job.size for job in jobs) <= _SMALL
        return birth, [] if small and 1 in list(index.work(jobs, patient=False)) else jobs

    async def _delegate(self, jobs: list[Job]) -> None:
        pipe = asyncio.subprocess.PIPE
        # -P: the project's folder is the working one, and none of its files may stand in for a module.
        command = (sys.executable, "-P", "-c", _PROGRAM, str(self._folder))
        child = await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.STDOUT, start_new_session=True
        )
        assert child.stdin and child.stdout
        self._in_child, said = True, ""
        try:
            give_way(child.pid)
            child.stdin.write(json.dumps(jobs).encode() + b"\n")
            async for line in child.stdout:
                try:
                    self.share = float(line)
                except ValueError:
                    said = line.decode(errors="replace").strip()
            if await child.wait():
                raise StateError(said or "Indexing was ended from outside. Search again to continue it.")
        finally:
            self._in_child = False
            child.stdin.close()
            if child.returncode is None:
                with suppress(ProcessLookupError):
                    child.kill()
                await child.wait()


def _report(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.warning("Cannot index the sessions: %s", error)
