"""Takes a snapshot as each turn begins and ends, and notes them under the turn's prompt."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pidesk import models
from pidesk.errors import BaseError, FeatureError
from pidesk.history.branch import Cursor, Stored, walk
from pidesk.history.file import opened
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.surroundings import Surroundings
from pidesk.sessions.taken import Lack, Taken, key_of

PATIENCE = 5.0
"""How long a tool call waits for the snapshot, at most."""
_LACKS: dict[str, Lack] = {"no_git": "no_git", "too_many": "too_many", "too_large": "too_large", "bad_file": "home"}
_Shot = tuple[str | None, Lack | None]


@dataclass
class _Turn:
    before: "asyncio.Task[_Shot]"
    exact: bool
    stored: asyncio.Event = field(default_factory=asyncio.Event)
    """pi has written the prompt, which only then has an id."""
    key: "asyncio.Task[str | None] | None" = None


class Recorder:
    def __init__(
        self,
        conversation: Conversation,
        around: Surroundings,
        spawn: Callable[[Coroutine[Any, Any, Any]], "asyncio.Task[Any]"],
    ) -> None:
        self._conversation = conversation
        self._around = around
        self._spawn = spawn
        self._turn: _Turn | None = None
        self._noting: set[asyncio.Task[Any]] = set()
        self._warmed: Path | None = None

    def warm(self) -> None:
        """A folder's first snapshot reads every file, which is best done while the user types."""
        if self._warmed != self._conversation.cwd:
            self._warmed = self._conversation.cwd
            self._spawn(self._shoot())

    def on_event(self, event: models.Event) -> None:
        match event:
            case models.MessageStartEvent(message=models.UserMessage() as prompt):
                exact = not (holder := self._conversation.holder.view) or holder.gated
                # Where tools wait for it, it need not take the processor from the request to the model.
                shot = self._spawn(self._shoot_after_rush() if exact else self._shoot())
                self.end(shot)  # A prompt that steers ends the turn before it.
                self._turn = turn = _Turn(shot, exact)
                turn.key = self._note(self._note_start(turn, prompt.timestamp))
            case models.MessageStartEvent() if self._turn:
                self._turn.stored.set()
            case models.AgentSettledEvent() if self._turn:
                self.end()
            case models.AgentSettledEvent():
                self._note(self._end_inherited())

    def end(self, shot: "asyncio.Task[_Shot] | None" = None) -> None:
        turn, self._turn = self._turn, None
        if turn:
            self._conversation.rush.end()
            turn.stored.set()
            self._note(self._note_end(turn, shot or self._spawn(self._shoot())))

    def abandon(self) -> None:
        """The server ends. If the run goes on, the next one sees its end."""
        self._turn = None

    async def hold_tools(self) -> None:
        """Until the turn's first snapshot is taken. A slow one lets them go, and is then not exact."""
        if (turn := self._turn) and turn.exact and not turn.before.done():
            self._conversation.rush.end()
            await asyncio.wait([turn.before], timeout=PATIENCE)
            turn.exact = turn.exact and turn.before.done()

    async def noted(self) -> None:
        """Wait a while for the snapshots that are under way."""
        unstored = self._turn.key if self._turn and not self._turn.stored.is_set() else None
        if waiting := self._noting - {unstored}:
            await asyncio.wait(waiting, timeout=PATIENCE)

    def _note(self, work: Coroutine[Any, Any, Any]) -> "asyncio.Task[Any]":
        self._noting.add(task := self._spawn(work))
        task.add_done_callback(self._noting.discard)
        return task

    async def _shoot(self) -> _Shot:
        if not (folder := self._conversation.cwd).is_absolute():
            return None, "failed"
        try:
            return await self._around.snapshots.take(folder), None
        except FeatureError as error:
            return None, _LACKS.get(error.code, "failed")

    async def _shoot_after_rush(self) -> _Shot:
        await self._conversation.rush.passed()
        return await self._shoot()

    async def _note_start(self, turn: _Turn, timestamp: object) -> str | None:
        folder = self._conversation.cwd
        await turn.stored.wait()
        if key := await self._key(timestamp):
            tree, lack = await turn.before

            def note(taken: Taken) -> None:
                taken.folder, taken.before, taken.lack, taken.exact = self._name(folder), tree, lack, turn.exact

            await self._around.taken.change(key, note)
        return key

    async def _note_end(self, turn: _Turn, shot: "asyncio.Task[_Shot]") -> None:
        if turn.key and (key := await turn.key):
            await self._note_after(key, (await shot)[0])

    async def _end_inherited(self) -> None:
        """A turn that began under the server before this one."""
        if (key := await self._key(None)) and (taken := self._around.taken.get(key)).before and not taken.after:
            await self._note_after(key, (await self._shoot())[0])

    async def _note_after(self, key: str, tree: str | None) -> None:
        await self._around.taken.change(key, lambda taken: setattr(taken, "after", tree))

    def _name(self, folder: Path) -> str:
        return self._around.snapshots.of(folder).git_dir.name

    async def _key(self, timestamp: object) -> str | None:
        path = self._conversation.reading.path
        return await asyncio.to_thread(_key_of_prompt, path, timestamp) if path else None


def _key_of_prompt(path: Path, timestamp: object) -> str | None:
    """That of the branch's last prompt with this timestamp, or with any."""
    with suppress(BaseError), opened(path) as file:
        for step in walk(file, Cursor(file.seek(0, 2))):
            match step:
                case Stored(record={"message": {"role": "user", "timestamp": time}}) if timestamp in (None, time):
                    return key_of(step.record)
    return None
