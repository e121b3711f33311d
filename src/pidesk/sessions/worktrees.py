"""Sessions in worktrees: starting one, forking into two, comparing them, merging back and discarding."""

import asyncio
import os
import secrets
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Literal

import psutil

from pidesk.errors import FeatureError
from pidesk.history.relocation import cost_since, write_moved_copy
from pidesk.history.summary import Summary
from pidesk.sessions.copying import copy_of
from pidesk.sessions.live import LiveSession
from pidesk.sessions.registry import Sessions
from pidesk.sessions.views import Problem, ProblemError
from pidesk.transcript.items import View
from pidesk.workspace.changes.diff import FileDiff
from pidesk.workspace.changes.trees import ChangedFile, changed_files, file_diff
from pidesk.workspace.git import git
from pidesk.workspace.worktrees import merging
from pidesk.workspace.worktrees.trees import files_now, line, named
from pidesk.workspace.worktrees.work import Obstacle, commits_ahead, obstacle_of, unmerged_files, work_of
from pidesk.workspace.worktrees.worktree import Worktree, checkout_of, holding, keep_trees, make, remove

MOST_FILES = 500
_FORKED = (
    "The working folder has changed from {old} to {new}, a git worktree on the branch {branch} with a copy of the "
    "files. Paths earlier in this conversation name the old folder. From now on, read, write and run only in the new "
    "one. Files that git ignores, such as installed dependencies, were not copied."
)
_RETURNED = (
    "The working folder has changed from {old}, a git worktree, to the main checkout {new}. Paths earlier in this "
    "conversation name the worktree. Work that was not merged is not here, so read files again before changing them."
)
_changing = asyncio.Lock()


class WorktreeView(View):
    name: str
    branch: str
    folder: str
    main: str
    pair: str
    state: Literal["there", "missing", "discarded"]
    session: str | None
    """The latest one in it."""
    title: str


class WorktreeWork(View):
    files: list[ChangedFile]
    """What changed since it began."""
    more: int
    commits: int
    """How many the main checkout lacks."""
    merged: bool
    cost: float
    running: bool
    obstacle: Obstacle | None


