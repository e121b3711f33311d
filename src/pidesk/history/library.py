"""The functions of `pidesk.history`. All of them block, and none changes a session's file."""

import os
import sqlite3
from collections.abc import Callable, Container, Mapping
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from itertools import islice
from pathlib import Path

from pidesk import models
from pidesk.errors import BaseError, SessionFileError, StateError
from pidesk.folders import state_dir
from pidesk.history.catalog import Catalog
from pidesk.history.index import Index, with_index
from pidesk.history.matches import matches
from pidesk.history.names import GivenNames
from pidesk.history.passages import Kind
from pidesk.history.query import LONGEST_QUERY, Span, snippet_of, terms_of
from pidesk.history.repair import write_clean_copy
from pidesk.history.spending import UsageReport, add_up
from pidesk.history.summary import Summary, summarise
from pidesk.history.whole import read_whole

StrPath = str | os.PathLike[str]
Progress = Callable[[float], object]
"""Told the share of the indexing that is done, from 0 to 1."""


@dataclass(frozen=True)
class SessionInfo:
    id: str
    path: Path
    cwd: str
    """As the file has it; that folder may be gone, or on another machine."""
    title: str
    """The name, else the first prompt."""
    name: str | None
    updated: datetime
    """The time of the last message."""

    @classmethod
    def of(cls, summary: Summary) -> "SessionInfo":
        updated = datetime.fromtimestamp(summary.updated, UTC)
        return cls(summary.id, Path(summary.path), summary.cwd, summary.title, summary.name or None, updated)


@dataclass(frozen=True)
class Session(SessionInfo):
    entries: list[models.Entry]
    """Of all branches, in the order of the file."""
    branch: list[models.Entry]
    """The entries that pi would resume, oldest first, compacted ones too."""
    damage: list[str]
    """What could not be read, a sentence each."""

    @property
    def messages(self) -> list[models.Message]:
        return [entry.message for entry in self.branch if isinstance(entry, models.MessageEntry)]


@dataclass(frozen=True)
class Hit:
    """A message that a search found. `id`, `path`, `cwd` and `title` are its session's."""

    id: str
    path: Path
    cwd: str
    title: str
    place: str
    """Where the entry stands in the file: its line's byte offset, and its number on that line."""
    kind: Kind
    time: datetime
    snippet: str
    marks: list[Span]
    """The slices of the snippet that match."""


def list_sessions(cwd: StrPath | None = None, *, env: Mapping[str, str] | None = None) -> list[SessionInfo]:
    """All sessions, or those of one project, newest first. `env` adds to the variables that say where pi keeps them."""
    return [SessionInfo.of(summary) for summary in summaries(cwd, env)]


def search(
    query: str,
    cwd: StrPath | None = None,
    *,
    tool_output: bool = False,
    limit: int | None = None,
    env: Mapping[str, str] | None = None,
    progress: Progress | None = None,
) -> list[Hit]:
    """The messages, of any branch, that hold every word and "quoted phrase", newest first. Waits for the index."""
    if len(query) > LONGEST_QUERY:
        raise BaseError(f"The query has {len(query)} characters, and the most is {LONGEST_QUERY}. Shorten it.")
    if not (terms := terms_of(query)):
        return []
    sessions, listed = _by_path(cwd, env)

    def find(index: Index) -> list[Hit]:
        _catch_up(index, sessions, listed, tool_output, progress)
        hits = []
        for match in islice((m for m in matches(index, terms, output=tool_output) if m.path in sessions), limit):
            session, time = sessions[match.path], datetime.fromtimestamp(match.seconds, UTC)
            where = (session.id, Path(session.path), session.cwd, session.title, match.place)
            hits.append(Hit(*where, match.kind, time, *snippet_of(match.text, terms)))
        return hits

    return with_index(state_dir(), find)


