"""Deleted sessions. Their files are moved, unchanged, into the state folder, and can be moved back."""

import asyncio
import os
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from pidesk.errors import BaseError
from pidesk.runtime.lease import Lease
from pidesk.sessions.listing import Listing
from pidesk.sessions.marks import Marks
from pidesk.sessions.order import folder_name
from pidesk.sessions.problems import problem_of
from pidesk.sessions.unsent import Stranded
from pidesk.sessions.views import Problem, ProblemError
from pidesk.store.state import Shelf, State
from pidesk.transcript.items import View


class Binned(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True, ser_json_bytes="base64", val_json_bytes="base64")

    session: str = ""
    path: bytes = b""
    """Where the file was. Its name need not be text."""
    title: str = ""
    cwd: str = ""
    deleted: float = 0


class TrashItem(View):
    key: str
    title: str
    folder: str
    deleted: float


class TrashRefusal(View):
    title: str
    problem: Problem


class TrashOutcome(View):
    """One session's refusal does not hold back the others."""

    done: list[str]
    """Their keys in the trash."""
    refused: list[TrashRefusal]


class Trash:
    def __init__(
        self,
        state: State,
        listing: Listing,
        marks: Marks,
        unsent: Shelf[Stranded],
        closed: Callable[[str], AbstractAsyncContextManager[None]],
    ) -> None:
        self._folder = state.path.parent / "trash"
        self._shelf = Shelf(state, "trash", Binned)
        self._listing = listing
        self._marks = marks
        self._unsent = unsent
        self._closed = closed
        self._turn = asyncio.Lock()

    def items(self) -> list[TrashItem]:
        """The last deleted comes first."""
        return [
            TrashItem(key=key, title=binned.title, folder=folder_name(binned.cwd), deleted=binned.deleted)
            for key, binned in sorted(self._shelf.all().items(), key=lambda item: -item[1].deleted)
            if os.path.lexists(self._file(key))
        ]

    async def delete(self, handles: list[str]) -> TrashOutcome:
        outcome = TrashOutcome(done=[], refused=[])
        async with self._turn, AsyncExitStack() as closed:  # They stay closed until the list has lost them.
            # Where files share an id, one that goes hands its handle to the next. So look all up first.
            known = self._listing.snapshot.sessions
            moved = set()
            for handle in dict.fromkeys(handles):
                summary = known.get(handle) or await self._listing.find(handle)
                title = self._marks.of(handle).title(summary) if summary else handle
                try:
                    await closed.enter_async_context(self._closed(handle))
                    if not summary:
                        raise ProblemError("no_session", handle)
                    path = os.fsencode(summary.path)
                    binned = Binned(session=handle, path=path, title=title, cwd=summary.cwd, deleted=time.time())
                    outcome.done.append(await self._take(binned))
                    moved.add(summary.path)
                except (BaseError, OSError) as error:
                    outcome.refused.append(TrashRefusal(title=title, problem=problem_of(error)))
            await self._listing.refresh(moved)
        return outcome

    async def restore(self, keys: list[str]) -> TrashOutcome:
        outcome = TrashOutcome(done=[], refused=[])
        async with self._turn:
            moved = set()
            for key in dict.fromkeys(keys):
                binned = self._shelf.get(key)
                try:
                    if not binned.path:
                        raise ProblemError("no_session", key)
                    await asyncio.to_thread(_put_back, self._file(key), Path(path := os.fsdecode(binned.path)))
                    moved.add(path)
                    await self._shelf.remove(key)
                    outcome.done.append(key)
                except (BaseError, OSError) as error:
                    outcome.refused.append(TrashRefusal(title=binned.title, problem=problem_of(error)))
            await self._listing.refresh(moved)
        return outcome

    async def destroy(self, keys: list[str]) -> TrashOutcome:
        outcome = TrashOutcome(done=[], refused=[])
        async with self._turn:
            for key in dict.fromkeys(keys):
                binned = self._shelf.get(key)
                try:
                    if not binned.path:
                        raise ProblemError("no_session", key)
                    await asyncio.to_thread(self._file(key).unlink, missing_ok=True)
                    await self._shelf.remove(key)
                    if binned.session not in self._listing.snapshot.sessions:
                        await self._marks.forget(binned.session)
                        await self._unsent.remove(binned.session)
                    outcome.done.append(key)
                except (BaseError, OSError) as error:
                    outcome.refused.append(TrashRefusal(title=binned.title, problem=problem_of(error)))
        return outcome

    async def _take(self, binned: Binned) -> str:
        """The record comes first, so that no crash leaves a file in the trash that nobody knows."""
        key, path = secrets.token_hex(8), Path(os.fsdecode(binned.path))
        lease = await asyncio.to_thread(Lease, path)
        try:
            await self._shelf.put(key, binned)
            try:
                await asyncio.to_thread(_move, path, self._file(key))
            except OSError:
                await self._shelf.remove(key)
                raise
        finally:
            lease.release()
        return key

    def _file(self, key: str) -> Path:
        return self._folder / f"{key}.jsonl"


def _put_back(file: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(exist_ok=False)  # Claims the name, as a move would overwrite without a word.
    except FileExistsError:
        detail = "Another file is there now. Move that away, then restore again."
        raise ProblemError("bad_file", os.fsencode(path).decode(errors="replace"), detail) from None
    _move(file, path)


def _move(source: Path, target: Path) -> None:
    """Between two disks a move is a copy, and half of one must not stay."""
    target.parent.mkdir(exist_ok=True)
    try:
        shutil.move(source, target)
    except OSError:
        with suppress(OSError):
            target.unlink()
        raise
