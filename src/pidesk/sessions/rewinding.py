"""Putting a session's files back as they were before a turn, with or without the conversation, and undoing that."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from pidesk.errors import BaseError
from pidesk.history.tree import tree_of
from pidesk.sessions import branching
from pidesk.sessions.live import LiveSession
from pidesk.sessions.taken import Lack, Rewound
from pidesk.sessions.turns import turns_of
from pidesk.sessions.views import ProblemError
from pidesk.transcript.items import View
from pidesk.workspace.changes.diff import FileDiff, diff_of
from pidesk.workspace.snapshots import restoring
from pidesk.workspace.snapshots.repository import Repository

UNDO = "undo"
"""In the stead of a prompt's place: to where the last rewind began."""
_MOST_LISTED = 500
IsBusy = Callable[[Path], bool]


class RewindPoint(View):
    place: str
    prompt: str
    lack: Lack | None


class RewindPoints(View):
    turns: list[RewindPoint]
    """Newest first."""
    can_undo: bool


class RewindFile(View):
    path: str
    effect: Literal["restored", "recreated", "deleted"]
    old: str | None
    new: str | None


class RewindPreview(View):
    prompt: str = ""
    lack: Lack | None = None
    exact: bool = True
    seen: str = ""
    """The files as they are now. The rewind is refused unless they still are."""
    files: list[RewindFile]
    total: int = 0
    """`files` may be only the first of them."""
    spared: list[str]
    has_conversation: bool = False
    """The conversation can go along."""


class _Goal(NamedTuple):
    tree: str | None
    place: str | None
    prompt: str = ""
    lack: Lack | None = None
    exact: bool = True
    only: set[bytes] | None = None
    """The paths that may change."""


async def points(session: LiveSession) -> RewindPoints:
    turns = [RewindPoint(place=t.place, prompt=t.prompt, lack=t.lack) for t in reversed(await turns_of(session))]
    return RewindPoints(turns=turns, can_undo=_last_rewind(session) is not None)


async def preview(session: LiveSession, to: str) -> RewindPreview:
    goal = await _goal(session, to)
    if not goal.tree:
        return RewindPreview(prompt=goal.prompt, lack=goal.lack, files=[], spared=[])
    now = await session.around.snapshots.take(session.conversation.cwd)
    plan = await asyncio.to_thread(_plan, session, now, goal.tree, goal.only)
    return RewindPreview(
        prompt=goal.prompt,
        exact=goal.exact,
        seen=now,
        files=[_listed(change) for change in plan.changes[:_MOST_LISTED]],
        total=len(plan.changes),
        spared=[path.decode(errors="replace") for path in plan.spared[:_MOST_LISTED]],
        has_conversation=goal.place is not None,
    )


def diff(session: LiveSession, path: str, old: str | None, new: str | None) -> FileDiff:
    """Blocking."""
    was, will_be = (next(restoring.blobs(_repository(session), [blob])) if blob else None for blob in (old, new))
    return diff_of(path, was, will_be)


async def rewind(session: LiveSession, to: str, seen: str, is_busy: IsBusy, *, with_conversation: bool) -> str:
    """All of it is done, or none. Returns the text of the prompt that the conversation now stands before."""
    conversation, shelf, repository = session.conversation, session.around.rewound, _repository(session)
    session.refuse_if_watched()
    goal = await _goal(session, to)
    if not (goal.tree and (key := conversation.id)):
        raise ProblemError("no_snapshot")
    if not session.agent and await conversation.elsewhere.is_in_mid_turn():
        raise ProblemError("mid_turn")
    if is_busy(conversation.cwd):
        raise ProblemError("folder_busy", conversation.cwd)
    place = goal.place if with_conversation else None

    earlier = shelf.get(key)
    rewound = Rewound(left=seen, reached=goal.tree, leaf=conversation.reading.leaf if place else None, undo=to == UNDO)
    if not rewound.undo and await asyncio.to_thread(_goes_on, session, seen):
        # No turn begins with the files that the first rewind left, so nothing else leads back to them.
        rewound.left, rewound.leaf = earlier.left, earlier.leaf or rewound.leaf
    await shelf.put(key, rewound)  # First, so that even a server that dies half-way leaves the way back.
    try:
        paths = await asyncio.to_thread(_put_back, session, seen, goal.tree, goal.only)
    except _UntouchedError as error:
        await shelf.put(key, earlier)
        raise error.cause from None
    try:
        return await branching.move(session, place) if place else ""
    except BaseError:
        await asyncio.to_thread(_roll_back, repository, seen, paths)
        await shelf.put(key, earlier)
        raise


