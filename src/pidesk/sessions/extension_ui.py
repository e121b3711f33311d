"""What extensions show around the message box: warnings, vetoes, statuses, a title and the working line."""

from itertools import count
from pathlib import Path
from typing import Literal

from pidesk import models
from pidesk.client import PiClient
from pidesk.client.names import extension_name
from pidesk.extensions.channel import COMPANION
from pidesk.models.base import Record
from pidesk.screens.ansi import Run, lines_of, plain, plain_text, runs_of
from pidesk.sessions.part import Part
from pidesk.transcript.items import View

NoteKind = Literal["warning", "error", "blocked_tool", "cancelled_compaction", "handled_input"]
_VETOES: dict[str, NoteKind] = {
    "tool_call": "blocked_tool",
    "session_before_compact": "cancelled_compaction",
    "input": "handled_input",
}
_MOST_NOTES = 5
_LONGEST_TEXT = 20_000
_LONGEST_STATUS = 4000
_SHORTEST_FRAME_MS = 30


class ExtensionNote(View):
    number: int
    kind: NoteKind
    text: str
    """An extension's words, or the name of the tool that it blocked."""
    lines: list[list[Run]]
    """The same, with its colours."""
    extension: str = ""
    """Known for a veto only."""


class Look(Record):
    """All that extensions have set of the working line and the transcript, as the companion sends it."""

    message: str | None = None
    visible: bool = True
    frames: list[str] | None = None
    interval_ms: float = 80
    thinking_label: str | None = None
    tools_expanded: bool = False


class WorkingView(View):
    visible: bool
    message: list[Run] | None
    frames: list[list[Run]] | None
    """None for the page's own indicator, and empty for none at all."""
    interval_ms: float


class ExtensionUIView(View):
    notes: list[ExtensionNote]
    statuses: list[list[Run]]
    title: str
    working: WorkingView | None
    """None while the working line is the page's own."""
    thinking_label: str | None
    """What folded thinking is called."""
    tools_expanded: bool


def is_look(event: models.Event) -> bool:
    return isinstance(event, models.UIEvent) and event.name == "look"


def in_one_line(text: str) -> list[Run]:
    return runs_of(text[:_LONGEST_STATUS].replace("\n", " "))


def _working(look: Look) -> WorkingView | None:
    if look.visible and look.message is None and look.frames is None:
        return None
    return WorkingView(
        visible=look.visible,
        message=None if look.message is None else in_one_line(look.message),
        frames=None if look.frames is None else [runs_of(frame) for frame in look.frames],
        interval_ms=max(_SHORTEST_FRAME_MS, look.interval_ms),
    )


class ExtensionUI(Part):
    def __init__(self) -> None:
        self._notes: list[ExtensionNote] = []
        self._statuses: dict[str, list[Run]] = {}
        self._look = Look()
        self._working: WorkingView | None = None
        self._title = ""
        self._numbers = count(1)
        self._last_veto = 0
        self._sources: dict[str, str] = {}

    def view(self) -> ExtensionUIView:
        return ExtensionUIView.model_construct(  # Made on every change of the session, from checked parts.
            notes=self._notes,
            statuses=[self._statuses[key] for key in sorted(self._statuses)],
            working=self._working,
            thinking_label=self._look.thinking_label and plain(self._look.thinking_label),
            tools_expanded=self._look.tools_expanded,
            title=self._title,
        )

    def dismiss(self, number: int) -> None:
        self._notes = [note for note in self._notes if note.number != number]

    def clear(self) -> None:
        """The extensions that put these up are gone. What they said stays."""
        self._statuses, self._title, self._look, self._working = {}, "", Look(), None

    def source_of(self, error: models.ExtensionErrorEvent) -> str:
        """For a command that fails, pi names the command and not its extension."""
        path = self._sources.get(error.extension_path, error.extension_path)
        return "Python" if Path(path) == Path(COMPANION) else path

    async def on_start(self, client: PiClient) -> None:
        found = (await client.get_commands()).data
        commands = found.commands if found else []
        self._sources = {f"command:{c.name}": c.source_info.path for c in commands if c.source == "extension"}

    def on_event(self, event: models.Event) -> None:
        match event:
            case models.NotifyRequest(notify_type="warning"):
                self._add("warning", event.message)
            case models.NotifyRequest(notify_type="error"):
                self._add("error", event.message)
            case models.SetStatusRequest(status_text=str(text)) if text:
                self._statuses[event.status_key] = in_one_line(text)
            case models.SetStatusRequest():
                self._statuses.pop(event.status_key, None)
            case models.UIEvent(name="look"):
                self._look = Look.model_validate(event.data)
                self._working = _working(self._look)
            case models.SetTitleRequest():
                self._title = plain(event.title[:_LONGEST_STATUS])
            case models.MessageStartEvent(message=models.UserMessage()):
                self._notes = [note for note in self._notes if not note.extension]

    async def on_change(self, client: PiClient) -> None:
        for veto in await client.get_vetoes():
            if veto.number > self._last_veto:
                self._last_veto = veto.number
                if kind := _VETOES.get(veto.event):  # Whoever asks for a fork or a move reports its veto.
                    self._add(kind, veto.tool or "", extension_name(veto.path))

    def on_exit(self) -> None:
        self.clear()
        self._last_veto = 0

    def _add(self, kind: NoteKind, text: str, extension: str = "") -> None:
        text, number = text[:_LONGEST_TEXT], next(self._numbers)
        new = ExtensionNote(number=number, kind=kind, text=plain_text(text), lines=lines_of(text), extension=extension)
        others = [note for note in self._notes if (note.kind, note.text, note.extension) != (kind, new.text, extension)]
        self._notes = [*others, new][-_MOST_NOTES:]