def usage(
    cwd: StrPath | None = None,
    *,
    since: date | None = None,
    until: date | None = None,
    zone: tzinfo | None = None,
    env: Mapping[str, str] | None = None,
    progress: Progress | None = None,
) -> UsageReport:
    """Cost and tokens from one day to another, both included. History that several files share counts once."""
    sessions, listed = _by_path(cwd, env)

    def report(index: Index) -> UsageReport:
        _catch_up(index, sessions, listed, False, progress)
        return add_up(index, {path: summary.cwd for path, summary in sessions.items()}, since, until, zone)

    return with_index(state_dir(), report)


def find_session(session: StrPath, *, env: Mapping[str, str] | None = None) -> SessionInfo:
    """By its file's path, its id, or the start of its id."""
    name = os.fspath(session)
    path = Path(name).expanduser().absolute()
    if not isinstance(session, str) or name.endswith(".jsonl") or os.path.basename(name) != name:
        return SessionInfo.of(summarise(path))
    sessions = summaries(None, env)
    found = [s for s in sessions if s.id == name] or [s for s in sessions if name and s.id.startswith(name)]
    if len(found) > 1:
        paths = ", ".join(other.path for other in found[:3])
        raise SessionFileError(
            f"{len(found)} sessions fit {name!r}, such as {paths}. Give more of the id, or the path."
        )
    if not found:
        raise SessionFileError(
            f"No session has the id {name!r}. Give its file's path, or look it up in the list of sessions."
        )
    return SessionInfo.of(found[0])


def read_session(session: StrPath | SessionInfo) -> Session:
    """All that can be read of a session, in memory."""
    info = session if isinstance(session, SessionInfo) else find_session(session)
    facts = (info.id, info.path, info.cwd, info.title, info.name, info.updated)
    return Session(*facts, *read_whole(info.path))


def clean_copy(session: StrPath | SessionInfo, cwd: StrPath | None = None) -> SessionInfo:
    """A new session beside a damaged one, or one whose folder is gone, that pi can continue."""
    info = session if isinstance(session, SessionInfo) else find_session(session)
    return SessionInfo.of(summarise(write_clean_copy(info.path, Path(cwd or info.cwd).absolute(), info.path.parent)))


def summaries(cwd: StrPath | None, env: Mapping[str, str] | None) -> list[Summary]:
    return _within(cwd, _everything(cwd, env))


def _by_path(cwd: StrPath | None, env: Mapping[str, str] | None) -> tuple[dict[str, Summary], Container[str]]:
    """The sessions that are asked about, and the paths of all."""
    everything = _everything(cwd, env)
    sessions = {summary.path: summary for summary in _within(cwd, everything)}
    return sessions, {summary.path for summary in everything} if cwd else sessions


def _everything(cwd: StrPath | None, env: Mapping[str, str] | None) -> list[Summary]:
    project, state = os.path.realpath(cwd or "."), state_dir()
    try:
        catalog = Catalog(state / "index.db", {**os.environ, **(env or {})}, [project])
    except (OSError, sqlite3.Error) as error:
        raise StateError(f"Cannot use {state}: {error}. Name another folder with PIDESK_STATE_DIR.") from error
    with closing(catalog):
        *_, snapshot = catalog.scan()
    return GivenNames(state).apply_all(snapshot.sessions)


def _within(cwd: StrPath | None, sessions: list[Summary]) -> list[Summary]:
    if not cwd:
        return sessions
    project = os.path.realpath(cwd)
    folders = {folder for folder in {summary.cwd for summary in sessions} if _same(folder, project)}
    return [summary for summary in sessions if summary.cwd in folders]


def _catch_up(
    index: Index, sessions: Mapping[str, Summary], listed: Container[str], output: bool, progress: Progress | None
) -> None:
    stamps = {path: (summary.size, summary.mtime_ns) for path, summary in sessions.items()}
    jobs = index.plan(stamps, output=False, present=listed)
    jobs += index.plan(stamps, output=True, present=listed) if output else []
    for share in index.work(jobs):
        if progress:
            progress(share)


def _same(folder: str, real: str) -> bool:
    return bool(folder) and "\0" not in folder and os.path.normcase(os.path.realpath(folder)) == os.path.normcase(real)