def _goes_on(session: LiveSession, now: str) -> bool:
    """The files are still as the last rewind made them."""
    if not (last := _last_rewind(session)) or last.undo or not _repository(session).has(now):
        return False
    return not _plan(session, now, last.reached, None).changes


class _UntouchedError(BaseError):
    """A rewind failed, and the files are as before it."""

    def __init__(self, cause: BaseError) -> None:
        super().__init__(cause)
        self.cause = cause


def _put_back(session: LiveSession, seen: str, target: str, only: set[bytes] | None) -> set[bytes]:
    """Under the lock, so a turn that begins meanwhile has its snapshot, and thus its tools, wait."""
    repository = _repository(session)
    with repository.lock:
        paths = set[bytes]()
        try:
            if repository.take() != seen:
                raise ProblemError("changed_meanwhile", repository.folder)
            changes = _plan(session, seen, target, only).changes
            paths = {change.path for change in changes}
            restoring.restore(repository, changes, target)
        except BaseError as error:
            if paths:
                _roll_back(repository, seen, paths)
            raise _UntouchedError(error) from error
    return paths


def _roll_back(repository: Repository, tree: str, paths: set[bytes]) -> None:
    with repository.lock:
        restoring.restore(repository, restoring.plan(repository, repository.take(), tree, paths).changes, tree)


def _plan(session: LiveSession, now: str, target: str, only: set[bytes] | None) -> restoring.Plan:
    plan, sessions = restoring.plan(_repository(session), now, target, only), _session_files(session)
    return plan._replace(changes=[change for change in plan.changes if change.path not in sessions])


def _session_files(session: LiveSession) -> set[bytes]:
    """pi can be set to keep them in the project, and they must not go back with it."""
    folder, own = _repository(session).folder, session.conversation.reading.path
    paths = {Path(summary.path) for summary in session.around.listing.snapshot.sessions.values()} | (
        {own} if own else set()
    )
    real = {parent: parent.resolve() for parent in {path.parent for path in paths}}
    inside = (real[path.parent] / path.name for path in paths if real[path.parent].is_relative_to(folder))
    return {os.fsencode(path.relative_to(folder).as_posix()) for path in inside}


async def _goal(session: LiveSession, to: str) -> _Goal:
    if to == UNDO:
        if not (last := _last_rewind(session)):
            raise ProblemError("no_snapshot")
        return await asyncio.to_thread(_way_back, _repository(session), last, session.conversation.reading.path)
    if not (turn := next((turn for turn in await turns_of(session) if turn.place == to), None)):
        raise ProblemError("no_entry")
    return _Goal(turn.before, turn.place, turn.prompt, turn.lack, turn.exact)


def _way_back(repository: Repository, last: Rewound, file: Path | None) -> _Goal:
    """Only what the rewind changed, so that work on other files since then stays."""
    tree = tree_of(file) if file and last.leaf else None
    place = tree.places[tree.ids.index(last.leaf)] if tree and last.leaf in tree.ids else None
    return _Goal(last.left, place, only={c.path for c in restoring.differences(repository, last.left, last.reached)})


def _last_rewind(session: LiveSession) -> Rewound | None:
    last, repository = session.around.rewound.get(session.conversation.id or ""), _repository(session)
    return last if repository.has(last.left) and repository.has(last.reached) else None


def _repository(session: LiveSession) -> Repository:
    return session.around.snapshots.of(session.conversation.cwd)


def _listed(change: restoring.Change) -> RewindFile:
    return RewindFile(
        path=change.path.decode(errors="replace"),
        effect="deleted" if not change.new else "restored" if change.old else "recreated",
        old=change.old,
        new=change.new,
    )