class Worktrees:
    def __init__(self, sessions: Sessions) -> None:
        self._shelf = sessions.worktrees
        self._sessions = sessions

    def here(self, folder: Path) -> WorktreeView | None:
        return self._view(worktree) if (worktree := self._holding(folder)) else None

    async def around(self, folder: Path) -> list[WorktreeView]:
        """Those of this folder's main checkout, the latest first."""
        own = self._holding(folder)
        main = own.main if own else await checkout_of(folder)
        found = [w for w in self._shelf.all().values() if w.main == main and not w.discarded]
        return [self._view(worktree) for worktree in sorted(found, key=lambda w: (-w.created, w.name))]

    async def start(self, folder: Path) -> WorktreeView:
        """At the main checkout's last commit."""
        own = self._holding(folder)
        top = own.path if own else await checkout_of(folder)
        main = await checkout_of(own.main) if own else top
        async with _changing:
            commit = await line(main, "rev-parse", "HEAD")
            worktree = await make(secrets.token_hex(3), main, folder.resolve().relative_to(top), commit)
            await self._store(worktree)
        return self._view(worktree)

    async def fork(self, session: LiveSession) -> list[WorktreeView]:
        conversation, folder = session.conversation, session.conversation.cwd
        await _refuse_to_copy(session)
        top, own = await checkout_of(folder), self._holding(folder)
        own = own if own and own.path == top else None
        pair, sides = secrets.token_hex(3), list[Worktree]()
        async with _changing:
            commit, files = await line(top, "rev-parse", "HEAD"), await files_now(top)
            async with AsyncExitStack() as undo:
                for letter in "ab":
                    subfolder = folder.resolve().relative_to(top)
                    sides.append(await make(f"{pair}-{letter}", own.main if own else top, subfolder, commit, files))
                    undo.push_async_callback(remove, sides[-1])
                undo.pop_all()
            for side in sides:
                side.pair, side.created = pair, sides[0].created
                if own:  # Merging a side brings along what its parent had not merged.
                    side.base, side.base_commit = own.base, own.base_commit
                await self._store(side)
        for side, letter in zip(sides, "AB", strict=True):
            cwd = side.path / side.subfolder
            note = _FORKED.format(old=folder, new=cwd, branch=side.branch)
            await _copy(session, cwd, note, f"{letter}: {conversation.title}")
        return [self._view(side) for side in sides]

    async def continue_in_main(self, session: LiveSession) -> str:
        """Returns the id of the copy that does."""
        conversation, folder = session.conversation, session.conversation.cwd
        if not (worktree := self._holding(folder)):
            raise FeatureError("gone")
        await _refuse_to_copy(session)
        if not (cwd := worktree.in_main(folder)).is_dir():
            raise FeatureError("no_path", cwd)
        return await _copy(session, cwd, _RETURNED.format(old=folder, new=cwd), conversation.title)

    async def work(self, name: str) -> WorktreeWork:
        worktree = self._named(name)
        work = await work_of(worktree, look=True)
        start = worktree.start if worktree.exists else work.base
        files = await changed_files(partial(git, worktree.main), start, work.files)
        commits = await commits_ahead(worktree, work)
        paths = [Path(summary.path) for _, summary in self._sessions_in(worktree)]
        return WorktreeWork(
            files=files[:MOST_FILES],
            more=len(files[MOST_FILES:]),
            commits=commits,
            merged=work.files == work.base and not commits,
            cost=await asyncio.to_thread(cost_since, paths, worktree.created),
            running=self._sessions.works_in(worktree.path),
            obstacle=await obstacle_of(worktree),
        )

    async def diff(self, name: str, file: ChangedFile) -> FileDiff:
        return await file_diff(partial(git, self._named(name).main), file)

    async def merge(self, name: str) -> merging.Merged:
        async with _changing:
            worktree = self._named(name)
            await self._idle_sessions(worktree)
            merged = await merging.merge(worktree)
            await self._store(worktree)
        return merged

    async def discard(self, name: str, *, anyway: bool) -> None:
        async with _changing:
            worktree = self._named(name)
            sessions = await self._idle_sessions(worktree)
            for session in sessions:
                session.refuse_if_not_ours()
            if not anyway:
                await _refuse_to_lose_work(worktree)
            await self._idle_sessions(worktree)  # A message may have come while git was looking.
            await self._end_pis(worktree, sessions)
            await remove(worktree)
            await self._shelf.change(name, lambda stored: setattr(stored, "discarded", True))
        if self._sessions.project.is_relative_to(worktree.path):
            self._sessions.project = worktree.in_main(self._sessions.project)
        for session in sessions:
            session.conversation.problem = Problem(code="folder_gone", subject=str(session.conversation.cwd))
            session.conversation.changed()

    async def _end_pis(self, worktree: Worktree, sessions: list[LiveSession]) -> None:
        await asyncio.gather(*(session.hibernate() for session in sessions))
        processes = self._sessions.processes
        for row in (await processes.table()).rows:  # Those of empty chats.
            with suppress(psutil.Error):
                if Path(psutil.Process(row.pid).cwd()).is_relative_to(worktree.path):
                    await processes.stop(row.pid)

    async def _idle_sessions(self, worktree: Worktree) -> list[LiveSession]:
        sessions = [await self._sessions.get(handle) for handle, _ in self._sessions_in(worktree)]
        for session in sessions:
            await _refuse_mid_turn(session)
        if self._sessions.works_in(worktree.path):
            raise ProblemError("busy")
        return sessions

    async def _store(self, worktree: Worktree) -> None:
        await keep_trees(worktree)
        await self._shelf.put(worktree.name, worktree)

    def _named(self, name: str) -> Worktree:
        if not (worktree := self._shelf.get(name)).name or worktree.discarded:
            raise FeatureError("gone")
        if not worktree.main.is_dir():
            raise FeatureError("no_path", worktree.main)
        return worktree

    def _holding(self, folder: Path) -> Worktree | None:
        return holding(self._shelf.all().values(), folder)

    def _sessions_in(self, worktree: Worktree) -> list[tuple[str, Summary]]:
        inside = f"{worktree.path}{os.sep}"
        known = self._sessions.listing.snapshot.sessions.items()
        return [(handle, summary) for handle, summary in known if f"{summary.cwd}{os.sep}".startswith(inside)]

    def _view(self, worktree: Worktree) -> WorktreeView:
        latest = max(self._sessions_in(worktree), key=lambda found: found[1].updated, default=None)
        return WorktreeView(
            name=worktree.name,
            branch=worktree.branch,
            folder=str(worktree.path / worktree.subfolder),
            main=str(worktree.main),
            pair=worktree.pair,
            state="discarded" if worktree.discarded else "there" if worktree.exists else "missing",
            session=latest[0] if latest else None,
            title=self._sessions.marks.of(latest[0]).title(latest[1]) if latest else "",
        )


async def _copy(session: LiveSession, cwd: Path, note: str, name: str) -> str:
    return await copy_of(session.conversation, session.around, cwd, partial(write_moved_copy, note=note, name=name))


async def _refuse_mid_turn(session: LiveSession) -> None:
    conversation = session.conversation
    if conversation.status != "idle" or conversation.queue.shell_runs:
        raise ProblemError("busy")
    if not session.agent and await conversation.elsewhere.is_in_mid_turn():
        raise ProblemError("mid_turn")


async def _refuse_to_copy(session: LiveSession) -> None:
    await _refuse_mid_turn(session)
    if not session.conversation.reading.path:
        raise ProblemError("no_entry")


async def _refuse_to_lose_work(worktree: Worktree) -> None:
    try:
        work = await work_of(worktree)
        files, commits = await unmerged_files(worktree, work), await commits_ahead(worktree, work)
    except FeatureError as error:  # What cannot be told is asked about.
        raise FeatureError("unmerged", worktree.branch, error.detail) from error
    if files or commits:
        raise FeatureError("unmerged", worktree.branch, "\n".join(named(files)))
