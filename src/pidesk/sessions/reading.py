"""A session file as a conversation: its end is kept up to date, and older pages are read on request."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pidesk import models
from pidesk.errors import SessionFileError
from pidesk.history.branch import Cursor, Damage, Split, Step, Tail, opens_page, read_stretch
from pidesk.history.file import lines_backward, opened, records_of
from pidesk.history.folding import content_at, fold_step, items_of
from pidesk.history.outline import Outline
from pidesk.history.turn import OpenTurn, turn_after
from pidesk.models.lines import Json
from pidesk.sessions.views import ModelChoice, Page
from pidesk.transcript.fold import Transcript

FIRST_PAGE = 40
PAGE = 100


class SharedTranscript(Transcript):
    """That of a file which a pi may write that sends us no events."""

    def __init__(self, on_run: Callable[[bool], None]) -> None:
        super().__init__()
        self.worked_on = False
        """Such a pi is busy with the calls that have no result, so only a later message or our own run ends them."""
        self._on_run = on_run

    def add_entry(self, entry: models.Entry, place: str) -> str | None:
        self.worked_on = False
        return super().add_entry(entry, place)

    def add_event(self, event: models.Event) -> None:
        if isinstance(event, models.AgentStartEvent):
            self._on_run(True)
        super().add_event(event)

    def end_calls(self) -> None:
        if not self.worked_on:
            super().end_calls()

    def end_run(self, *, cut_off: bool = False) -> None:
        self.worked_on = False
        self._on_run(False)
        super().end_run(cut_off=cut_off)


class Reading:
    def __init__(self) -> None:
        self.transcript = SharedTranscript(self._on_run)
        self.turn: OpenTurn | None = None
        """Set while the branch ends in the middle of a turn."""
        self.in_run = False
        """A pi whose events we get is at work."""
        self._splits: list[Split] = []
        self.edition = 0
        """Goes up when the items are replaced as a whole, which no operation can tell."""
        self.model: ModelChoice | None = None
        self.prompt_stamps: deque[float] = deque(maxlen=PAGE)
        """The timestamps of the last user messages that were read."""
        self._tail: Tail | None = None
        self.outline: Outline | None = None
        """Empty until someone asks it, so that opening costs the same at any size."""
        self._older: Cursor | None = None
        self._openings: list[tuple[str, Cursor]] = []
        """The keys of items at which a page may begin, each with the cursor of what comes before."""

    @property
    def path(self) -> Path | None:
        return self._tail.path if self._tail else None

    @property
    def leaf(self) -> str | None:
        return self._tail.leaf if self._tail else None

    def ends_in_mid_line(self) -> bool:
        return bool(self._tail and self._tail.ends_in_mid_line())

    def has_prompt(self, stamp: float) -> bool:
        """Also one that a full disk cut off just before its line's ending, which the next pi will read."""
        if stamp in self.prompt_stamps:
            return True
        if self.path:
            with suppress(SessionFileError), opened(self.path) as file:
                _, line = next(lines_backward(file, file.seek(0, 2)), (0, b""))
                return any(_prompt_stamp(record) == stamp for record in records_of(line).records)
        return False

    def open(self, path: Path | None) -> None:
        self._load(Tail(path) if path else None)
        if self.in_run:
            self._on_run(True)

    def take_splits(self) -> list[Split]:
        """Those that were read since the last call, oldest first."""
        splits, self._splits = self._splits, []
        return splits

    def _on_run(self, running: bool) -> None:
        self.in_run = running
        if not running:
            self.turn = None  # However its last entry looks, that turn is over.
        if self._tail and running:
            self._tail.stay_with_run(begun=self.turn is not None)
        elif self._tail:
            self._tail.leave_run()

    def _load(self, tail: Tail | None) -> None:
        path = tail.path if tail else None
        stretch = tail.restart(FIRST_PAGE) if tail else None
        if tail is not self._tail:
            self._splits = [stretch.split] if stretch and stretch.split else []
        self.turn = None
        begins = self._tail is None  # What extensions said in the empty chat stays when it gets its file.
        self._tail, self._older = tail, stretch.older if stretch else None
        if not self.outline or self.outline.path != path:
            self.outline = Outline(path) if path else None
        self._openings.clear()
        self.transcript.clear(keep_notices=begins)
        self.edition += 1
        self._add(stretch.steps if stretch else [])

    def catch_up(self) -> bool:
        """Read what was appended. Returns whether there was anything."""
        if not self._tail:
            return False
        steps = self._tail.advance()
        splits, self._tail.splits = self._tail.splits, []
        self._splits += splits
        if steps is None:
            self._load(self._tail)
            return True
        self._add(steps)
        if len(self._openings) > PAGE * 2:
            key, older = self._openings[-FIRST_PAGE]
            if self.transcript.forget(before=key):
                self._older = older
                del self._openings[:-FIRST_PAGE]
        return bool(steps or splits)

    def window(self) -> Page:
        return Page(items=self.transcript.items(), older=self._older and str(self._older))

    def page(self, before: Cursor) -> Page:
        """Blocking."""
        if not self.path:
            return Page(items=[], older=None)
        stretch = read_stretch(self.path, before, PAGE)
        return Page(items=items_of(stretch.steps), older=str(stretch.older) if stretch.older else None)

    def content(self, name: str) -> str | models.ImageContent | None:
        """An image or a long text that an item names. Blocking."""
        return content_at(self.path, name) if self.path else None

    def _add(self, steps: list[Step]) -> None:
        for step in steps:
            key = fold_step(self.transcript, step)
            if isinstance(step, Damage):
                continue
            self.turn = turn_after(self.turn, step.record)
            if key and step.before and opens_page(step.record):
                self._openings.append((key, step.before))
            if (stamp := _prompt_stamp(step.record)) is not None:
                self.prompt_stamps.append(stamp)
            match step.record:
                case {"message": {"provider": str(provider), "model": str(model)}} | {
                    "provider": str(provider),
                    "modelId": str(model),
                }:
                    self.model = ModelChoice(provider=provider, id=model, name=model)


def _prompt_stamp(record: Json) -> float | None:
    match record:
        case {"message": {"role": "user", "timestamp": int(stamp) | float(stamp)}}:
            return stamp
    return None


def reading_of(path: Path) -> Reading:
    """For one look at a file that is no session of ours. Blocking."""
    reading = Reading()
    reading.open(path)
    return reading
