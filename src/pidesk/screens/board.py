"""The screens that a session's extensions have up, and what of them a window has yet to be told."""

from pidesk import models
from pidesk.client.names import short_name
from pidesk.screens.ansi import Run, runs_of
from pidesk.transcript.items import View

MOST_LINES = 2000


class ScreenChange(View):
    key: str
    kind: models.ScreenKind
    extension: str
    name: str
    """The extension's, for people."""
    height: int | None
    """In lines. None when the screen has closed."""
    lines: dict[int, list[Run]]
    """Those that changed, by number."""


class Board:
    def __init__(self) -> None:
        self.screens: dict[str, models.ScreenEvent] = {}

    def add(self, event: models.ScreenEvent) -> None:
        if event.lines is None:
            self.screens.pop(event.key, None)
        else:
            self.screens[event.key] = event

    def take(self, seen: dict[str, models.ScreenEvent]) -> list[ScreenChange]:
        """What differs from `seen`, which is brought up to date. Frames that a window was too busy for are skipped."""
        changes = [_change(seen.pop(key), None, {}) for key in seen.keys() - self.screens.keys()]
        for key, screen in self.screens.items():
            if (before := seen.get(key)) is not screen:
                old, new = (before and before.lines) or [], (screen.lines or [])[:MOST_LINES]
                lines = {n: runs_of(line) for n, line in enumerate(new) if n >= len(old) or old[n] != line}
                changes.append(_change(screen, len(new), lines))
                seen[key] = screen
        return changes


def _change(screen: models.ScreenEvent, height: int | None, lines: dict[int, list[Run]]) -> ScreenChange:
    about = {
        "key": screen.key,
        "kind": screen.kind,
        "extension": screen.extension,
        "name": short_name(screen.extension),
    }
    return ScreenChange.model_construct(None, **about, height=height, lines=lines)
